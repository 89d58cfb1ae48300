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
export { type Load, loadModifiers, type Strain, strainOf, strainOn, underStrain } from "./load";
export { choosesHand, type Effort, totalMalus, usualHand } from "./malus";
export { readyMadeMark, troubleId, worseMarks } from "./marks";
export { hitPointsLeft, isTracked, modeOf, npcState } from "./modes";
export { afterLoss, burdenOf, fliesAsFar, type Gait, gaitFor, lossesOf } from "./movement";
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
export { isFelled, isFull, slotsHeld } from "./track";
export { traitsOf, unusualTraits } from "./traits";
export { lockedUntil, treatmentOf } from "./treatment";
export { mostUrgentWound, needsCare, triage, woundsByUrgency } from "./triage";
