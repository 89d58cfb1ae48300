import { comesFromWithin } from "../anatomy";
import { roleOf } from "../bodies";
import { type Row, ROWS } from "../ids";
import type { Ruleset } from "../ruleset";
import { worstFirst } from "../severity";
import { type Health, sufferedWounds } from "../state/patient";
import type { Wound } from "../state/wound";

const holdsSlot = ({ state, lingers }: Wound): boolean => state === "open" || (state === "healed" && lingers);

function fill(wounds: Wound[], row: Row, { track }: Ruleset): boolean {
  const slots = track.slots[row];
  return (
    slots !== null && wounds.filter((wound) => holdsSlot(wound) && track.rows[wound.severity] === row).length >= slots
  );
}

/** The wounds that take up the slots of a row, by id, worst first. */
export function slotsHeld(row: Row, body: Health, { track }: Ruleset): [id: string, wound: Wound][] {
  return Object.entries(body.wounds)
    .filter(([, wound]) => holdsSlot(wound) && track.rows[wound.severity] === row)
    .sort(([, a], [, b]) => worstFirst(a, b));
}

export const isFull = (row: Row, body: Health, rules: Ruleset): boolean => fill(Object.values(body.wounds), row, rules);

/** Where the critical row never fills, a body with no parts could never fall. A critical blow to it fells it all the same. */
export const shatters = (wound: Wound, { track }: Ruleset): boolean =>
  wound.state === "open" &&
  wound.severity === "critical" &&
  roleOf(wound) === null &&
  !comesFromWithin(wound.origin) &&
  track.slots[track.rows.critical] === null;

/** A full row is not enough, since healing or a change of rules may fill one: a wound must have felled them. */
export function isFelled(body: Health, rules: Ruleset): boolean {
  const wounds = sufferedWounds(body);
  const felling = wounds.filter((wound) => wound.felled);
  return (
    felling.length > 0 && (ROWS.some((row) => fill(wounds, row, rules)) || felling.some((one) => shatters(one, rules)))
  );
}
