export { LASTING_SEVERITIES } from "../ruleset";
export { isGroup } from "../same";
export { parseNumber, respell, type RulesProblem } from "../values";
export { type Checked, checkRuleset, formatOf } from "./check";
export { MAX_FILE_BYTES, readJson, writeRuleset } from "./json";
