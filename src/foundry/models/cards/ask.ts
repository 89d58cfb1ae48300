import { ACTIONS, RATINGS } from "../../../rules";
import { SECRECIES } from "../../../views/chat/ask-card";
import { flag, format, number, oneOf, oneOfOrNull, text, texts } from "../fields";
import { harmFields } from "../parts";
import { momentField } from "./moment";
import { VersionedModel } from "../versioned";

const { ArrayField, SchemaField, TypedObjectField } = foundry.data.fields;

const testFields = () => ({
  actions: new ArrayField(oneOf(ACTIONS, "physical")),
  rating: oneOfOrNull(RATINGS),
  skill: text(),
});

/** A hidden token is stored with no name. */
const memberFields = () => ({ uuid: text(), name: text() });

const askSchema = () => ({
  format: format(),
  /** The name of the hazard, and what it looks like, as plain text. */
  subject: text(),
  description: text(),
  /** Those who are asked. */
  cast: new ArrayField(new SchemaField(memberFields())),
  test: new SchemaField(testFields()),
  threshold: number(),
  moment: momentField(),
  secret: oneOf(SECRECIES, "none"),
  /** An NPC has set the threshold. A character is in the cast, and rolls this test. */
  rival: new SchemaField(
    { ...memberFields(), test: new SchemaField(testFields()) },
    { required: true, nullable: true, initial: null },
  ),
  hazard: new SchemaField(
    { harm: new SchemaField(harmFields()), wounds: flag(true) },
    { required: true, nullable: true, initial: null },
  ),
  /** By an id made from each uuid. Unlike a list, it keeps two skips that cross. */
  skipped: new TypedObjectField(flag()),
  undone: flag(),
  /** The ids of the answers that were undone with it, and that come back if it is redone. */
  undid: texts(),
});

/** A question to several actors. It changes nobody: each answer is an action card of its own, shown as a row of this one. */
export class AskCard extends VersionedModel<ReturnType<typeof askSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof askSchema> {
    return askSchema();
  }

  /** As on a gift, for the "Undo the last card" macro. */
  get patients(): string[] {
    return this.cast.map(({ uuid }) => uuid);
  }
}
