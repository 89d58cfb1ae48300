export { checkRuleset, formatOf } from "./check";
export { MAX_FILE_BYTES, readJson, writeRuleset } from "./json";
export { parseNumber } from "./number";
export type { Checked, RulesProblem } from "./problem";
export { LASTING_SEVERITIES } from "./schema";
export { isGroup, respell } from "./values";
