import {
  isTurned,
  sum,
  type Action,
  type AddressedOrder,
  type Exchange,
  type Harm,
  type Modifier,
  type NamedAmount,
  type Order,
  type Origin,
  type EntryState,
} from "../../rules";
import { shiftsPhrase } from "../effects";
import { modifierName, termFigure } from "../naming";
import { inForm, phrase, rollFigure, signed, type Gender, type Phrase } from "../phrase";
import { blowView } from "./blow";
import { compactRows, gangPhrase, mergedVerdicts, type GangFacts } from "./crowd";
import { mayOffer, newsLines, type Offers, type Told } from "./news";
import { cardTitle, orderPhrase } from "./summary";
import { tollView } from "./toll";

export type Hold =
  "newer" | "forbidden" | "orphaned" | "outdated" | "failed" | "superseded" | "noneLeft" | "unapproved";

/** What the card stores. */
export interface ActionFacts {
  source: string;
  cast: { uuid: string; name: string; gender?: Gender }[];
  action: Action | null;
  subject: string;
  description?: string;
  words?: string;
  shifts?: NamedAmount[];
  dice: number[];
  under: boolean;
  modifiers: Modifier[];
  verdicts: Exchange["verdicts"];
  orders: AddressedOrder[];
  threat: Harm | null;
  gangs?: GangFacts[];
  undone: boolean;
  locked: boolean;
}

export interface PatientNow {
  uuid: string;
  state: EntryState;
  /** Somebody who can write this actor is online. */
  attended: boolean;
  events: Told[];
  offers: Offers;
  /** An NPC's track is for its owners to know. */
  showsTrack?: boolean;
}

export interface ChallengeNow {
  target: string;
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
  /** How long its work takes, how long it waits for its healer, and whether the clock has yet to get there. */
  work?: { time: Phrase; wait: Phrase | false; ahead: boolean } | null;
  /** By uuid, the numbered names of those who share theirs. */
  namesakes?: Map<string, string>;
  /** This viewer may not know the threshold, nor any figure from which it could be worked out. */
  veiled?: boolean;
  /** The GM is reading a name that the players cannot. */
  keepsSecret?: boolean;
}

type State = Hold | EntryState | "refused" | "unattended" | "gone" | "none";

function stateOf({ orders, dice, undone }: ActionFacts, { hold, patients }: ActionNow): State {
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
  return dice.length === 0 && patients.some(({ events }) => events.some(({ type }) => type === "refused"))
    ? "refused"
    : "applied";
}

function buttonsOf(state: State, { orders, undone, locked }: ActionFacts, now: ActionNow) {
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
    redo: isOneOf("undone") && (now.isGM || !locked),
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
  const nameOf = (uuid: string): string => facts.cast.find((member) => member.uuid === uuid)?.name ?? "";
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
    const { gender } = facts.cast.find((member) => member.uuid === uuid) ?? {};
    const blows = own.flatMap(({ order, index }) => {
      if (order.type !== "wound") return [];
      const blow = blowView(order, index, correctable, now.locationsOf(uuid, order.origin), body);
      return now.veiled ? { ...blow, sum: [] } : blow;
    });
    const awaited = patient ? patient.state === "pending" : state === "unapproved";
    const happened = patient && !awaited ? patient.events : [];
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
      intentions: awaited ? own.flatMap(({ order }) => intention(order, gender)) : [],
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
      now.patients.some(({ events }) => events.some(mayOffer)),
    title: cardTitle(facts),
    subject: facts.subject,
    work: state === "applied" && now.work && { ...now.work, offered: now.isGM && now.work.ahead },
    keepsSecret: now.keepsSecret,
    description: facts.description,
    words: facts.words,
    shifts: shiftsPhrase(facts.shifts ?? []),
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
    status: state === "none" ? null : `BLESSURES.CardState.${state}`,
    ...buttonsOf(state, facts, now),
  };
}
