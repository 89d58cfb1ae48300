import { gangsOf, thresholdsOf, whyCannotAttack } from "../../../rules/fight";
import { traitsOf } from "../../../rules/reading";
import { countedNames, gangPhrase } from "../../../views/chat/crowd";
import type { Control } from "../../base/dom";
import { isFriendly } from "../../base/on-the-map";
import { partyMembers, type Person, persons, selectedPersons, targetedPersons } from "../../base/people";
import { activeRules } from "../../base/settings";
import { templatePath } from "../../base/system";
import { fighterOf } from "../../data/documents/fighter";
import { BlessuresDialog } from "../../ui/dialog";
import { combatants, knownNpcs, namedApart } from "../../ui/opponents";
import { allies } from "../../ui/people";
import { type Assault, attackTogether, canReach, dealOut, pairingOf } from "./crowd";

const ofType = (type: Person["type"], actors: Person[]): Person[] => actors.filter((actor) => actor.type === type);
const firstFilled = (...lists: Person[][]): Person[] => lists.find((list) => list.length > 0) ?? [];

/** An NPC who lies in wait, or who is on the party's side, does not attack unless the GM says so. */
const isHostile = (npc: Person): boolean => !npc.isHidden && !isFriendly(npc) && !partyMembers().includes(npc);

/** The selected NPCs, else those of the fight, else any: and which of them attack unless told otherwise. */
function crowdAtHand(): { npcs: Person[]; eager: Person[] } {
  const selected = ofType("npc", selectedPersons());
  if (selected.length > 0) return { npcs: selected, eager: selected };
  const fighting = ofType("npc", combatants());
  return fighting.length > 0 ? { npcs: fighting, eager: fighting.filter(isHostile) } : { npcs: knownNpcs(), eager: [] };
}

/** Many NPCs attack on one card. It opens with a target for each, so that one more click is enough. */
export class CrowdDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS = { window: { title: "BLESSURES.Crowd.title", icon: "fa-solid fa-hand-fist" } };
  static override PARTS = { form: { template: templatePath("dialogs/crowd") } };

  protected override readonly subject = "crowd";

  /** What is on show is what is played, even if the selection has changed in the instant since. */
  #shown: Assault[] = [];

  #read() {
    const rules = activeRules();
    const { npcs, eager } = crowdAtHand();
    const able = npcs.filter((npc) => !whyCannotAttack(fighterOf(npc), rules));
    const lists = [targetedPersons(), combatants(), allies()].map((actors) => ofType("character", actors));
    const targets = persons(lists.flat());
    const at = (uuid?: string): Person | undefined => targets.find((target) => target.uuid === uuid);
    const all = at(this.answers.get("all"));
    const usual = dealOut(
      able.filter((npc) => eager.includes(npc)),
      all ? [all] : firstFilled(...lists),
    );
    // A row for each attack that an NPC makes in a round.
    const rows = able.flatMap((attacker) => {
      const dealt = usual.filter((one) => one.attacker === attacker);
      return Array.from({ length: traitsOf(attacker.system.patient, rules).attacks }, (_, place) => {
        const key = place > 0 ? `${attacker.uuid} ${place}` : attacker.uuid;
        return { key, attacker, target: at(this.answers.get(key) ?? dealt[place]?.target.uuid) };
      });
    });
    const assaults = rows.flatMap(({ attacker, target }) => (target ? { attacker, target } : []));
    return { able, unable: npcs.filter((npc) => !able.includes(npc)), targets, all, rows, assaults };
  }

  /** A choice for all overrules the targets that were chosen one by one, but not the NPCs who were held back. */
  protected override answer(control: Control): void {
    for (const [name, target] of control.name === "all" ? this.answers : []) {
      if (target && control.value) this.answers.set(name, control.value);
      else if (target) this.answers.delete(name);
    }
    super.answer(control);
    this.#shown = this.#read().assaults;
  }

  protected override view(): object {
    const { able, unable, targets, all, rows, assaults } = this.#read();
    const names = new Map(namedApart(able).map(({ uuid, name }) => [uuid, name]));
    this.#shown = assaults;
    const nameOf = (uuid: string): string => [...able, ...targets].find((one) => one.uuid === uuid)?.displayName ?? "";
    return {
      all: all?.uuid,
      targets: namedApart(targets),
      unable: countedNames(unable.map(({ displayName }) => displayName)),
      rows: rows.map(({ key, attacker, target }) => ({
        uuid: key,
        name: names.get(attacker.uuid),
        threshold: thresholdsOf(fighterOf(attacker), activeRules()).attack,
        target: target?.uuid,
        isFar: target ? !canReach({ attacker, target }) : !targets.some((one) => canReach({ attacker, target: one })),
      })),
      gangs: gangsOf(assaults.map(pairingOf), activeRules()).map(({ target, attackers, bonus, plan }) => ({
        name: nameOf(target.uuid),
        gang: gangPhrase({ target: target.uuid, attackers: attackers.map(({ uuid }) => uuid), bonus }, nameOf),
        threshold: plan.imposes,
      })),
    };
  }

  protected override async confirm(override: boolean): Promise<void> {
    await attackTogether(this.#shown, { override });
    await this.close();
  }
}
