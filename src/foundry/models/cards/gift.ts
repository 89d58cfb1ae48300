import { LIMITS } from "../../../rules";
import { flag, format, integer, number, text } from "../fields";
import { VersionedModel } from "../versioned";

const { ArrayField, SchemaField } = foundry.data.fields;

const giftSchema = () => ({
  format: format(),
  /** The uuids of the two actors. */
  giver: text(),
  receiver: text(),
  /** The names that they had. A hidden token's is blank if a reader does not know of it. */
  cast: new ArrayField(new SchemaField({ uuid: text(), name: text() })),
  /** The id of the giver's item, and its name. Both are blank for coins. */
  item: text(),
  subject: text(),
  quantity: integer(1, 1, LIMITS.coins),
  /** The receiver took it from someone defeated. */
  looted: flag(),
  /** As on an action card. */
  locked: flag(),
  failed: flag(),
  rejected: flag(),
  asked: number(),
  undone: flag(),
});

/** An item or some coins that change hands. It says who should have them, and the two actors' records say who has. */
export class GiftCard extends VersionedModel<ReturnType<typeof giftSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof giftSchema> {
    return giftSchema();
  }

  /** The "Undo the last card" macro, of which worlds keep copies, passes over a message that has none. */
  get patients(): string[] {
    return [this.giver, this.receiver];
  }
}
