import { ACTIONS, MARK_KINDS, MODIFIER_KINDS, ORIGINS, RATINGS, SEVERITIES, type Order } from "../../../rules";
import { GENDERS } from "../../../views/phrase";
import { flag, format, number, oneOf, oneOfOrNull, optional, optionalFlag, text, texts } from "../fields";
import { harmFields } from "../parts";
import { momentField } from "./moment";
import { orderField } from "./orders";
import { VersionedModel } from "../versioned";

const { ArrayField, SchemaField } = foundry.data.fields;

const modifierFields = () => ({
  kind: oneOf(MODIFIER_KINDS, "bonus"),
  value: number(),
  rating: optional(RATINGS),
  location: optional<string>(),
  severity: optional(SEVERITIES),
  origin: optional(ORIGINS),
  name: optional<string>(),
  infection: optionalFlag(),
  secret: optional<string>(),
  markKind: optional(MARK_KINDS),
  id: optional<string>(),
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
  /** Everyone on the card, as in a play, with the names that they had. */
  cast: new ArrayField(new SchemaField({ uuid: text(), name: text(), gender: optional(GENDERS) })),
  /** The uuids of the hidden tokens' actors, when it is for their sake that the card is whispered. */
  unseen: texts(),
  action: oneOfOrNull(ACTIONS),
  /** The name of the weapon, skill, spell or ailment. */
  subject: text(),
  /** What a utility spell does, as plain text. */
  description: text(),
  /** What the player typed after `/rand20` and its roll. */
  words: text(),
  /** The effects that moved the threshold. */
  shifts: new ArrayField(new SchemaField({ name: text(), value: number() })),
  dice: new ArrayField(number()),
  under: flag(),
  modifiers: new ArrayField(new SchemaField(modifierFields())),
  verdicts: new ArrayField(new SchemaField(verdictFields())),
  orders: new ArrayField(new SchemaField({ actor: text(), order: orderField() })),
  /** Characters who must defend against `threat`. With none, `threat` is what a success can deal afterwards. */
  challenges: new ArrayField(new SchemaField({ target: text(), threshold: number() })),
  threat: new SchemaField(harmFields(), { required: true, nullable: true, initial: null }),
  /** Who attacks whom, when a crowd does. Each has its own `threat`, and `source` is then merely one of the crowd. */
  gangs: new ArrayField(
    new SchemaField({ target: text(), attackers: texts(), bonus: number(), threat: new SchemaField(harmFields()) }),
  ),
  /** Of the cards that answer the same thing, only the first counts. */
  answers: text(),
  /** It answers a question whose threshold is secret, or a hidden token's attack. */
  veiled: flag(),
  /** The uuid of an item of which one is used up. */
  spends: text(),
  moment: momentField(),
  override: flag(),
  /** It was made while the GM confirmed wounds, and waits even if that setting is unticked since. */
  waits: flag(),
  approved: flag(),
  /** A GM has undone or corrected it, so its author can neither redo nor undo it. */
  locked: flag(),
  /** A GM has it pass over a deleted card, or over an edit made without a card. */
  forced: flag(),
  /** Its last write did not land. It is left alone until someone tries again. */
  failed: flag(),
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

  /** An attack that uses ammunition, which even a miss spends. Its archer gets a receipt, so that it can be undone. */
  get isShot(): boolean {
    return this.action === "attack" && this.spends !== "";
  }

  /** Those who get a receipt. A defender always does, since it is what closes the question. */
  get patients(): string[] {
    return [
      ...new Set([...this.orders.map(({ actor }) => actor), ...(this.answers || this.isShot ? [this.source] : [])]),
    ];
  }

  /** How many it takes of the item that it `spends`. A brew gives one instead. */
  get units(): number {
    const order = this._source.orders[0]?.order;
    return order?.type === "nurse" ? order.days : order?.type === "brew" ? -1 : 1;
  }

  ordersFor(uuid: string): Order[] {
    return this.toObject().orders.flatMap(({ actor, order }) => (actor === uuid ? [order] : []));
  }
}

export type ActionData = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof actionSchema>>;
