/** What a player may know. Every screen reads patients, events, terms and orders that have been through here. */
import { comesFromWithin } from "../anatomy";
import { isOneOf, type Status } from "../ids";
import type { Modifier } from "../rolls/modifier";
import { BARE_HANDS, type Blow, blowOf, isTurned } from "../state/blow";
import type { CarriedEffect, Effect } from "../state/effect";
import type { GameEvent } from "../state/event";
import type { AddressedOrder, Order } from "../state/orders";
import { openWounds, type Patient } from "../state/patient";
import { canBeSecret, isHidden, NO_AILMENT, type Wound } from "../state/wound";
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
const TELLING: GameEvent["type"][] = [
  "immune",
  "resisted",
  "succumbed",
  "ailmentHolds",
  "markOffered",
  "remedied",
  "ritual",
];

export function veilEvents<Event extends Omit<GameEvent, "roll">>(events: Event[], knows: Knows): Event[] {
  return events.flatMap((event) => {
    if (!event.secret || knows(event.secret)) return [event];
    if (TELLING.includes(event.type)) return [];
    return [
      event.wound
        ? { ...event, ...PLAIN, infection: false, roll: undefined, lacks: undefined }
        : { ...event, name: UNNAMED },
    ];
  });
}

/** Marks the events of one step that tell of a wound which has been made secret since, and what came with that wound. */
export function withLaterSecrets<Event extends Omit<GameEvent, "roll">>(events: Event[], wounds: Secrets): Event[] {
  const isSecret = (id = ""): boolean => wounds[id]?.secret ?? false;
  const dealt = events.find(({ type, wound }) => type === "wounded" && isSecret(wound))?.wound;
  return events.map((event) => {
    const isCompanion = ["succumbed", "effectStarted", "effectRenewed"].includes(event.type);
    const secret = isSecret(event.wound) ? event.wound : isCompanion ? dealt : undefined;
    return secret && !event.secret ? { ...event, secret } : event;
  });
}

/** The same for the terms of a roll, which know their wound or their effect by its name only. */
export function termsWithLaterSecrets(terms: Modifier[], { wounds, effects }: Patient): Modifier[] {
  const secretOf = ({ kind, name = "", origin }: Modifier): string | undefined =>
    kind === "wound"
      ? Object.keys(wounds).find((id) => wounds[id]?.secret && wounds[id].name === name && wounds[id].origin === origin)
      : Object.values(effects).find((effect) => kind === "effect" && effect.name === name)?.secret;
  return terms.map((term) => (term.secret || !secretOf(term) ? term : { ...term, secret: secretOf(term) }));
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

/** A trait that met a poison or a disease would name it. Only whether the blow was turned is kept. */
function withoutTelltale({ met, ...blow }: Blow): Blow {
  if (!met || !comesFromWithin(blow.origin)) return { ...blow, ...(met && { met }) };
  return { ...blow, raised: 0, margin: isTurned({ ...blow, met }) ? -1 : null };
}

function veilOrder(order: Order, isSecret: boolean): Order[] {
  if (order.type === "effect") return [{ ...order, effects: order.effects.map(unnamed) }];
  if (!isSecret || !(order.type === "wound" || "ailment" in order)) return [order];
  if (order.type === "wound")
    return [{ ...withoutTelltale(order), ...PLAIN, secret: true, source: "", needsRitual: false }];
  if (order.type !== "ailment") return [];
  const blow = blowOf(
    { ...BARE_HANDS, damageType: "other" },
    { severity: order.ailment.severity, location: "general" },
  );
  return [{ ...blow, secret: true }];
}

/** `secrecyOn` says how the secret wounds that these orders opened on an actor now stand. Null if they opened none. */
export function veilOrders(
  orders: AddressedOrder[],
  secrecyOn: (actor: string) => "hidden" | "revealed" | null,
): AddressedOrder[] {
  return orders.flatMap(({ actor, order }) => {
    const secrecy = secrecyOn(actor);
    const wasSecret = orders.some((one) => one.actor === actor && dealsSecret(one.order));
    if (secrecy === "revealed" || (!secrecy && !wasSecret)) return [{ actor, order }];
    // Of a wound that was made secret afterwards, the orders do not say which it was.
    const isSecret = wasSecret ? dealsSecret(order) : order.type !== "wound" || canBeSecret(order.origin);
    return veilOrder(order, isSecret).map((shown) => ({ actor, order: shown }));
  });
}
