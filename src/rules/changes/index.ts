export { careIsForTheGM } from "./care";
export { type Claim, isId } from "./claims";
export { comaOf } from "./coma";
export { canSever, stumpUnder } from "./consequences";
export { type Circumstances, copyOf } from "./draft";
export { awaitsGM, consequencesAtStake } from "./edit";
export { isFollowing } from "./effects";
export { grown, nextRaise, type Raise, whyNotRaise } from "./growth";
export { NEEDS } from "./manoeuvres";
export { mayLeaveMark } from "./mend";
export { applyOrders, isForGM, isOneAct, isPrice, mayPlayerGive, unitsSpentBy } from "./order-table";
export {
  ailmentOrder,
  BARE_HANDS,
  type Blow,
  blowOf,
  type Harm,
  type NamedAilment,
  type Order,
  type OrderOf,
  type WoundEdit,
} from "./orders";
export type { Passage } from "./passages";
export { chancesOfRest, type RestChances, SAMPLE } from "./rest-chances";
export { withGrounds } from "./rulings";
export { countedUpTo, shiftDates } from "./shift";
export { nextDue } from "./time";
export { isStranded } from "./turns";
