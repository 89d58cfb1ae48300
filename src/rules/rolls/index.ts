export { ACTION_OF_RATING, type Defence, isDefence } from "./check";
export { craftOdds, type CraftPlan, CRAFTS, daysToNurse, planCraft } from "./craft";
export { DICE, everyThrow, throwDice } from "./dice";
export { type AddressedOrder, type Exchange, rollLocation, strike } from "./exchange";
export { type Modifier, MODIFIER_KINDS, modifierKey, sum } from "./modifier";
export { oddsOf, oddsOfFalling, oddsOfWounds, type Risk } from "./odds";
export { judge, judgeTotal, type Verdict } from "./verdict";
