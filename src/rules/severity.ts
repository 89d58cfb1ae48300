import { SEVERITIES, type Severity } from "./ids";
import type { Ruleset } from "./ruleset";

export const rank = (severity: Severity): number => SEVERITIES.indexOf(severity);
export const atLeast = (severity: Severity, floor: Severity): boolean => rank(severity) >= rank(floor);
export const worstFirst = (a: { severity: Severity }, b: { severity: Severity }): number =>
  rank(b.severity) - rank(a.severity);

export function severityOf(margin: number, rules: Ruleset): Severity {
  return rules.bands.findLast((band) => band.from <= margin)?.severity ?? "minor";
}

/** The smallest margin worth this severity, for a wound that was not rolled. */
export function marginOf(severity: Severity, rules: Ruleset): number {
  return rules.bands.findLast((band) => atLeast(severity, band.severity))?.from ?? 0;
}

/** Wounds move along the severities that margins produce. Nothing heals into a minor wound. */
function ladder(rules: Ruleset): Severity[] {
  return rules.bands.map((band) => band.severity).filter((severity) => severity !== "minor");
}

/** One step better, or null once the wound is gone. A severity off the ladder heals as the rung below it does. */
export function stepDown(severity: Severity, rules: Ruleset): Severity | null {
  return (
    ladder(rules)
      .filter((rung) => atLeast(severity, rung))
      .at(-2) ?? null
  );
}

/** One step worse, or null at the ceiling. */
export function stepUp(severity: Severity, ceiling: Severity, rules: Ruleset): Severity | null {
  if (atLeast(severity, ceiling)) return null;
  return ladder(rules).find((rung) => !atLeast(severity, rung) && atLeast(ceiling, rung)) ?? ceiling;
}
