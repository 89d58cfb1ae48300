/** Hands the rules' veil what the reader knows. `system.patient` does the same for an actor's present state. */
import type { Status } from "../../rules/ids";
import {
  type Knows,
  KNOWS_NOTHING,
  revealedIn,
  termsWithLaterSecrets,
  UNNAMED,
  veilEvents,
  veilOrders,
  veilStatuses,
  veilTerms,
  withLaterSecrets,
} from "../../rules/reading";
import type { Modifier } from "../../rules/rolls";
import { type AddressedOrder, isNotable, type Patient } from "../../rules/state";
import type { Told } from "../../views/chat/news";
import { personAt, readsAsGM } from "../base/people";

const patientAt = (uuid: string): Patient | undefined => personAt(uuid)?.system.storedPatient;

function playersKnow(uuid: string): Knows {
  const actor = personAt(uuid);
  return actor ? revealedIn(actor.system.wounds) : KNOWS_NOTHING;
}

const knowsOf = (uuid: string): Knows => (readsAsGM() ? () => true : playersKnow(uuid));

/** A wound may have been made secret since it was told of. */
const marked = <Event extends Told>(uuid: string, events: Event[]): Event[] =>
  withLaterSecrets(events, personAt(uuid)?.system.wounds ?? {});

export const knownEvents = <Event extends Told>(uuid: string, events: Event[]): Event[] =>
  veilEvents(marked(uuid, events), knowsOf(uuid));

/** `roller` is whose they are, unless they say. */
export const knownTerms = (terms: Modifier[], roller: string): Modifier[] =>
  terms.flatMap((term) => {
    const [bearer, knows] = [patientAt(term.of ?? roller), knowsOf(term.of ?? roller)];
    return veilTerms(bearer ? termsWithLaterSecrets([term], bearer) : [term], knows);
  });

interface Doings {
  source: string;
  subject?: string;
  orders: AddressedOrder[];
  modifiers?: Modifier[];
  shifts?: Modifier[];
}

/** What the reader may know of a card's orders, terms and subject. `eventsOn` gives what it did to each actor. */
export function knownFacts(card: Doings, eventsOn: (uuid: string) => Told[]) {
  const { source, subject = "", orders, modifiers = [], shifts = [] } = card;
  if (readsAsGM()) return { subject, orders, modifiers, shifts };
  const secrecyOn = (uuid: string): "hidden" | "revealed" | null => {
    const dealt = marked(uuid, eventsOn(uuid)).flatMap(({ type, secret }) => (type === "wounded" && secret) || []);
    return dealt.length === 0 ? null : dealt.every(knowsOf(uuid)) ? "revealed" : "hidden";
  };
  const known = veilOrders(orders, secrecyOn);
  const namesAilment = (list: AddressedOrder[]) =>
    list.some(({ order }) => order.type === "ailment" && order.name === subject);

  return {
    subject: namesAilment(orders) && !namesAilment(known) ? "" : subject,
    orders: known,
    modifiers: knownTerms(modifiers, source),
    shifts: knownTerms(shifts, source),
  };
}

/** Whether the GM should be reminded that the players read these events or terms otherwise. */
export function keepsSecret(uuid: string, events: Told[], terms: Modifier[] = []): boolean {
  if (!readsAsGM()) return false;
  const named = [...marked(uuid, events).filter(isNotable), ...terms.filter(({ name }) => name && name !== UNNAMED)];
  return !named.flatMap(({ secret }) => secret || []).every(playersKnow(uuid));
}

export function knownStatuses(uuid: string, statuses: Status[]): Status[] {
  const patient = patientAt(uuid);
  return patient && !readsAsGM() ? veilStatuses(statuses, patient) : statuses;
}
