import { LIMITS } from "../limits";
import type { GameEvent, Refusal } from "../state/event";
import type { Patient } from "../state/patient";
import type { Wound } from "../state/wound";
import type { Difference } from "./difference";
import type { KeptDice } from "./replay";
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

const isSpent = (wound: Wound): boolean =>
  wound.state === "healed" && !wound.felled && !wound.lingers && wound.comaSince === null && wound.restOwed === 0;

const closedAt = (wound: Wound): number => wound.history.at(-1)?.at ?? 0;

/** This is part of every step, so a receipt holds the wounds that its step forgot, and undoing it brings them back. */
export function forgetOldWounds(patient: Patient): Patient {
  const spent = Object.entries(patient.wounds).filter(([, wound]) => isSpent(wound));
  if (spent.length <= LIMITS.closedWounds) return patient;
  spent.sort(([idA, a], [idB, b]) => closedAt(a) - closedAt(b) || (idA < idB ? -1 : 1));
  const wounds = { ...patient.wounds };
  for (const [id] of spent.slice(0, -LIMITS.closedWounds)) delete wounds[id];
  return { ...patient, wounds };
}

/** The horizon moves up to the forgotten cards, which makes them inert for good. */
export function forgetOldReceipts(receipts: Receipt[], horizon: number): Omit<Ledger, "patient"> {
  const lastCardToGo = receipts.filter(({ card }) => card).at(-LIMITS.receipts - 1);
  const count = Math.max(receipts.length - LIMITS.steps, lastCardToGo ? receipts.indexOf(lastCardToGo) + 1 : 0, 0);
  return { receipts: receipts.slice(count), horizon: Math.max(horizon, receipts[count - 1]?.at ?? horizon) };
}
