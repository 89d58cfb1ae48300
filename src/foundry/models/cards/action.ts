import { ACTIONS, LOCATIONS, MODIFIER_KINDS, ORIGINS, RATINGS, SEVERITIES, type Order } from "../../../rules";
import { flag, format, number, oneOf, oneOfOrNull, optional, text } from "../fields";
import { harmFields } from "../parts";
import { orderField } from "./orders";
import { VersionedModel } from "../versioned";

const { ArrayField, SchemaField } = foundry.data.fields;

const modifierFields = () => ({
  kind: oneOf(MODIFIER_KINDS, "bonus"),
  value: number(),
  rating: optional(RATINGS),
  location: optional(LOCATIONS),
  severity: optional(SEVERITIES),
  origin: optional(ORIGINS),
  name: optional<string>(),
});

const verdictFields = () => ({
  against: text(),
  threshold: number(),
  success: flag(),
  margin: number(),
  total: number(),
  goal: number(),
  /** The victim could not defend, and was hit without a roll. */
  helpless: flag(),
});

const actionSchema = () => ({
  format: format(),
  /** The uuid of the actor who acts. */
  source: text(),
  /** The names of all the actors on the card, as they were. */
  cast: new ArrayField(new SchemaField({ uuid: text(), name: text() })),
  action: oneOfOrNull(ACTIONS),
  /** The name of the weapon, skill, spell or ailment. */
  subject: text(),
  dice: new ArrayField(number()),
  under: flag(),
  modifiers: new ArrayField(new SchemaField(modifierFields())),
  verdicts: new ArrayField(new SchemaField(verdictFields())),
  orders: new ArrayField(new SchemaField({ actor: text(), order: orderField() })),
  /** Characters who must defend against `threat`. */
  challenges: new ArrayField(new SchemaField({ target: text(), threshold: number() })),
  threat: new SchemaField(harmFields(), { required: true, nullable: true, initial: null }),
  /** Of the cards that answer the same thing, only the first counts. */
  answers: text(),
  /** The uuid of an item of which one is used up. */
  spends: text(),
  override: flag(),
  approved: flag(),
  /** A player forged or rewrote it. It is inert until a GM applies it. */
  rejected: flag(),
  /** Goes up at each click on Apply: an update that changes nothing would reach no writer. */
  asked: number(),
  revision: number(),
  undone: flag(),
});

/** Something that someone did. It fixes the outcome; applying it is left to each actor's writer. */
export class ActionCard extends VersionedModel<ReturnType<typeof actionSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof actionSchema> {
    return actionSchema();
  }

  get patients(): string[] {
    return [...new Set(this.orders.map(({ actor }) => actor))];
  }

  ordersFor(uuid: string): Order[] {
    return this.toObject().orders.flatMap(({ actor, order }) => (actor === uuid ? [order] : []));
  }
}

export type ActionData = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof actionSchema>>;
