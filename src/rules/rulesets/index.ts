export { RULESET_IDS } from "../ruleset";
export { everyAddition, inForce, isByTheBook } from "./additions";
export { D20 } from "./d20";
export { RULESETS, startingFrom } from "./games";
