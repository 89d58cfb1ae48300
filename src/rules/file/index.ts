export { checkRuleset, formatOf } from "./check";
export { MAX_FILE_BYTES, readJson, writeRuleset } from "./json";
export { parseNumber } from "./number";
export { LASTING_SEVERITIES } from "./schema";
export { type Checked, isGroup, respell, type RulesProblem } from "./values";
