export { type Defence, DEFENCE_ACTIONS, isDefence, isStrike } from "./check";
export { DICE, everyThrow, throwDice } from "./dice";
export { type AddressedOrder, type Exchange, rollLocation, strike } from "./exchange";
export { isBodily, type Modifier, MODIFIER_KINDS, modifierKey, sum } from "./modifier";
export { everyVerdict, oddsOf, oddsOfFalling, oddsOfWounds, type Risk } from "./odds";
export { type Clash, judge, judgeTotal, type Verdict } from "./verdict";
