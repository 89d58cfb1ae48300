import { applyOrders } from "../changes/apply";
import { change, type Circumstances, type Outcome } from "../changes/draft";
import type { Order } from "../changes/orders";
import type { GameEvent } from "../state/event";
import type { Patient } from "../state/patient";
import { differences, type Difference } from "./difference";
import { revert } from "./revert";

/** An actor's own record of what a card did to it. It is saved in the same write as the change. */
export interface Receipt {
  revision: number;
  undone: boolean;
  /** When the card was made, by the server's clock. */
  at: number;
  events: GameEvent[];
  changes: Difference[];
}

/** What a card asks of one actor. A card states what should be true; it is not an event to be replayed. */
export interface Demand {
  /** Goes up each time that the card is corrected. */
  revision: number;
  undone: boolean;
  at: number;
  orders: Order[];
  /** Seconds to step over when undoing a report whose days stay on the clock. */
  skip: number;
}

export type Standing = "pending" | "applied" | "undoing" | "undone" | "expired";

/** `horizon` is the time of the newest card that the actor has forgotten. */
export function standingOf(
  demand: Demand,
  receipt: Pick<Receipt, "revision" | "undone"> | undefined,
  horizon: number,
): Standing {
  if (demand.undone) return receipt && !receipt.undone ? "undoing" : "undone";
  if (!receipt) return demand.at <= horizon || demand.orders.length === 0 ? "expired" : "pending";
  if (demand.orders.length === 0) return receipt.undone ? "undone" : "applied";
  return receipt.undone || receipt.revision !== demand.revision ? "pending" : "applied";
}

export function receiptFor(before: Patient, { patient, events }: Outcome, at: number, revision = 0): Receipt {
  return { revision, undone: false, at, events, changes: differences(before, patient) };
}

/** Brings a patient in line with a card. Gives null when they already are, so that applying twice changes nothing. */
export function settle(
  demand: Demand,
  patient: Patient,
  receipt: Receipt | undefined,
  horizon: number,
  circumstances: Circumstances,
): { patient: Patient; receipt: Receipt } | null {
  const standing = standingOf(demand, receipt, horizon);
  if (standing !== "pending" && standing !== "undoing") return null;
  const cleared =
    receipt && !receipt.undone
      ? change(patient, circumstances, (draft) => revert(draft, receipt.changes, demand.skip)).patient
      : patient;
  if (receipt && demand.undone) return { patient: cleared, receipt: { ...receipt, undone: true, changes: [] } };
  const outcome = applyOrders(demand.orders, cleared, circumstances);
  return { patient: outcome.patient, receipt: receiptFor(cleared, outcome, demand.at, demand.revision) };
}
