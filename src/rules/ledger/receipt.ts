import type { GameEvent, Refusal } from "../state/event";
import type { Patient } from "../state/patient";
import type { Difference } from "./difference";
import type { KeptDice } from "./kept-dice";
import type { Step } from "./step";

/** What names a step of a ledger, and where it stands. */
export interface Label {
  key: string;
  /** The id of the card that tells of it. Blank for a quiet step, such as a timer running out. */
  card: string;
  /** When the card was made, by the server's clock. The ledger is in this order. */
  at: number;
  /** Changes each time that the card asks for other orders. */
  revision: number;
  undone: boolean;
  /** The defence request or typed roll that the card answers, if any. */
  answers: string;
}

/** What a card asks of one actor. It states what should be true, so entering it twice changes nothing. */
export interface Entry extends Label {
  step: Step;
}

export interface Details {
  /** Null in a receipt that cannot be read, and so cannot be played again. */
  step: Step | null;
  dice: KeptDice;
  events: GameEvent[];
  changes: Difference[];
}

/** An actor's own record of one step. It is saved in the same write as the change. */
export interface Receipt extends Label {
  /** Orders the receipts that have the same `at`. */
  place: number;
  /** Apart from the rest, so that it can be read only when it is needed. */
  readonly details: Details;
}

/** A patient, and the latest steps that led to them, oldest first. */
export interface Ledger {
  patient: Patient;
  receipts: Receipt[];
  /** Cards made up to this time are forgotten, or are older than the actor. */
  horizon: number;
}

export const receiptAt = ({ receipts }: Pick<Ledger, "receipts">, key: string): Receipt | undefined =>
  receipts.find((receipt) => receipt.key === key);

export const refusalOf = ({ undone, details }: Receipt): Refusal | null =>
  (!undone && details.events.find(({ type }) => type === "refused")?.refusal) || null;

export type EntryState = "pending" | "applied" | "undoing" | "undone" | "expired";

/** How far a ledger is from what a card asks of it. */
export function entryState(label: Label, receipt: Label | undefined, horizon: number): EntryState {
  if (!receipt) return label.undone ? "undone" : label.at <= horizon ? "expired" : "pending";
  if (label.undone) return receipt.undone ? "undone" : "undoing";
  return receipt.undone || receipt.revision !== label.revision ? "pending" : "applied";
}
