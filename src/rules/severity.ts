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

/**
 * One step better, or null once the wound is gone. Wounds move along the severities that margins produce:
 * any other heals as the one below it does, and nothing heals into a minor wound.
 */
export function stepDown(severity: Severity, { bands }: Ruleset): Severity | null {
  const band = bands.findLastIndex((candidate) => atLeast(severity, candidate.severity));
  const better = bands[band - 1]?.severity ?? "minor";
  return better === "minor" ? null : better;
}

/** One step worse, or null at the ceiling. */
export function stepUp(severity: Severity, ceiling: Severity, { bands }: Ruleset): Severity | null {
  if (atLeast(severity, ceiling)) return null;
  const worse = bands.find((band) => !atLeast(severity, band.severity))?.severity;
  return worse && atLeast(ceiling, worse) ? worse : ceiling;
}
