/** The one door to the game. Code outside `src/rules` imports from here, and the linter checks that it does. */
export { aimMalus, aimsAt, comesFromWithin, hasLocation, isTorso, limbOf, LOCATION_DIE, regionOf } from "./anatomy";
export {
  everyPart,
  fitted,
  HUMANOID,
  landsOn,
  locationOn,
  locationsOf,
  partsWith,
  placeAt,
  planOf,
  plansOf,
  roleAt,
  roleOf,
  type Embodied,
  type Place,
} from "./bodies";
export * from "./ids";
export { LIMITS } from "./limits";
export { RULESET_FORMAT, type BodyPlan, type Part, type Ruleset } from "./ruleset";
export { atLeast, severityOf, stepDown, worstFirst } from "./severity";

export {
  corrected,
  isTurned,
  marginLeft,
  meetArmour,
  protectsAsWell,
  throughArmour,
  workedOut,
  type Correction,
} from "./armour/blow";
export { coverOf, isCovered, layersOf, onePerSlot, protects, totalOf, type Cover } from "./armour/protection";

export { planAnswers, resolveAnswer, takesPart, type AnswerPlan, type Way } from "./asks/answer";
export { fallOf, fallThreshold, testOf, type Hazard, type Peril, type Test } from "./asks/hazard";
export { tally, type Result, type Tally } from "./asks/tally";

export { applyOrders } from "./changes/apply";
export { careIsForTheGM } from "./changes/care";
export { comaOf } from "./changes/coma";
export { canSever } from "./changes/consequences";
export { change, copyOf, type Circumstances } from "./changes/draft";
export { awaitsGM, consequencesAtStake } from "./changes/edit";
export { isFollowing } from "./changes/effects";
export { grown, nextRaise, whyNotRaise, type Raise } from "./changes/growth";
export { mayLeaveMark } from "./changes/mend";
export {
  ailmentOrder,
  BARE_HANDS,
  blowOf,
  type Blow,
  type Harm,
  type NamedAilment,
  type Order,
  type WoundEdit,
} from "./changes/orders";
export { livePassage, type Passage } from "./changes/passages";
export { chancesOfRest, SAMPLE, type RestChances } from "./changes/rest-chances";
export { withGrounds } from "./changes/rulings";
export { countedUpTo, shiftDates } from "./changes/shift";
export { catchUp, nextDue } from "./changes/time";
export { isStranded } from "./changes/turns";

export { dealSuccess, type Success } from "./fight/afterwards";
export { gangsOf, resolveGang, spread, whyCannotAttack, type Pairing } from "./fight/crowd";
export {
  initiativeOf,
  type Armour,
  type Asset,
  type Fighter,
  type Skill,
  type Spell,
  type Weapon,
} from "./fight/fighter";
export { cannotDefend, handFor, planAttempt, targetsFor, type Attempt, type Plan } from "./fight/plan";
export { resolvePlan } from "./fight/resolve";

export { checkRuleset, formatOf } from "./file/check";
export { MAX_FILE_BYTES, readJson, writeRuleset } from "./file/json";
export { parseNumber } from "./file/number";
export type { Checked, RulesProblem } from "./file/problem";
export { LASTING_SEVERITIES } from "./file/schema";
export { isGroup, respell } from "./file/values";

export { playFight } from "./forecast/fight";
export { forecast, forecasting, USUAL_ROUNDS, USUAL_RUNS, whyNoForecast, type Question } from "./forecast/forecast";
export { DANGERS, type Danger, type Forecast, type Spread } from "./forecast/summary";
export type { Contender, Move } from "./forecast/tactics";

export { begin, giftsFrom, giftState, moveFor, type GiftState, type GoodsMove } from "./goods/gift";
export * from "./goods/holder";
export { strainOf, strainOn, loadModifiers, underStrain, type Load, type Strain } from "./goods/load";
export { advance, isInTransit, retreat } from "./goods/parcel";
export { AMMUNITION, kindOf, stackFor, type Ammunition, type Stack } from "./goods/stacks";

export { followCarer, regimenOnReturn } from "./ledger/carer";
export { derivedId, idsFrom } from "./ledger/derived-id";
export { COLLECTIONS, differences, fieldsAt, isSame, SINGLES } from "./ledger/difference";
export { enter, type Entered } from "./ledger/enter";
export {
  entryState,
  receiptAt,
  refusalOf,
  type Details,
  type Entry,
  type EntryState,
  type Label,
  type Ledger,
  type Receipt,
} from "./ledger/receipt";
export type { Luck } from "./ledger/replay";
export { patchOf, rulesFromPatch } from "./ledger/rules-patch";
export { endOf, stepAt, type Step } from "./ledger/step";

export { whyCannotTend, whyHelpless, whyUnable } from "./reading/ability";
export { assess } from "./reading/assessment";
export { wakingRollAt, wakingTarget } from "./reading/coma";
export { beautyOf, hasManaBurn, heartFails, inComa, isDying, isOut } from "./reading/condition";
export { amountsOn, type NamedAmount } from "./reading/effects";
export { gaugeOf, type Gauge } from "./reading/gauge";
export { canHinder, hindranceAt, hindrancesAt, isUseless, woundMalus } from "./reading/hindrance";
export { choosesHand, totalMalus, usualHand, type Effort } from "./reading/malus";
export { readyMadeMark, troubleId } from "./reading/marks";
export { afterLoss, burdenOf, fliesAsFar, gaitFor, lossesOf, type Gait } from "./reading/movement";
export { hitPointsLeft, isTracked, modeOf, npcState } from "./reading/modes";
export { convalescenceEnd, healsSlowly, prognosisOf, risksInfection, stepDays, worseningAt } from "./reading/prognosis";
export {
  asKnown,
  KNOWS_NOTHING,
  revealedIn,
  UNNAMED,
  veilEffect,
  veilEvents,
  veilOrders,
  veilStatuses,
  veilTerms,
  type Knows,
} from "./reading/secrets";
export { nextSpellCost, tires, type SpellCost } from "./reading/spell-cost";
export { statusesOf } from "./reading/statuses";
export {
  nursedUntil,
  waitBefore,
  whyNoOperation,
  withoutCareRolls,
  woundsToNurse,
  woundsToTryCareOn,
  workTime,
  type Shift,
} from "./reading/surgery";
export { isFelled, isFull, slotsHeld } from "./reading/track";
export { lockedUntil, treatmentOf, type Healer } from "./reading/treatment";
export { mostUrgentWound, needsCare, triage, woundsByUrgency } from "./reading/triage";

export { ACTION_OF_RATING, isDefence, type Defence } from "./rolls/check";
export { craftOdds, CRAFTS, daysToNurse, planCraft, type CraftPlan } from "./rolls/craft";
export { DICE, everyThrow, throwDice } from "./rolls/dice";
export { rollLocation, strike, type AddressedOrder, type Exchange } from "./rolls/exchange";
export { MODIFIER_KINDS, modifierKey, sum, type Modifier } from "./rolls/modifier";
export { oddsOf, oddsOfFalling, oddsOfWounds, type Risk } from "./rolls/odds";
export { judge, judgeTotal, type Verdict } from "./rolls/verdict";

export { D20 } from "./rulesets/d20";
export { RULESET_IDS, RULESETS } from "./rulesets";

export { isAway, ownMoment, PRESENT } from "./state/absence";
export {
  EFFECT_SPANS,
  EFFECT_TARGETS,
  type Amount,
  type CarriedEffect,
  type Effect,
  type EffectTarget,
  type Influence,
  type OutsideEffect,
  type Span,
} from "./state/effect";
export { canOverride, EVENT_TYPES, isNotable, type GameEvent, type Refusal } from "./state/event";
export { balanceOf, experienceOf, isRaise, type GrowthLine, type Talent } from "./state/growth";
export { fightPosition, type Calendar, type Die, type FightPosition, type Moment } from "./state/moment";
export { isCaredFor, NURSED } from "./state/nursing";
export {
  blankMark,
  marksOf,
  NOT_CASTING,
  openEntries,
  openWounds,
  sufferedWounds,
  type Mark,
  type Patient,
  type Regimen,
} from "./state/patient";
export { canBeSecret, isHidden, isVeiled } from "./state/secret";
export {
  HISTORY_EVENTS,
  INFECTION,
  isAilment,
  NO_AILMENT,
  WOUND_STATES,
  type HistoryLine,
  type Wound,
} from "./state/wound";
