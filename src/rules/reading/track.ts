import { ROWS, type Row } from "../ids";
import type { Ruleset } from "../ruleset";
import { worstFirst } from "../severity";
import { sufferedWounds, type Body } from "../state/patient";
import type { Wound } from "../state/wound";

const holdsSlot = ({ state, lingers }: Wound): boolean => state === "open" || (state === "healed" && lingers);

function fill(wounds: Wound[], row: Row, { track }: Ruleset): boolean {
  const slots = track.slots[row];
  return (
    slots !== null && wounds.filter((wound) => holdsSlot(wound) && track.rows[wound.severity] === row).length >= slots
  );
}

/** The wounds that take up the slots of a row, by id, worst first. */
export function slotsHeld(row: Row, body: Body, { track }: Ruleset): [id: string, wound: Wound][] {
  return Object.entries(body.wounds)
    .filter(([, wound]) => holdsSlot(wound) && track.rows[wound.severity] === row)
    .sort(([, a], [, b]) => worstFirst(a, b));
}

export const isFull = (row: Row, body: Body, rules: Ruleset): boolean => fill(Object.values(body.wounds), row, rules);

/** A full row is not enough, since healing or a change of rules may fill one: a wound must have felled them. */
export function isFelled(body: Body, rules: Ruleset): boolean {
  const wounds = sufferedWounds(body);
  return wounds.some((wound) => wound.felled) && ROWS.some((row) => fill(wounds, row, rules));
}
