export { everyAddition, inForce, isByTheBook } from "./additions";
export { D20 } from "./d20";
export { RULESET_IDS, RULESETS, startingFrom } from "./games";
