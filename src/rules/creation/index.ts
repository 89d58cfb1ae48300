export { oddsAgainstBandit } from "./bandit";
export { type Budget, budgetOf, countsOf, type Ware } from "./budget";
export { type Calling, CALLINGS, callingsUnder, choicesFor } from "./callings";
export {
  carryOf,
  type Choices,
  countOf,
  type Fault,
  faultsOf,
  stepPick,
  stepRating,
  type Tally,
  tallyOf,
} from "./choices";
