import { LOCATION_DIE } from "../anatomy";
import type { Band, LocationRange } from "../ruleset";
import { atLeast } from "../severity";
import { problem, type RulesProblem } from "./problem";

/** Every margin from 0 up must give one severity, and a larger margin a worse one. */
export function* bandProblems(bands: Band[]): Generator<RulesProblem> {
  for (const [index, { severity, from, to }] of bands.entries()) {
    const at = `bands.${index}`;
    const previous = bands[index - 1];
    if (previous && atLeast(previous.severity, severity)) yield problem(`${at}.severity`, "BLESSURES.RulesFile.order");

    const expected = previous ? (previous.to ?? from - 1) + 1 : 0;
    if (from > expected) yield problem(`${at}.from`, "BLESSURES.RulesFile.gap", { expected });
    if (from < expected) yield problem(`${at}.from`, "BLESSURES.RulesFile.overlap", { expected });

    if (index === bands.length - 1) {
      if (to !== null) yield problem(`${at}.to`, "BLESSURES.RulesFile.lastEnds");
    } else if (to === null) yield problem(`${at}.to`, "BLESSURES.RulesFile.endless");
    else if (to < from) yield problem(`${at}.to`, "BLESSURES.RulesFile.reversed", { from });
  }
}

/** Every face of the die must give one location. */
export function* locationProblems(table: LocationRange[]): Generator<RulesProblem> {
  const free = new Set(Array.from({ length: LOCATION_DIE }, (_, face) => face + 1));
  for (const [index, { location, from, to }] of table.entries()) {
    const at = `locations.table.${index}`;
    if (table.findIndex((row) => row.location === location) < index)
      yield problem(`${at}.location`, "BLESSURES.RulesFile.repeated");
    if (to < from) yield problem(`${at}.to`, "BLESSURES.RulesFile.reversed", { from });

    const taken = [];
    for (let face = from; face <= to; face++) if (!free.delete(face)) taken.push(face);
    if (taken.length > 0) yield problem(`${at}.from`, "BLESSURES.RulesFile.faceTaken", { faces: taken.join(", ") });
  }
  if (free.size > 0) yield problem("locations.table", "BLESSURES.RulesFile.faceFree", { faces: [...free].join(", ") });
}
