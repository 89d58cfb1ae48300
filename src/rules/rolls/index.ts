export { DICE, everyThrow, throwDice } from "./dice";
export { type Exchange, rollLocation, strike } from "./exchange";
export { isBodily, type Modifier, MODIFIER_KINDS, modifierKey, sum } from "./modifier";
export { type Clash, judge, judgeTotal, type Verdict } from "./verdict";
