/** What a player's card must show before it is believed. Their dice are trusted, but an order must say what they said. */
import { protectsAsWell, workedOut } from "../armour/blow";
import type { SPELL_KINDS } from "../ids";
import { traitsMet } from "../reading/traits";
import { sum } from "../rolls/modifier";
import type { Verdict } from "../rolls/verdict";
import type { Ruleset } from "../ruleset";
import { isSame } from "../same";
import { type Blow, type Layer, meetsImmunity } from "../state/blow";
import type { CarriedEffect } from "../state/effect";
import type { Order, OrderOf } from "../state/orders";
import type { Traits } from "../state/patient";

/** What is known of a player's card, with regard to one patient. */
export interface Claim {
  rules: Ruleset;
  /** The uuid of the actor who acts. */
  source: string;
  onSelf: boolean;
  ownsPatient: boolean;
  /** All that the card asks of this patient. */
  orders: Order[];
  /** The card's first roll. */
  verdict: Verdict | undefined;
  /** Whether a roll succeeded against the patient, and that roll if the patient has no defence to make. */
  succeeds: boolean;
  hit: Verdict | undefined;
  paysForSpell: boolean;
  /** What protected the patient when the card was made. */
  readonly armour: Layer[];
  /** The patient's own traits, with the weaknesses that effects give. An effect that protects may be later than the card. */
  readonly traits: Partial<Traits>;
  /** The uuid of whoever holds the patient. */
  holder: string;
  /** The ailments and the spells of whoever acts, and the item that the card uses up. */
  readonly knows: string[];
  readonly spells: { kind: (typeof SPELL_KINDS)[number]; gives: CarriedEffect[] }[];
  readonly spent: { gives: CarriedEffect[] | null; dressing: boolean; cures: string } | null;
}

export const isId = (key: unknown): boolean => typeof key === "string" && /^[a-zA-Z0-9]{16}$/.test(key);

/** By the margin that was rolled, through all the armour that was there. */
export function wasStruck(blow: Blow, claim: Claim): boolean {
  if (blow.margin !== claim.hit?.margin || blow.severed || blow.ignoreArmour) return false;
  if ((blow.sure && !claim.hit.face) || blow.byHand) return false;
  const total = (traits?: Partial<Traits>): number => {
    const met = traitsMet(traits, blow, claim.rules);
    return meetsImmunity({ met }) ? -Infinity : sum(met);
  };
  if (total(blow.traits) > total(claim.traits)) return false;
  return protectsAsWell(blow.armour, claim.armour) && isSame(blow, workedOut(blow, claim.rules));
}

/** Only what the remedy that is used up, or a spell that is paid for and has reached the patient, really carries. */
export function carriesEffects({ effects }: OrderOf<"effect">, claim: Claim): boolean {
  const has = (type: Order["type"]): boolean => claim.orders.some((order) => order.type === type);
  const reaches = { utility: claim.succeeds, attack: has("wound"), healing: has("heal") };
  const spells = claim.paysForSpell ? claim.spells.filter(({ kind }) => reaches[kind]) : [];
  return [...spells, claim.spent].some((carrier) => isSame(carrier?.gives, effects));
}

export const isOwnHealing = ({ healer }: OrderOf<"heal">, claim: Claim): boolean =>
  claim.paysForSpell && healer.uuid === claim.source && healer.knows.every((key) => claim.knows.includes(key));

export const usesOwnLore = ({ knows = [], magical }: OrderOf<"examine">, claim: Claim): boolean =>
  knows.every((key) => claim.knows.includes(key)) && (!magical || claim.spells.some(({ kind }) => kind === "healing"));

export const operatesAsRolled = (order: OrderOf<"operate">, { onSelf, verdict }: Claim): boolean =>
  order.self === onSelf && order.success === verdict?.success && order.margin === verdict.margin;

export const dressesAsRolled = (success: boolean, { spent, verdict }: Claim): boolean =>
  Boolean(spent?.dressing) && success === verdict?.success;

export function brewsAsRolled({ cures, success }: OrderOf<"brew">, claim: Claim): boolean {
  const yields = success ? claim.spent?.cures === cures : claim.spent === null;
  return claim.onSelf && claim.knows.includes(cures) && success === claim.verdict?.success && yields;
}

export const wasOutmanoeuvred = ({ margin, by }: OrderOf<"manoeuvre">, claim: Claim): boolean =>
  margin === claim.hit?.margin && by === claim.source;

/** What anyone may do to someone else's character with no roll: help them, wake them, or let them go. */
export function isKindness({ id, active }: OrderOf<"condition">, { source, holder }: Claim): boolean {
  return active ? id === "helped" : id === "asleep" || (id === "held" && holder === source);
}
