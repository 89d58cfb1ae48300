import type { Action, Manoeuvre, Origin } from "../../rules/ids";
import type { EntryState } from "../../rules/ledger";
import type { Exchange, Modifier } from "../../rules/rolls";
import { type Harm, isAway } from "../../rules/state";
import { shiftsPhrase } from "../effects";
import { modifierName, termFigure } from "../naming";
import { type Gender, inForm, type Phrase, phrase } from "../phrase";
import { buttonsOf, stateOf } from "./action-state";
import { blowView } from "./blow";
import { type ChallengeNow, challengeView, isOver } from "./challenge";
import { compactRows, type GangFacts, gangPhrase, isCrowded, mergedVerdicts, outcomeOf } from "./crowd";
import { mayOffer, newsLines, type Offers, type Told } from "./news";
import { cardTitle, isTitledBySubject, orderPhrase } from "./summary";
import { tollView } from "./toll";
import { tieOf, verdictView } from "./verdict";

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
export interface ActionFacts extends Pick<Exchange, "verdicts" | "orders"> {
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

/** How things stand for this viewer. */
export interface ActionNow {
  hold: Hold | null;
  patients: PatientNow[];
  challenges: ChallengeNow[];
  isGM: boolean;
  /** The viewer has asked for more than the outcome. */
  isUnfolded: boolean;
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

/** An attack, or a bare d20, which is how one is rolled in play by text. */
export const mayBeABlow = ({ threat, action, modifiers }: ActionFacts): boolean =>
  threat !== null || (action === "physical" && !modifiers.some(({ kind }) => kind === "rating"));

/** A blow that has met nobody can still be applied to someone, or be made to count. */
const mayYetLand = (facts: ActionFacts): boolean =>
  mayBeABlow(facts) && (!facts.threat || facts.verdicts[0]?.against === "");

export function actionCard(facts: ActionFacts, now: ActionNow) {
  const state = stateOf(facts, now);
  const memberAt = (uuid: string) => facts.people.find((member) => member.uuid === uuid);
  const nameOf = (uuid: string): string => memberAt(uuid)?.name ?? "";
  const headingOf = (uuid: string): string => now.namesakes?.get(uuid) ?? nameOf(uuid);
  const gangOn = (uuid: string): Phrase | undefined => {
    const gang = facts.gangs?.find(({ target }) => target === uuid);
    return gang && gangPhrase(gang, nameOf);
  };
  const correctable = now.isGM && now.isUnfolded && ["applied", "pending", "unapproved"].includes(state);

  const orders = facts.orders.map((order, index) => ({ ...order, index }));
  const patients = [...new Set(orders.map(({ actor }) => actor))].map((uuid) => {
    const own = orders.filter(({ actor }) => actor === uuid);
    const patient = now.patients.find((known) => known.uuid === uuid);
    const body = now.bodyOf(uuid);
    const gender = memberAt(uuid)?.gender;
    const tells = (type: Told["type"]): boolean => patient?.events?.some((event) => event.type === type) ?? false;
    const [isRepeat, isOnStump] = [tells("alreadyAffected") && !tells("wounded"), tells("stumpHit")];
    // Nothing has happened to anyone until the GM agrees.
    const isWithheld = state === "unapproved" && !now.isGM;
    const blows = own.flatMap(({ order, index }) => {
      // An ailment that was there already opens no wound.
      if (isWithheld || order.type !== "wound" || (order.secret && isRepeat)) return [];
      const blow = blowView(order, index, correctable, now.locationsOf(uuid, order.origin), body);
      return { ...blow, ...(now.veiled && { sum: [] }), ...(isOnStump && { colour: null, severable: false }) };
    });
    const awaited = !patient?.events || patient.state === "pending";
    const happened = (!awaited && patient.events) || [];
    // The blow has its own block, so the first line would only repeat it.
    const repeated =
      blows.length > 0 ? happened.find(({ type }) => type === "wounded" || type === "turned") : undefined;
    const news = happened.filter((event) => event !== repeated);
    return {
      uuid,
      blows,
      name: headingOf(uuid),
      gender,
      body,
      events: happened,
      toll: patient?.showsTrack && patient.state === "applied" ? tollView(happened, nameOf(uuid)) : null,
      gang: gangOn(uuid),
      helpless: facts.verdicts.some(({ helpless, against }) => helpless && (against === uuid || !against)),
      news: patient ? newsLines(news, { uuid, name: nameOf(uuid), gender, body }, patient.offers) : [],
      // What an order will do, until a receipt says what it did. A choice of regimen has no event of its own.
      intentions: own
        .filter(({ order }) => (awaited && !isWithheld) || (order.type === "regimen" && !isAway(order)))
        .flatMap(({ order }) => (order.type === "wound" ? [] : inForm(gender, orderPhrase(order)))),
    };
  });

  const affected = patients.filter(({ blows, news, intentions }) => blows.length + news.length + intentions.length > 0);
  const crowded = isCrowded(now.challenges.length + affected.length, facts);
  const challenges = now.challenges.map((challenge) => ({
    ...challengeView({ ...challenge, name: headingOf(challenge.target) }, crowded, now.under),
    gang: gangOn(challenge.target),
  }));
  const [first] = affected;

  const aim = challenges.length > 0 ? facts.threat?.aim : null;
  const target = now.challenges[0]?.target ?? facts.verdicts[0]?.against ?? "";
  return {
    state,
    live:
      !["applied", "undone", "expired", "none"].includes(state) ||
      !now.challenges.every(isOver) ||
      mayYetLand(facts) ||
      now.patients.some(({ events }) => events?.some(mayOffer)) ||
      now.area !== undefined,
    area: now.area,
    title: cardTitle(facts),
    subject: isTitledBySubject(facts) ? "" : facts.subject,
    work: state === "applied" && now.work && { ...now.work, offered: now.isGM && now.work.ahead },
    keepsSecret: now.keepsSecret,
    description: facts.description,
    words: facts.words,
    shifts: shiftsPhrase(facts.shifts ?? [], now.bodyOf),
    weakened: facts.shifts?.some(({ kind }) => kind === "wound"),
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
        // The wound's line names them.
        isNamedBelow: !crowded && affected.some(({ uuid }) => uuid === verdict.against),
      })),
    ),
    tie: now.veiled ? null : tieOf(facts),
    patients: affected,
    aim: aim && modifierName({ kind: "aim", value: 0, location: aim }, now.bodyOf(target)),
    challenges,
    compact: crowded ? compactRows(challenges, affected, facts) : null,
    gist: first && outcomeOf(first),
    applyTo: now.mayApplyTo,
    makeCount: now.mayMakeCount,
    status: state === "none" || state === "applied" ? null : `BLESSURES.CardState.${state}`,
    ...buttonsOf(state, facts, now),
  };
}
