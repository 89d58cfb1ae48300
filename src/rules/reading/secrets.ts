/** What a player may know. Every screen reads patients, events, terms and orders that have been through here. */
import { BARE_HANDS, blowOf, type Order } from "../changes/orders";
import { isOneOf, type Status } from "../ids";
import type { AddressedOrder } from "../rolls/exchange";
import type { Modifier } from "../rolls/modifier";
import type { CarriedEffect, Effect } from "../state/effect";
import type { GameEvent } from "../state/event";
import { openWounds, type Patient } from "../state/patient";
import { isHidden } from "../state/secret";
import { NO_AILMENT, type Wound } from "../state/wound";
import { BY_ORIGIN } from "./statuses";

/** Stands for the name of a hidden effect. It goes into shared documents, so it belongs to no language. */
export const UNNAMED = "???";

/** Whether the secret wound with this id may be named. */
export type Knows = (wound: string) => boolean;

export const KNOWS_NOTHING: Knows = () => false;

type Secrets = Record<string, Pick<Wound, "secret" | "revealed"> & { state: string }>;

/** A wound that has been undone or forgotten was never revealed. */
export const revealedIn =
  (wounds: Secrets): Knows =>
  (id) =>
    wounds[id] !== undefined && wounds[id].state !== "undone" && !isHidden(wounds[id]);

const PLAIN = { name: "", origin: "physical" } as const;

function veilWound(wound: Wound): Wound {
  if (!isHidden(wound)) return wound;
  const history = wound.history
    .filter(({ event }) => event !== "remedy" && event !== "ritual")
    .map((line) => (line.event === "inflicted" ? { ...line, by: "" } : line));
  const untold = { source: "", note: "", needsRitual: false, remedied: false, worsensAt: null };
  return { ...wound, ...PLAIN, ...untold, ailment: NO_AILMENT, history };
}

const unnamed = <Given extends CarriedEffect>(effect: Given): Given => ({
  ...effect,
  name: UNNAMED,
  ...(effect.description && { description: "" }),
});

export function veilEffect(effect: Effect, knows: Knows): Effect {
  if (!effect.secret || knows(effect.secret)) return effect;
  const statuses = effect.statuses.filter((status) => !isOneOf(Object.values(BY_ORIGIN), status));
  return { ...unnamed(effect), img: "", wound: "", statuses };
}

const mapValues = <Value>(records: Record<string, Value>, veil: (value: Value) => Value): Record<string, Value> =>
  Object.fromEntries(Object.entries(records).map(([id, record]) => [id, veil(record)]));

/** Effects are unnamed for the GM too, since their names end up on tokens and in other people's cards. */
export function asKnown(patient: Patient, isGM: boolean): Patient {
  const { wounds, effects } = patient;
  if (!Object.values(wounds).some(isHidden) && !Object.values(effects).some(({ secret }) => secret)) return patient;
  return {
    ...patient,
    wounds: isGM ? wounds : mapValues(wounds, veilWound),
    effects: mapValues(effects, (effect) => veilEffect(effect, revealedIn(wounds))),
  };
}

/** Merely to tell of these would give the origin away. */
const TELLING: GameEvent["type"][] = ["resisted", "succumbed", "ailmentHolds", "markOffered", "remedied", "ritual"];

export function veilEvents<Event extends Omit<GameEvent, "roll">>(events: Event[], knows: Knows): Event[] {
  return events.flatMap((event) => {
    if (!event.secret || knows(event.secret)) return [event];
    if (TELLING.includes(event.type)) return [];
    return [event.wound ? { ...event, ...PLAIN, infection: false, roll: undefined } : { ...event, name: UNNAMED }];
  });
}

export function veilTerms(terms: Modifier[], knows: Knows): Modifier[] {
  return terms.map((term) => {
    if (!term.secret || knows(term.secret)) return term;
    return term.kind === "wound" ? { ...term, ...PLAIN, infection: false } : { ...term, name: UNNAMED };
  });
}

/** For statuses that were noted while a wound was revealed, if it no longer is. */
export function veilStatuses(statuses: Status[], patient: Patient): Status[] {
  const hidden = openWounds(patient).filter(isHidden);
  return statuses.filter((status) => !hidden.some(({ origin }) => BY_ORIGIN[origin] === status));
}

const dealsSecret = (order: Order): boolean =>
  Boolean(order.type === "wound" ? order.secret : "ailment" in order && order.ailment.secret);

function veilOrder(order: Order): Order[] {
  if (order.type === "effect") return [{ ...order, effects: order.effects.map(unnamed) }];
  if (!dealsSecret(order)) return [order];
  if (order.type === "wound") return [{ ...order, ...PLAIN, source: "", needsRitual: false }];
  if (order.type !== "ailment") return [];
  const harm = { ...BARE_HANDS, damageType: "other", secret: true } as const;
  return [blowOf(harm, { severity: order.ailment.severity, location: "general" })];
}

/** `isRevealedOn` says whether the secret that these orders dealt to an actor has been revealed. */
export function veilOrders(orders: AddressedOrder[], isRevealedOn: (actor: string) => boolean): AddressedOrder[] {
  const veiled = orders
    .filter(({ actor, order }) => dealsSecret(order) && !isRevealedOn(actor))
    .map(({ actor }) => actor);
  return orders.flatMap(({ actor, order }) =>
    (veiled.includes(actor) ? veilOrder(order) : [order]).map((shown) => ({ actor, order: shown })),
  );
}
