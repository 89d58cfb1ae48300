export { type AnswerPlan, planAnswers, resolveAnswer, takesPart, type Way } from "./answer";
export { fallOf, fallThreshold, type Hazard, type Peril, type Test, testOf } from "./hazard";
export { type Result, type Tally, tally } from "./tally";
