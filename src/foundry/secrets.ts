/** Hands the rules' veil what this user knows. `system.patient` does the same for an actor's present state. */
import {
  isNotable,
  KNOWS_NOTHING,
  revealedIn,
  veilEvents,
  veilOrders,
  veilStatuses,
  veilTerms,
  type GameEvent,
  type Knows,
  type Modifier,
  UNNAMED,
  type NamedAilment,
} from "../rules";
import type { ActionFacts, PatientNow } from "../views/chat/action-card";
import type { ReportEntry } from "../views/chat/report-card";
import { isPerson } from "./documents/person";
import { personAt } from "./world";

function playersKnow(uuid: string): Knows {
  const actor = personAt(uuid);
  return actor ? revealedIn(actor.system.wounds) : KNOWS_NOTHING;
}

const knowsOf = (uuid: string): Knows => (game.user.isGM ? () => true : playersKnow(uuid));

export const knownEvents = <Event extends Omit<GameEvent, "roll">>(uuid: string, events: Event[]): Event[] =>
  veilEvents(events, knowsOf(uuid));

export function knownCard(facts: ActionFacts, patients: PatientNow[]): [ActionFacts, PatientNow[]] {
  if (game.user.isGM) return [facts, patients];
  const isRevealedOn = (actor: string): boolean => {
    const events = patients.find(({ uuid }) => uuid === actor)?.events ?? [];
    const dealt = events.flatMap(({ type, secret }) => (type === "wounded" && secret) || []);
    return dealt.length > 0 && dealt.every(knowsOf(actor));
  };
  return [
    {
      ...facts,
      orders: veilOrders(facts.orders, isRevealedOn),
      modifiers: veilTerms(facts.modifiers, knowsOf(facts.source)),
    },
    patients.map((patient) => ({ ...patient, events: knownEvents(patient.uuid, patient.events) })),
  ];
}

/** Whether the GM should be reminded that the players read these events or terms otherwise. */
export function keepsSecret(
  uuid: string,
  events: Pick<GameEvent, "type" | "secret">[],
  terms: Modifier[] = [],
): boolean {
  const secrets = [...events.filter(isNotable), ...terms.filter(({ name }) => name && name !== UNNAMED)].flatMap(
    ({ secret }) => secret || [],
  );
  return game.user.isGM && !secrets.every(playersKnow(uuid));
}

export function knownEntry(entry: ReportEntry): ReportEntry {
  const { actor, happenings, replayed, statuses } = entry;
  const patient = personAt(actor)?.system.storedPatient;
  return {
    ...entry,
    happenings: knownEvents(actor, happenings),
    replayed: replayed && knownEvents(actor, replayed),
    statuses: patient && !game.user.isGM ? veilStatuses(statuses, patient) : statuses,
  };
}

/** A card's subject is read by everyone. */
export const subjectOf = (exposure?: NamedAilment): string | undefined =>
  exposure?.ailment.secret ? "" : exposure?.name;

/** Whether an update may have revealed or hidden something that any earlier card tells of. */
export const movesVeil = (actor: unknown, changed: object): boolean =>
  isPerson(actor) &&
  Object.keys(foundry.utils.getProperty(changed, "system.wounds") ?? {}).some((id) => actor.system.wounds[id]?.secret);
