import { safeParse } from "valibot";
import { type Ruleset, RULESET_FORMAT, rulesetSchema } from "../ruleset";
import { isGroup } from "../same";
import { foldKey, problem, problemOf, type RulesProblem, whole } from "../values";
import { bandProblems, bodyProblems, locationProblems, ratingProblems } from "./tables";

export type Checked = { rules: Ruleset } | { problems: RulesProblem[] };

/** More than anyone reads, and few enough to fit in a window. */
const MOST_PROBLEMS = 20;

const statedFormat = (data: unknown): [string, unknown] | undefined =>
  Object.entries(isGroup(data) ? data : {}).find(([key]) => foldKey(key) === "format");

/** The format that rules say they are in, if that is one. */
export function formatOf(data: unknown): number | undefined {
  const format = safeParse(whole(1, Infinity), statedFormat(data)?.[1]);
  return format.success ? format.output : undefined;
}

/** Reads data of any shape as a ruleset of this format, or says what is wrong with it. */
export function checkRuleset(data: unknown): Checked {
  if (!statedFormat(data)) return { problems: [problem("format", "BLESSURES.RulesFile.notRules")] };
  // A newer file is bound to have unknown keys, and listing them would hide the cause.
  const found = formatOf(data) ?? 0;
  if (found > RULESET_FORMAT)
    return { problems: [problem("format", "BLESSURES.RulesFile.newer", { found, known: RULESET_FORMAT })] };

  const parsed = safeParse(rulesetSchema, data, { abortPipeEarly: true });
  if (!parsed.success) return { problems: parsed.issues.slice(0, MOST_PROBLEMS).map(problemOf) };
  const rules: Ruleset = { ...parsed.output, format: RULESET_FORMAT };
  const problems = [
    ...bandProblems(rules.bands),
    ...locationProblems(rules.locations.table),
    ...bodyProblems(rules.bodies),
    ...ratingProblems(rules),
  ];
  return problems.length > 0 ? { problems: problems.slice(0, MOST_PROBLEMS) } : { rules };
}
