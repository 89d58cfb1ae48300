/** From format 2 to format 3. */
import { isGroup } from "../rules/file";
import type { Stored } from "./documents";
import { withOlderFigures } from "./rulesets";

const mapGroups = (records: unknown, convert: (record: Stored) => Stored): unknown =>
  isGroup(records)
    ? Object.fromEntries(Object.entries(records).map(([key, one]) => [key, isGroup(one) ? convert(one) : one]))
    : records;

/** A key that an edit has since written under its new name wins. */
function renamed(data: Stored, old: string, key: string): Stored {
  const { [old]: value, ...rest } = data;
  return value === undefined ? data : { [key]: value, ...rest };
}

function detailsOf({ details }: Stored): Stored | null {
  try {
    const parsed: unknown = JSON.parse(String(details));
    return isGroup(parsed) ? parsed : null;
  } catch {
    return null;
  }
}

/** A step keeps its rules as their differences from a shipped game, and those have since gained figures. */
function receiptToFormat3(receipt: Stored): Stored {
  const details = detailsOf(receipt);
  const step = details?.step;
  if (!isGroup(step) || !isGroup(step.rules)) return receipt;
  // Whether a spell could be cast was only checked as it was rolled.
  const casts = Array.isArray(step.orders) && step.orders.some((order) => isGroup(order) && order.type === "cast");
  const converted = { ...step, rules: withOlderFigures(step.rules, 2), ...(casts && { override: true }) };
  return { ...receipt, details: JSON.stringify({ ...details, step: converted }) };
}

/** The bestiary's notes gave a creature's grade in the d20 game, whatever the world played. */
const D20_GRADE = /<p>(?=<strong>(?:Forecast against|Prévision contre) )/;

export function actorToFormat3(system: Stored): Stored {
  const { receipts, handovers, gmNotes } = system;
  return {
    ...system,
    ...(typeof gmNotes === "string" && { gmNotes: gmNotes.replace(D20_GRADE, "<p>@RuleIf[!roll.under]") }),
    ...(receipts !== undefined && { receipts: mapGroups(receipts, receiptToFormat3) }),
    ...(handovers !== undefined && { handovers: mapGroups(handovers, (one) => renamed(one, "asked", "tries")) }),
  };
}

function rulingOf({ locked, approved, undone }: Stored): string {
  if (undone) return locked ? "undone" : "";
  return locked || approved ? "stands" : "";
}

export function cardToFormat3(stored: Stored, type: string): Stored {
  const {
    locked: _locked,
    granted: _granted,
    ...system
  } = renamed(renamed(stored, "cast", "people"), "asked", "tries");
  if (type === "notice") return system;
  const { spends, shifts, moment, ruling = rulingOf(stored) } = system;
  return {
    ...system,
    ruling,
    ...("approved" in system && !ruling && { approved: false }),
    ...(typeof spends === "string" && { spends: spends ? [spends] : [] }),
    // Only effects moved a threshold.
    ...(Array.isArray(shifts) && { shifts: shifts.map((shift: object) => ({ kind: "effect", ...shift })) }),
    // A card of format 1 kept no moment, so it cannot be played again.
    ...(type !== "gift" && !moment && { moment: { now: 0, fights: [] }, archived: true }),
  };
}
