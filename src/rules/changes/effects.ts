/** How effects start and end. Each start and end may change the pace of healing, so what is done so far is banked. */
import { type Condition, CONDITIONS, isOneOf } from "../ids";
import { LIMITS } from "../limits";
import { revealedIn } from "../reading/secrets";
import type { Ruleset } from "../ruleset";
import { conditionEffect, conditionId, conditionNamed, hasCondition } from "../state/conditions";
import { type CarriedEffect, countsTurns, type Effect, type OutsideEffect, type Span } from "../state/effect";
import type { Refusal } from "../state/event";
import { afterTurns, type FightPosition, type Moment } from "../state/moment";
import type { OrderOf } from "../state/orders";
import { type Health, valuesOf } from "../state/patient";
import { isAilment } from "../state/wound";
import { type Draft, openWound } from "./draft";
import { bankAll } from "./progress";

export const runningEffects = ({ effects }: Health): Effect[] => valuesOf(effects, ({ over }) => !over);

/** Outside a fight, what counts on one lasts as long as a brief malus, or as its turns would. */
function timing({ lasts, length }: Span, moment: Moment, since = moment.now) {
  const { fight, now, calendar } = moment;
  if (lasts === "always" || lasts === "time")
    return { since, fight: "", endsAt: lasts === "time" ? since + length : null };
  const turns = countsTurns({ lasts }) ? length : 0;
  if (!fight)
    return { since: now, fight: "", endsAt: Math.max(afterTurns(turns, moment), now + turns * calendar.round) };
  return { since: now, fight: fight.id, endsAt: lasts !== "fight" ? afterTurns(turns, moment) : null };
}

const FRESH = { wound: "", secret: "", follows: "", over: false, removed: false };
const OVER = { over: true, fight: "", endsAt: null };

/** An effect that names conditions gives each of them as well, for as long as it lasts itself if it says so. */
function withConditions({ statuses, ...effect }: CarriedEffect, rules: Ruleset): CarriedEffect[] {
  const named = CONDITIONS.filter((condition) => statuses.includes(condition));
  if (named.length === 0 || conditionNamed(effect.name)) return [{ ...effect, statuses }];
  const rest = { ...effect, statuses: statuses.filter((status) => !isOneOf(named, status)) };
  const span = effect.lasts !== "always" && { lasts: effect.lasts, length: effect.length };
  return [
    ...(rest.amounts.length + rest.extras.length + rest.statuses.length > 0 ? [rest] : []),
    ...(rules.additions.manoeuvres ? named : []).map((condition) => ({
      ...conditionEffect(condition, rules),
      ...span,
    })),
  ];
}

/** An effect that the patient already has is renewed. */
export function giveEffects(draft: Draft, carried: CarriedEffect[], wound = ""): Refusal | void {
  const { effects } = draft.patient;
  if (carried.length > 0) bankAll(draft);
  // What comes with a secret wound, in the same blow, is as secret as it.
  const secret = draft.events.findLast(({ type }) => type === "wounded")?.secret ?? "";
  for (const effect of carried.flatMap((one) => withConditions(one, draft.rules))) {
    const condition = conditionNamed(effect.name);
    const renews = Object.hasOwn(effects, effect.id);
    if (!renews && Object.keys(effects).length >= LIMITS.effects) return "tooManyEffects";
    // Surprise ends with the first turn to end, even if that is the one under way.
    const turn = condition === "surprised" &&
      draft.fight &&
      effect.lasts === "turns" && { endsAt: draft.fight.ended + effect.length };
    effects[effect.id] = {
      // A record is saved by merging, which would keep the last holder.
      ...(condition === "held" && { by: "" }),
      ...effect,
      ...timing(effect, draft),
      ...turn,
      ...FRESH,
      wound,
      secret: condition ? "" : secret,
    };
    const type = renews ? "effectRenewed" : "effectStarted";
    if (condition) draft.events.push({ type: "conditionGained", name: condition });
    else draft.events.push({ type, name: effect.name, ...(secret && { secret }) });
  }
}

/** What a blow carries stays outside when the blow is turned, or forbidden. */
export function giveCarried(draft: Draft, { effects }: OrderOf<"effect">): Refusal | void {
  if (!draft.events.some(({ type }) => type === "turned" || type === "vetoed")) return giveEffects(draft, effects);
}

/** Brief effects run out all through a fight, and are not worth a card. */
const isBrief = ({ lasts, length }: Span, { calendar }: Moment): boolean =>
  countsTurns({ lasts }) || lasts === "fight" || (lasts === "time" && length <= calendar.minute);

/** Ends the effects that pass a test, and says whether there were any. */
function endWhere(draft: Draft, test: (effect: Effect) => boolean, byHand = false): boolean {
  const ending = runningEffects(draft.patient).filter(test);
  if (ending.length > 0) bankAll(draft);
  for (const effect of ending) {
    if (effect.follows) Object.assign(effect, OVER);
    else delete draft.patient.effects[effect.id];
    const { name, secret } = effect;
    const [fades, condition] = [!byHand && isBrief(effect, draft), conditionNamed(name)];
    if (condition && !fades) draft.events.push({ type: "conditionLost", name: condition });
    else draft.events.push({ type: fades ? "effectFaded" : "effectEnded", name, ...(secret && { secret }) });
  }
  return ending.length > 0;
}

export function endEffect(draft: Draft, id: string): Refusal | void {
  const { effects, wounds } = draft.patient;
  const secret = effects[id]?.secret;
  if (draft.byPlayer && secret && !revealedIn(wounds)(secret)) return "forTheGM";
  if (!endWhere(draft, (effect) => effect.id === id, true)) return "noEffect";
}

export const endCondition = (draft: Draft, condition: Condition, isNews = true): boolean =>
  hasCondition(draft.patient, condition) && endWhere(draft, ({ id }) => id === conditionId(condition), isNews);

const clockEnd = ({ fight, endsAt }: Effect): number => (fight ? null : endsAt) ?? Infinity;

/** When the clock next ends an effect: Infinity for never. */
export const nextEffectEnd = (body: Health): number => Math.min(...runningEffects(body).map(clockEnd));

export const endEffectsByClock = (draft: Draft): boolean => endWhere(draft, (effect) => clockEnd(effect) <= draft.now);

/** The round of this fight with which an effect ran out: Infinity if it has not. */
function lastRound({ fight, endsAt, lasts }: Effect, { id, started, ended }: FightPosition): number {
  return fight === id && endsAt !== null && endsAt <= (lasts === "rounds" ? started : ended) ? endsAt : Infinity;
}

/** An effect ends at the time of its last round, however late that is noticed, since healing changes pace just then. */
export function turnsThatEndEffects({ patient, calendar }: Draft, fight: FightPosition) {
  const ends = runningEffects(patient).flatMap((effect) => {
    const ended = lastRound(effect, fight);
    return ended < Infinity ? { ended, at: Math.max(effect.since, fight.began + (ended - 1) * calendar.round) } : [];
  });
  return ends.sort((a, b) => a.ended - b.ended);
}

export const endEffectsByTurn = (draft: Draft, fight: FightPosition, round: number): boolean =>
  endWhere(draft, (effect) => lastRound(effect, fight) <= round);

export function keepEffectsOfOtherFights(draft: Draft): void {
  for (const effect of runningEffects(draft.patient))
    if (effect.fight && effect.fight !== draft.fight?.id) Object.assign(effect, timing(effect, draft));
}

/** What lasts the whole fight outlives a breather that the GM gives in it. */
export const endEffectsByBreather = (draft: Draft): boolean =>
  endWhere(draft, ({ lasts, fight }) => countsTurns({ lasts }) || (lasts === "fight" && fight !== draft.fight?.id));

export function endEffectsOfCuredAilments(draft: Draft): boolean {
  return endWhere(draft, ({ wound: id }) => {
    const wound = id ? openWound(draft, id) : undefined;
    return id !== "" && !(wound && isAilment(wound));
  });
}

/** What was given just before a fight counts that fight's turns. */
export function bringEffectsToFight({ patient, calendar }: Draft, { id, began }: FightPosition): void {
  for (const effect of runningEffects(patient)) {
    const { lasts, length, since, fight } = effect;
    if (fight || (!countsTurns(effect) && lasts !== "fight")) continue;
    const roundsBefore = Math.max(0, Math.floor((since - began) / calendar.round));
    Object.assign(effect, { fight: id, endsAt: lasts !== "fight" ? roundsBefore + length : null });
  }
}

/** For an undone tick of the clock: what it reported as ended starts again. */
export function restartDueEffects(draft: Draft): void {
  for (const effect of runningEffects(draft.patient))
    if (clockEnd(effect) <= draft.now && !isBrief(effect, draft)) Object.assign(effect, timing(effect, draft));
}

const stampOf = ({ lasts, length, start }: OutsideEffect): string => `${lasts} ${length} ${start}`;

export function isFollowing({ effects }: Health, outside: OutsideEffect[]): boolean {
  const isKnown = (effect: OutsideEffect): boolean => {
    const { follows, name, amounts = [] } = effects[effect.id] ?? {};
    return follows === stampOf(effect) && name === effect.name && (amounts[0]?.value ?? 0) === effect.healing;
  };
  return Object.values(effects).filter(({ follows }) => follows).length === outside.length && outside.every(isKnown);
}

/** Keeps one record for each outside effect. Its time only starts again if its duration has been changed. */
export function recordOutsideEffects(draft: Draft, outside: OutsideEffect[]): void {
  const { effects } = draft.patient;
  bankAll(draft);
  for (const { id, follows } of Object.values(effects))
    if (follows && !outside.some((effect) => effect.id === id)) delete effects[id];
  for (const effect of outside) {
    const { id, name, lasts, length, healing, start } = effect;
    const [known, follows] = [effects[id], stampOf(effect)];
    const blank = { id, lasts, length, img: "", extras: [], statuses: [], ...FRESH, follows };
    // A copy from another world may bear a date that is yet to come in this one.
    const since = Math.min(start ?? Infinity, draft.now);
    const fresh = { ...blank, ...timing(effect, draft, since), ...(effect.spent && OVER) };
    const timed = known?.follows === follows ? known : fresh;
    effects[id] = { ...timed, name, amounts: healing ? [{ target: "bonuses.healing", value: healing }] : [] };
  }
  endEffectsByClock(draft);
}
