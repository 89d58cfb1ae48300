/** Facts and sheet fields that several types of item share. */
import type { Armament } from "../../../rules/reading";
import { BARE_HANDS, canBeSecret, type Harm } from "../../../rules/state";
import { counted, type Phrase, phrase, signed } from "../../../views/phrase";
import { CHOICES } from "../../../views/sheet/choices";
import { readsAsGM } from "../../base/people";
import { isOn } from "../../base/settings";
import { isSecretItem } from "../effects/identity";
import type { SheetField } from "./base";

type Damage = Pick<Harm, "damageType" | "origin"> & { isVeiled?: boolean };

/** Lets a list of facts be written with conditions. */
export const listFacts = (...facts: (Phrase | false | null)[]): Phrase[] => facts.flatMap((fact) => fact || []);

/** The same for fields. A bare path is a plain control. */
export const listFields = (...fields: (SheetField | string | false)[]): SheetField[] =>
  fields.flatMap((field) => (typeof field === "string" ? { path: field } : field || []));

export const select = (path: string, choices: SheetField["choices"], blank?: string): SheetField => ({
  path,
  choices,
  blank,
});

export const bonusFact = (name: string, value: number): Phrase | false =>
  value !== 0 && phrase("BLESSURES.Sheet.term", { name: phrase(name), value: signed(value) });

export const weightFact = (weight: number): Phrase | false =>
  weight > 0 && isOn("belongings") && phrase("BLESSURES.Items.weight", { weight });

type Dealer = Pick<Harm, "damageType" | "origin" | "needsRitual" | "secret"> & { parent: Item.Implementation };

export function harmOf({ parent, damageType, origin, needsRitual, secret }: Dealer): Harm {
  return { ...BARE_HANDS, source: parent.name, damageType, origin, needsRitual, secret };
}

export const damageFacts = ({ damageType, origin, isVeiled }: Damage): Phrase[] =>
  listFacts(
    damageType !== "other" && phrase(`BLESSURES.DamageType.${damageType}`),
    origin !== "physical" && !isVeiled && phrase(`BLESSURES.Origin.${origin}`),
  );

export function damageSheetFields({ origin, isVeiled }: Damage): SheetField[] {
  if (isVeiled) return [select("damageType", CHOICES.damageType)];
  // A macro may have set an origin that no blow usually has.
  const origins = origin in CHOICES.dealtOrigin ? CHOICES.dealtOrigin : CHOICES.origin;
  return listFields(
    select("damageType", CHOICES.damageType),
    select("origin", origins),
    origin === "cursed" && "needsRitual",
    canBeSecret(origin) && readsAsGM() && isOn("secrets") && "secret",
  );
}

/** Whether the GM is offered to make an item secret for the sake of its effects. */
export const hasEffectsToHide = (item: Item.Implementation): boolean =>
  readsAsGM() && ((item.effects.size > 0 && isOn("secrets")) || isSecretItem(item));

type Armed = { range: number | null; thresholdShift: number; recharge: number; parent: Item.Implementation };

/** Only what counts under the rules in force. */
export function armamentOf({ range, thresholdShift, recharge, parent }: Armed): Armament {
  return {
    id: parent.id ?? "",
    ...(range && isOn("reach") && { range }),
    ...(thresholdShift && isOn("foes") && { thresholdShift }),
    ...(recharge && isOn("foes") && { recharge }),
  };
}

export function armamentFacts(armed: Armed): Phrase[] {
  const { range, recharge } = armamentOf(armed);
  return listFacts(
    range !== undefined && phrase("BLESSURES.Items.range", { range }),
    recharge !== undefined && counted("BLESSURES.Items.recharge", recharge),
  );
}

/** A character's weapon has no threshold to shift. */
export const armamentSheetFields = ({ parent }: Armed, attacks = true): SheetField[] =>
  listFields(
    isOn("reach") && "range",
    attacks && isOn("foes") && parent.actor?.type !== "character" && "thresholdShift",
    isOn("foes") && "recharge",
  );
