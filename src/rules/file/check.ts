import { safeParse } from "valibot";
import { RULESET_FORMAT, type Ruleset } from "../ruleset";
import { problem, type Checked } from "./problem";
import { rulesetSchema } from "./schema";
import { bandProblems, locationProblems } from "./tables";
import { fold, isGroup, problemOf, whole } from "./values";

/** More than anyone reads, and few enough to fit in a window. */
const MOST_PROBLEMS = 20;

/** Reads data of any shape as a ruleset that the engine can play, or says what is wrong with it. */
export function checkRuleset(data: unknown): Checked {
  const stated = Object.entries(isGroup(data) ? data : {}).find(([key]) => fold(key) === "format");
  if (!stated) return { problems: [problem("format", "BLESSURES.RulesFile.notRules")] };
  // A newer file is bound to have unknown keys, and listing them would hide the cause.
  const format = safeParse(whole(RULESET_FORMAT + 1, Infinity), stated[1]);
  if (format.success)
    return {
      problems: [problem("format", "BLESSURES.RulesFile.newer", { found: format.output, known: RULESET_FORMAT })],
    };

  const parsed = safeParse(rulesetSchema, data, { abortPipeEarly: true });
  if (!parsed.success) return { problems: parsed.issues.slice(0, MOST_PROBLEMS).map(problemOf) };
  const rules: Ruleset = parsed.output;
  const problems = [...bandProblems(rules.bands), ...locationProblems(rules.locations.table)];
  return problems.length > 0 ? { problems } : { rules };
}
