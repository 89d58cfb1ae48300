/** History is bounded: these forget the oldest of it. */
import { LIMITS } from "../limits";
import type { Patient } from "../state/patient";
import type { Wound } from "../state/wound";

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
export function forgetOldReceipts<Receipt extends { card: string; at: number }>(
  receipts: Receipt[],
  horizon: number,
): { receipts: Receipt[]; horizon: number } {
  const lastCardToGo = receipts.filter(({ card }) => card).at(-LIMITS.receipts - 1);
  const count = Math.max(receipts.length - LIMITS.steps, lastCardToGo ? receipts.indexOf(lastCardToGo) + 1 : 0, 0);
  return { receipts: receipts.slice(count), horizon: Math.max(horizon, receipts[count - 1]?.at ?? horizon) };
}
