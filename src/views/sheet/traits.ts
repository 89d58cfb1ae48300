import { HARM_KINDS, SUSCEPTIBILITIES } from "../../rules/ids";
import type { Ruleset } from "../../rules/ruleset";
import type { Traits } from "../../rules/state";
import { harmKindName, traitName } from "../naming";
import { phrase } from "../phrase";

/** A box for each kind of harm under each trait. It shows an actor's own, and not those that effects give. */
export function traitEditorView(own: Traits, { npc }: Ruleset) {
  return {
    traitLists: SUSCEPTIBILITIES.map((trait) => ({ label: `BLESSURES.Person.FIELDS.traits.${trait}.label` })),
    harmKinds: HARM_KINDS.map((id) => ({
      id,
      name: harmKindName(id),
      boxes: SUSCEPTIBILITIES.map((trait) => ({
        trait,
        ticked: own[trait].includes(id),
        label: traitName(trait, [id]),
      })),
    })),
    traitsHint: phrase("BLESSURES.Trait.hint", { points: npc.traitMargin }),
  };
}
