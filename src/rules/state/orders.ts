import type { Condition, Fate, Limb, NPC_STATES, Severity, StrikingManoeuvre } from "../ids";
import { atLeast } from "../severity";
import type { Blow, NamedAilment } from "./blow";
import type { CarriedEffect } from "./effect";
import type { Award, Raise } from "./growth";
import type { Mark, Regimen } from "./patient";
import type { Wound } from "./wound";

/** Only what was edited, so that a correction of the blow still reaches the rest. */
export interface WoundEdit extends Partial<
  Pick<Wound, "severity" | "location" | "damageType" | "origin" | "name" | "note" | "needsRitual" | "secret">
> {
  severed?: boolean;
  /** Takes away the consequences that the edited wound no longer accounts for. */
  clears?: boolean;
}

/** One thing to do to one patient. Orders are plain data: a chat card stores them, and their dice are already thrown. */
export type Order =
  | Blow
  | ({ type: "ailment" } & NamedAilment)
  /** A weapon's poison, with the victim's Vigour dice. It follows the blow that may let it in. */
  | ({ type: "poison"; dice: number } & NamedAilment)
  | Award
  | Raise
  | { type: "cast" }
  | { type: "heal"; wound: string; healer: Healer }
  /** `knows` and `magical` say which secrets the examiner can make out. */
  | { type: "examine"; wound: string; by: string; knows?: string[]; magical?: boolean }
  | { type: "reveal"; wound: string }
  | { type: "operate"; wound: string; by: string; self: boolean; success: boolean; margin: number }
  /** Days of rolled care, of which `successes` count. `name` and `img` are those of the effect that shows it. */
  | { type: "nurse"; days: number; successes: number; name: string; img: string }
  /** Addressed to the brewer. The dose is an item, which follows the card. */
  | { type: "brew"; name: string; cures: string; success: boolean }
  | { type: "firstAid"; by: string; failed?: boolean }
  | { type: "manaPotion"; name: string; steps: number }
  | { type: "antidote"; name: string; cures: string }
  | { type: "prosthesis"; name: string; limb: Limb }
  | { type: "ritual"; wound: string }
  | { type: "effect"; effects: CarriedEffect[] }
  | { type: "endEffect"; id: string }
  | { type: "condition"; id: Condition; active: boolean; by?: string }
  /** `item` and `name` are those of the weapon that a disarm is after. */
  | {
      type: "manoeuvre";
      id: Exclude<StrikingManoeuvre, "subdue">;
      margin: number;
      by: string;
      item: string;
      name: string;
    }
  /** The roll that was helped has been made. */
  | { type: "useHelp" }
  | { type: "recharge"; item: string; name: string; rounds: number }
  | { type: "breather" }
  /** A loss if it is negative. */
  | { type: "hitPoints"; change: number }
  | { type: "npcState"; state: (typeof NPC_STATES)[number] }
  /** `answersDeath`: the GM was asked for it, because a wound had run out of time. */
  | { type: "fate"; fate: Fate; answersDeath?: boolean }
  | { type: "edit"; wound: string; edit: WoundEdit }
  | { type: "close"; wound: string }
  /**
   * Adds or rewrites a mark. One that a wound leaves has that wound's id, and `ofWound`.
   * `edited` names the fields that change, when the mark exists already.
   */
  | { type: "mark"; id: string; mark: Mark; ofWound?: boolean; edited?: string[] }
  | { type: "regimen"; regimen: Regimen; carerName?: string };

export type OrderOf<Type extends Order["type"]> = Extract<Order, { type: Type }>;

/** An ailment given by hand, at a severity of the giver's choosing and with no Vigour roll. */
export function ailmentOrder({ ailment, ...named }: NamedAilment, severity: Severity): OrderOf<"ailment"> {
  const ceiling = atLeast(ailment.ceiling, severity) ? ailment.ceiling : severity;
  return { type: "ailment", ...named, ailment: { ...ailment, severity, ceiling } };
}

export interface Healer {
  uuid: string;
  name: string;
  /** The healer is the patient. */
  self: boolean;
  /** Keys of the ailments that they know. */
  knows: string[];
}

export interface AddressedOrder {
  actor: string;
  order: Order;
}
