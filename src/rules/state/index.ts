export { isAway, ownMoment } from "./absence";
export {
  type Amount,
  type CarriedEffect,
  type Effect,
  EFFECT_SPANS,
  EFFECT_TARGETS,
  type EffectTarget,
  type Influence,
  type OutsideEffect,
  type Span,
} from "./effect";
export { canOverride, EVENT_TYPES, type GameEvent, isNotable, LACKS, type Refusal, REFUSALS } from "./event";
export { balanceOf, experienceOf, type GrowthLine, isRaise, type Talent } from "./growth";
export { type Calendar, type Die, type FightPosition, fightPosition, type Moment } from "./moment";
export { isCaredFor, NURSED } from "./nursing";
export {
  blankMark,
  hasCare,
  type Mark,
  marksOf,
  openEntries,
  openWounds,
  type Patient,
  type Regimen,
  sufferedWounds,
} from "./patient";
export { canBeSecret, isHidden, isVeiled } from "./secret";
export {
  type Ailment,
  HISTORY_EVENTS,
  type HistoryLine,
  INFECTION,
  isAilment,
  NO_AILMENT,
  type Wound,
  WOUND_STATES,
} from "./wound";
