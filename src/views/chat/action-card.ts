import { isTurned } from "../../rules/armour";
import type { Harm, Order } from "../../rules/changes";
import type { Action, Manoeuvre, Origin } from "../../rules/ids";
import type { EntryState } from "../../rules/ledger";
import { type AddressedOrder, type Exchange, type Modifier, sum } from "../../rules/rolls";
import { isAway } from "../../rules/state";
import { shiftsPhrase } from "../effects";
import { modifierName, termFigure } from "../naming";
import { type Gender, inForm, type Phrase, phrase, rollFigure, signed } from "../phrase";
import { blowView } from "./blow";
import { compactRows, type GangFacts, gangPhrase, mergedVerdicts } from "./crowd";
import { mayOffer, newsLines, type Offers, type Told } from "./news";
import { cardTitle, orderPhrase } from "./summary";
import { tollView } from "./toll";

export type Hold =
  | "newer"
  | "archived"
  | "unattended"
  | "forbidden"
  | "orphaned"
  | "outdated"
  | "failed"
  | "superseded"
  | "noneLeft"
  | "unapproved";

/** What the card stores. */
export interface ActionFacts {
  source: string;
  people: { uuid: string; name: string; gender?: Gender }[];
  action: Action | null;
  subject: string;
  description?: string;
  words?: string;
  manoeuvre?: Manoeuvre;
  shifts?: Modifier[];
  waived?: ("risk" | "threshold")[];
  dice: number[];
  under: boolean;
  modifiers: Modifier[];
  verdicts: Exchange["verdicts"];
  orders: AddressedOrder[];
  threat: Harm | null;
  gangs?: GangFacts[];
  undone: boolean;
}

export interface PatientNow {
  uuid: string;
  /** `held`: all that it asks of them waits for the GM. `gone`: they have been deleted. */
  state: EntryState | "held" | "gone";
  /** Somebody who can write this actor is online. */
  attended: boolean;
  /** Null until it has done anything. */
  events: Told[] | null;
  offers: Offers;
  /** An NPC's track is for its owners to know. */
  showsTrack?: boolean;
}

export interface ChallengeNow {
  target: string;
  /** As this viewer knows it, whatever the card says. */
  name: string;
  threshold: number;
  answered: boolean;
  /** The target has been deleted, and so will never answer. */
  gone: boolean;
  /** Empty for a viewer who does not own the target. */
  defences: {
    action: Action;
    helpless: boolean;
    modifier: number;
    chance: number;
    turned: number;
    refusal: Phrase | null;
  }[];
}

/** How things stand for this viewer. */
export interface ActionNow {
  hold: Hold | null;
  patients: PatientNow[];
  challenges: ChallengeNow[];
  isGM: boolean;
  mayRevise: boolean;
  /** The id of an actor's body plan. */
  bodyOf: (uuid: string) => string;
  /** Where a blow to this actor can be moved. */
  locationsOf: (uuid: string, origin: Origin) => string[];
  /** The rules in force have the dice go under a target. */
  under?: boolean;
  /** A roll to oneself. */
  unseenByGM: boolean;
  /** An attack that met nobody, and that this viewer can still apply to someone. */
  mayApplyTo?: boolean;
  /** A bare roll that failed with nothing at stake, and that this viewer can still turn into a wound. */
  mayMakeCount?: boolean;
  /** How long its work takes, how long it waits for its healer, and whether the clock has yet to get there. */
  work?: { time: Phrase; wait: Phrase | false; ahead: boolean } | null;
  /** By uuid, the numbered names of those who share theirs. */
  namesakes?: Map<string, string>;
  /** This viewer may not know the threshold, nor any figure from which it could be worked out. */
  veiled?: boolean;
  /** The GM is reading a name that the players cannot. */
  keepsSecret?: boolean;
  /** The rows of those whom an area spell catches. */
  area?: object;
}

type State = Hold | EntryState | "refused" | "unattended" | "gone" | "none";

/** The card has failed its check, or can no longer be checked. */
export const isUnchecked = (hold: Hold | null): boolean =>
  hold === "forbidden" || hold === "orphaned" || hold === "outdated";

function stateOf({ orders, dice, undone }: ActionFacts, { hold, ...now }: ActionNow): State {
  const patients = now.patients.filter(({ state }) => state !== "gone" && state !== "held");
  if (hold === "archived") return undone ? "undone" : orders.length > 0 ? "expired" : "none";
  const some = (state: EntryState): boolean => patients.some((patient) => patient.state === state);
  if (hold === "newer" || hold === "failed" || hold === "orphaned" || hold === "outdated") return hold;
  if (hold === "forbidden" && (undone || patients.length === 0)) return hold;
  if (undone) return some("undoing") ? "undoing" : "undone";
  if (orders.length === 0 && some("pending") && hold === "noneLeft") return hold;
  if (orders.length === 0) return hold === "superseded" ? hold : "none";
  if (hold === "unapproved" && !some("expired")) return hold;
  if (patients.length === 0) return "gone";
  if (some("pending"))
    return (
      hold ?? (patients.some(({ state, attended }) => state === "pending" && !attended) ? "unattended" : "pending")
    );
  if (some("expired")) return "expired";
  return dice.length === 0 && patients.some(({ events }) => events?.some(({ type }) => type === "refused"))
    ? "refused"
    : "applied";
}

function buttonsOf(state: State, { orders, undone }: ActionFacts, now: ActionNow) {
  if (!now.mayRevise) return {};
  const isOneOf = (...states: State[]): boolean => states.includes(state);
  const needsGM =
    isOneOf("unapproved") || (isOneOf("forbidden", "orphaned", "outdated") && !undone && orders.length > 0);
  // An attack can be taken back, and so can a defence, which asks the question again.
  const asksOrAnswers = isOneOf("none") && now.challenges.length + now.patients.length > 0;
  return {
    apply: isOneOf("pending", "unattended") || (now.isGM && needsGM),
    tryAgain: isOneOf("failed", "undoing"),
    showToGM: isOneOf("unapproved") && now.unseenByGM && !now.isGM,
    redo: isOneOf("undone"),
    undo:
      asksOrAnswers ||
      (now.isGM && isOneOf("orphaned")) ||
      (!undone && isOneOf("applied", "pending", "failed", "unattended", "unapproved", "outdated", "noneLeft")),
  };
}

/** When rolling under, the threshold moves the target, which the terms alone would not explain. */
function goalOf({ under, modifiers }: ActionFacts, goal: number): Phrase {
  if (!under) return phrase("BLESSURES.Card.threshold", { goal });
  const shift = goal - sum(modifiers);
  return phrase(shift ? "BLESSURES.Card.shiftedTarget" : "BLESSURES.Card.target", { goal, shift: signed(shift) });
}

function verdictView(
  facts: ActionFacts,
  { success, margin, total, goal }: Exchange["verdicts"][number],
  veiled = false,
) {
  if (veiled) {
    const result = phrase(success ? "BLESSURES.Ask.success" : "BLESSURES.Ask.failure");
    return { success, total, result, goal: phrase("BLESSURES.Card.secretGoal") };
  }
  const result = phrase(success ? "BLESSURES.Card.success" : "BLESSURES.Card.failure", { margin });
  return { success, total, result, goal: goalOf(facts, goal) };
}

/** A failure by 0 looks like a success to a newcomer. */
function tieOf({ verdicts, orders, source }: ActionFacts): Phrase | null {
  if (!verdicts.some(({ success, margin, helpless }) => !success && margin === 0 && !helpless)) return null;
  const wounds = orders.some(({ actor, order }) => actor === source && order.type === "wound" && !isTurned(order));
  return phrase(wounds ? "BLESSURES.Card.tieWounds" : "BLESSURES.Card.tie");
}

/** What an order will do, for as long as there is no receipt to say what it did. */
const intention = (order: Order, gender?: Gender): Phrase[] =>
  order.type === "wound" ? [] : [inForm(gender, orderPhrase(order))];

/** An attack, or a bare d20, which is how one is rolled in play by text. */
export const mayBeABlow = ({ threat, action, modifiers }: ActionFacts): boolean =>
  threat !== null || (action === "physical" && !modifiers.some(({ kind }) => kind === "rating"));

export function actionCard(facts: ActionFacts, now: ActionNow) {
  const state = stateOf(facts, now);
  const nameOf = (uuid: string): string => facts.people.find((member) => member.uuid === uuid)?.name ?? "";
  const headingOf = (uuid: string): string => now.namesakes?.get(uuid) ?? nameOf(uuid);
  const gangOn = (uuid: string): Phrase | undefined => {
    const gang = facts.gangs?.find(({ target }) => target === uuid);
    return gang && gangPhrase(gang, nameOf);
  };
  const correctable = now.isGM && ["applied", "pending", "unapproved"].includes(state);

  const patients = [...new Set(facts.orders.map(({ actor }) => actor))].map((uuid) => {
    const own = facts.orders
      .map(({ actor, order }, index) => ({ actor, order, index }))
      .filter(({ actor }) => actor === uuid);
    const patient = now.patients.find((known) => known.uuid === uuid);
    const body = now.bodyOf(uuid);
    const { gender } = facts.people.find((member) => member.uuid === uuid) ?? {};
    const tells = (type: Told["type"]): boolean => patient?.events?.some((event) => event.type === type) ?? false;
    const [isRepeat, isOnStump] = [tells("alreadyAffected") && !tells("wounded"), tells("stumpHit")];
    // Nothing has happened to anyone until the GM agrees.
    const isWithheld = state === "unapproved" && !now.isGM;
    const blows = own.flatMap(({ order, index }) => {
      // An ailment that was there already opens no wound.
      if (isWithheld || (order.type === "wound" && order.secret && isRepeat)) return [];
      if (order.type !== "wound") return [];
      const blow = blowView(order, index, correctable, now.locationsOf(uuid, order.origin), body);
      return { ...blow, ...(now.veiled && { sum: [] }), ...(isOnStump && { colour: null, severable: false }) };
    });
    const awaited = !patient?.events || patient.state === "pending";
    const happened = (!awaited && patient.events) || [];
    // The blow has its own block, so the first line would only repeat it.
    const repeated =
      blows.length > 0 ? happened.find(({ type }) => type === "wounded" || type === "turned") : undefined;
    return {
      uuid,
      blows,
      name: headingOf(uuid),
      gender,
      events: happened,
      toll: patient?.showsTrack && patient.state === "applied" ? tollView(happened, nameOf(uuid)) : null,
      gang: gangOn(uuid),
      helpless: facts.verdicts.some(({ helpless, against }) => helpless && (against === uuid || !against)),
      news: patient
        ? newsLines(
            happened.filter((event) => event !== repeated),
            { uuid, name: nameOf(uuid), gender, body },
            patient.offers,
          )
        : [],
      // A choice of regimen has no event of its own.
      intentions: own.flatMap(({ order }) =>
        (awaited && !isWithheld) || (order.type === "regimen" && !isAway(order)) ? intention(order, gender) : [],
      ),
    };
  });

  const affected = patients.filter(({ blows, news, intentions }) => blows.length + news.length + intentions.length > 0);
  const challenges = now.challenges.map((challenge) => ({
    ...challenge,
    showsOdds: true,
    name: headingOf(challenge.target),
    gang: gangOn(challenge.target),
    defences: challenge.defences.map((defence) => ({
      ...defence,
      modifier: rollFigure(defence.modifier, now.under),
      chance: Math.round(defence.chance * 100),
      unhurt: defence.turned > 0 && Math.round((defence.chance + defence.turned) * 100),
    })),
  }));

  const aim = challenges.length > 0 ? facts.threat?.aim : null;
  const target = now.challenges[0]?.target ?? facts.verdicts[0]?.against ?? "";
  return {
    state,
    live:
      !["applied", "undone", "expired", "none"].includes(state) ||
      now.challenges.length > 0 ||
      mayBeABlow(facts) ||
      now.patients.some(({ events }) => events?.some(mayOffer)) ||
      now.area !== undefined,
    area: now.area,
    title: cardTitle(facts),
    subject: facts.subject,
    work: state === "applied" && now.work && { ...now.work, offered: now.isGM && now.work.ahead },
    keepsSecret: now.keepsSecret,
    description: facts.description,
    words: facts.words,
    shifts: shiftsPhrase(facts.shifts ?? [], now.bodyOf),
    waived: (facts.waived ?? []).map((what) => phrase(`BLESSURES.Card.waived.${what}`)),
    dice: facts.dice,
    modifiers: facts.modifiers.map((modifier) => ({
      name: modifierName(modifier, now.bodyOf(modifier.kind === "aim" ? target : facts.source)),
      value: termFigure(modifier, facts.under),
      hinders: modifier.value < 0,
    })),
    verdicts: mergedVerdicts(
      facts.verdicts.map((verdict) => ({
        ...verdictView(facts, verdict, now.veiled),
        against: nameOf(verdict.against),
      })),
    ),
    tie: now.veiled ? null : tieOf(facts),
    patients: affected,
    aim: aim && modifierName({ kind: "aim", value: 0, location: aim }, now.bodyOf(target)),
    challenges,
    compact: compactRows(challenges, affected, facts),
    applyTo: now.mayApplyTo,
    makeCount: now.mayMakeCount,
    status: state === "none" ? null : `BLESSURES.CardState.${state}`,
    ...buttonsOf(state, facts, now),
  };
}

/** An attack that this viewer may not see, but must defend against. The threshold or the odds would give its roll away. */
export function hiddenRequest(challenges: ChallengeNow[], isRoll: boolean, under: boolean) {
  const requests = challenges.map(({ target, name, defences }) => ({
    target,
    name,
    defences: defences.map(({ action, helpless, refusal, modifier }) => ({
      action,
      helpless,
      refusal,
      modifier: rollFigure(modifier, under),
    })),
  }));
  return { live: true, requests, isRoll };
}
