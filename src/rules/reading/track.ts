import { ROWS, type Row } from "../ids";
import type { Ruleset } from "../ruleset";
import { sufferedWounds, type Body } from "../state/patient";

export function isFull(row: Row, body: Body, rules: Ruleset): boolean {
  const slots = rules.track.slots[row];
  if (slots === null) return false;
  const holders = sufferedWounds(body).filter((wound) => wound.state === "open" || wound.lingers);
  return holders.filter((wound) => rules.track.rows[wound.severity] === row).length >= slots;
}

/** A full row is not enough, since healing or a change of rules may fill one: a wound must have felled them. */
export function isFelled(body: Body, rules: Ruleset): boolean {
  return sufferedWounds(body).some((wound) => wound.felled) && ROWS.some((row) => isFull(row, body, rules));
}
