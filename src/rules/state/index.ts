export {
  BARE_HANDS,
  type Blow,
  blowOf,
  type Harm,
  isTurned,
  type Layer,
  marginLeft,
  meetsImmunity,
  type NamedAilment,
} from "./blow";
export { asPlayed, conditionEffect, conditionNamed, hasCondition, holderOf, rechargeId } from "./conditions";
export {
  type Amount,
  type CarriedEffect,
  type Effect,
  EFFECT_SPANS,
  EFFECT_TARGETS,
  type EffectTarget,
  type Influence,
  isEffectTarget,
  type OutsideEffect,
  type Span,
  TRAIT_TARGETS,
} from "./effect";
export { canOverride, EVENT_TYPES, type GameEvent, isNotable, LACKS, type Refusal, REFUSALS } from "./event";
export { balanceOf, experienceOf, type GrowthLine, isRaise, type Raise, type Talent } from "./growth";
export { type Calendar, type Die, type FightPosition, fightPosition, type Moment } from "./moment";
export { type AddressedOrder, ailmentOrder, type Healer, type Order, type OrderOf, type WoundEdit } from "./orders";
export {
  blankMark,
  fitted,
  hasCare,
  isAway,
  isCaredFor,
  type Mark,
  marksOf,
  NURSED,
  openEntries,
  openWounds,
  ownMoment,
  type Patient,
  type Regimen,
  sufferedWounds,
  type Traits,
} from "./patient";
export {
  type Ailment,
  canBeSecret,
  canSever,
  HISTORY_EVENTS,
  type HistoryLine,
  INFECTION,
  isAilment,
  isHidden,
  isVeiled,
  NO_AILMENT,
  type Wound,
  WOUND_STATES,
} from "./wound";
