import {
  sum,
  type Action,
  type AddressedOrder,
  type Exchange,
  type Harm,
  type Modifier,
  type Order,
  type Standing,
} from "../../rules";
import { modifierName, woundName } from "../naming";
import { phrase, signed, type Phrase } from "../phrase";
import { blowView } from "./blow";
import { mayOffer, newsLines, type Offers, type Told } from "./news";

export type Hold = "newer" | "forbidden" | "superseded" | "noneLeft" | "unapproved";

/** What the card stores. */
export interface ActionFacts {
  cast: { uuid: string; name: string }[];
  action: Action | null;
  subject: string;
  dice: number[];
  under: boolean;
  modifiers: Modifier[];
  verdicts: Exchange["verdicts"];
  orders: AddressedOrder[];
  threat: Harm | null;
  undone: boolean;
}

export interface PatientNow {
  uuid: string;
  standing: Standing;
  /** Somebody who can write this actor is online. */
  attended: boolean;
  events: Told[];
  offers: Offers;
}

export interface ChallengeNow {
  target: string;
  threshold: number;
  answered: boolean;
  /** Empty for a viewer who does not own the target. */
  defences: { action: Action; helpless: boolean; modifier: number; chance: number; refusal: Phrase | null }[];
}

/** How things stand for this viewer. */
export interface ActionNow {
  hold: Hold | null;
  patients: PatientNow[];
  challenges: ChallengeNow[];
  isGM: boolean;
  mayRevise: boolean;
}

type State = Hold | Standing | "unattended" | "gone" | "none";

function stateOf({ orders, undone }: ActionFacts, { hold, patients }: ActionNow): State {
  const some = (standing: Standing): boolean => patients.some((patient) => patient.standing === standing);
  if (hold === "newer" || (hold === "forbidden" && (undone || patients.length === 0))) return hold;
  if (undone) return some("undoing") ? "undoing" : "undone";
  if (orders.length === 0) return hold === "superseded" ? hold : "none";
  if (patients.length === 0) return "gone";
  if (!some("pending")) return some("applied") ? "applied" : "expired";
  return (
    hold ?? (patients.some(({ standing, attended }) => standing === "pending" && !attended) ? "unattended" : "pending")
  );
}

function titleOf({ action, orders }: ActionFacts): Phrase {
  const type = orders[0]?.order.type;
  return phrase(action ? `BLESSURES.Action.${action}` : `BLESSURES.Order.${type ?? "wound"}`);
}

/** When rolling under, the threshold moves the target, which the terms alone would not explain. */
function goalOf({ under, modifiers }: ActionFacts, goal: number): Phrase {
  if (!under) return phrase("BLESSURES.Card.threshold", { goal });
  const shift = goal - sum(modifiers);
  return phrase(shift ? "BLESSURES.Card.shiftedTarget" : "BLESSURES.Card.target", { goal, shift: signed(shift) });
}

/** What an order will do, for as long as there is no receipt to say what it did. */
function intention(order: Order): Phrase[] {
  if (order.type === "wound") return [];
  return [
    order.type === "ailment"
      ? woundName({ ...order.ailment, name: order.name })
      : phrase(`BLESSURES.Order.${order.type}`),
  ];
}

export function actionCard(facts: ActionFacts, now: ActionNow) {
  const state = stateOf(facts, now);
  const nameOf = (uuid: string): string => facts.cast.find((member) => member.uuid === uuid)?.name ?? "";
  const correctable = now.isGM && ["applied", "pending", "unapproved"].includes(state);

  const patients = [...new Set(facts.orders.map(({ actor }) => actor))].map((uuid) => {
    const own = facts.orders
      .map(({ actor, order }, index) => ({ actor, order, index }))
      .filter(({ actor }) => actor === uuid);
    const patient = now.patients.find((known) => known.uuid === uuid);
    const blows = own.flatMap(({ order, index }) =>
      order.type === "wound" ? [blowView(order, index, correctable)] : [],
    );
    const happened = patient && patient.standing !== "pending" ? patient.events : [];
    // The blow has its own block, so the first line would only repeat it.
    const repeated = blows.length > 0 ? happened.find(({ type }) => type === "wounded") : undefined;
    return {
      uuid,
      blows,
      name: nameOf(uuid),
      helpless: facts.verdicts.some(({ helpless, against }) => helpless && (against === uuid || !against)),
      news: patient
        ? newsLines(
            happened.filter((event) => event !== repeated),
            { uuid, name: nameOf(uuid) },
            patient.offers,
          )
        : [],
      intentions: patient?.standing === "pending" ? own.flatMap(({ order }) => intention(order)) : [],
    };
  });

  const aim = facts.threat?.aim;
  const waiting =
    state === "pending" ||
    state === "unattended" ||
    (now.isGM && (state === "unapproved" || (state === "forbidden" && !facts.undone && patients.length > 0)));
  return {
    state,
    live:
      !["applied", "undone", "expired", "none"].includes(state) ||
      now.challenges.length > 0 ||
      now.patients.some(({ events }) => events.some(mayOffer)),
    title: titleOf(facts),
    subject: facts.subject,
    dice: facts.dice,
    modifiers: facts.modifiers.map((modifier) => ({
      name: modifierName(modifier),
      value: signed(modifier.value),
      hinders: modifier.value < 0,
    })),
    verdicts: facts.verdicts.map(({ against, success, margin, total, goal }) => ({
      success,
      total,
      against: nameOf(against),
      goal: goalOf(facts, goal),
      result: phrase(success ? "BLESSURES.Card.success" : "BLESSURES.Card.failure", { margin }),
    })),
    patients: patients.filter(({ blows, news, intentions }) => blows.length + news.length + intentions.length > 0),
    aim: aim && modifierName({ kind: "aim", value: 0, location: aim }),
    challenges: now.challenges.map((challenge) => ({
      ...challenge,
      showsOdds: true,
      name: nameOf(challenge.target),
      defences: challenge.defences.map((defence) => ({
        ...defence,
        modifier: signed(defence.modifier),
        chance: Math.round(defence.chance * 100),
      })),
    })),
    status: state === "none" ? null : `BLESSURES.CardState.${state}`,
    apply: now.mayRevise && waiting,
    redo: now.mayRevise && state === "undone",
    undo:
      now.mayRevise &&
      (["applied", "pending", "unattended", "unapproved", "noneLeft"].includes(state) ||
        (state === "none" && now.challenges.some(({ answered }) => !answered))),
  };
}
