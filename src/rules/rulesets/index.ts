export { D20 } from "./d20";
export { RULESET_IDS, RULESETS } from "./games";
