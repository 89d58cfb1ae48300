/** Rulesets from outside: files, macros and the editor. Import this lazily, to keep Valibot out of start-up. */
export { checkRuleset } from "./check";
export { MAX_FILE_BYTES, readRuleset, writeRuleset } from "./json";
export type { Checked, RulesProblem } from "./problem";
