export { whyCannotTend, whyHelpless, whyUnable } from "./ability";
export { assess } from "./assessment";
export { wakingRollAt, wakingTarget } from "./coma";
export {
  beautyOf,
  hasManaBurn,
  heartFails,
  inComa,
  isDying,
  isOut,
  nextSpellCost,
  type SpellCost,
  tires,
} from "./condition";
export { amountsOn, baseRating } from "./effects";
export {
  type Armament,
  type Armour,
  type Asset,
  type Fighter,
  initiativeOf,
  type Skill,
  type Spell,
  type Weapon,
} from "./fighter";
export { type Gauge, gaugeOf } from "./gauge";
export { canHinder, hindranceAt, hindrancesAt, isUseless, woundMalus } from "./hindrance";
export { choosesHand, type Effort, totalMalus, usualHand } from "./malus";
export { readyMadeMark, troubleId, worseMarks } from "./marks";
export { hitPointsLeft, isFelled, isFull, isTracked, modeOf, npcState, slotsHeld } from "./modes";
export {
  afterLoss,
  burdenOf,
  fliesAsFar,
  type Gait,
  gaitFor,
  type Load,
  loadModifiers,
  lossesOf,
  type Strain,
  strainOf,
  strainOn,
  underStrain,
} from "./movement";
export { convalescenceEnd, healsSlowly, prognosisOf, risksInfection, stepDays, worseningAt } from "./prognosis";
export {
  asKnown,
  type Knows,
  KNOWS_NOTHING,
  revealedIn,
  termsWithLaterSecrets,
  UNNAMED,
  veilEffect,
  veilEvents,
  veilOrders,
  veilStatuses,
  veilTerms,
  withLaterSecrets,
} from "./secrets";
export { statusesOf } from "./statuses";
export {
  nursedUntil,
  type Shift,
  waitBefore,
  whyNoOperation,
  withoutCareRolls,
  workTime,
  woundsToNurse,
  woundsToTryCareOn,
} from "./surgery";
export { traitsOf, unusualTraits } from "./traits";
export { lockedUntil, mostUrgentWound, needsCare, treatmentOf, triage, woundsByUrgency } from "./triage";
