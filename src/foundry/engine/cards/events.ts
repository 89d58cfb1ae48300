import { DAMAGE_TYPES, ORIGINS, SEVERITIES } from "../../../rules/ids";
import { worseMarks } from "../../../rules/reading";
import { isSame } from "../../../rules/same";
import { EVENT_TYPES, type GameEvent, isNotable, LACKS, openWounds, REFUSALS } from "../../../rules/state";
import { NO_OFFERS, type Offers, type Told } from "../../../views/chat/news";
import { type Person, readsAsGM } from "../../base/people";
import { number, oneOf, optional, optionalFlag, optionalNumber } from "../../data/fields";
import { receiptKey } from "../saving/plan";

const { ArrayField, SchemaField } = foundry.data.fields;

/** What came of a card, as the card keeps it for the day when its actors have forgotten. */
export const eventsField = () =>
  new ArrayField(
    new SchemaField({
      type: oneOf(EVENT_TYPES, "healed"),
      wound: optional<string>(),
      severity: optional(SEVERITIES),
      from: optional(SEVERITIES),
      location: optional<string>(),
      origin: optional(ORIGINS),
      name: optional<string>(),
      damageType: optional(DAMAGE_TYPES),
      infection: optionalFlag(),
      secret: optional<string>(),
      days: optionalNumber(),
      points: optionalNumber(),
      rating: optional<string>(),
      to: optionalNumber(),
      refusal: optional(REFUSALS),
      lacks: optional(LACKS),
      roll: new ArrayField(number()),
    }),
  );

type KeptEvent = foundry.data.fields.SchemaField.SourceData<{
  events: ReturnType<typeof eventsField>;
}>["events"][number];

/** How full a row then was is only of use at the time. */
export const eventsToKeep = (events: Told[]) =>
  events.filter(isNotable).map(({ roll = [], toll: _toll, ...event }) => ({ ...event, roll: [...roll] }) as KeptEvent);

/** A stored event lacks the fields that have no value, and its texts are trimmed. */
export const tellTheSame = (one: unknown, other: unknown): boolean => isSame(tidied(one), tidied(other));

const tidied = (value: unknown): unknown =>
  JSON.parse(JSON.stringify(value, (_key, inner: unknown) => (typeof inner === "string" ? inner.trim() : inner)));

/** What a card did to an actor who remembers it. A card that is played again can also be the first to tell of something later. */
export function eventsOf(actor: Person, { id }: { id: string | null }): GameEvent[] {
  const { receipts } = actor.system;
  const own = receiptKey(id ?? "", actor.uuid);
  const keys = [own, ...Object.keys(receipts).filter((key) => key !== own && receipts[key]?.card === id)];
  return keys.flatMap((key) => actor.system.receipt(key)?.details.events ?? []);
}

export function offersFor(actor: Person | null, undone: boolean): Offers {
  if (!actor || undone || !readsAsGM()) return NO_OFFERS;
  const { patient } = actor.system;
  return {
    fate: openWounds(patient).some(({ dyingAsked }) => dyingAsked),
    mark: (id) => !patient.marks[id],
    worse: (id) => (patient.marks[id] && patient.wounds[id]?.state === "open" ? worseMarks(patient.marks[id]) : []),
  };
}
