import { flag, format, number, oneOf, text } from "../fields";
import { VersionedModel } from "../versioned";

const noticeSchema = () => ({
  format: format(),
  kind: oneOf(["welcome", "restRequest", "newDefaults", "loot"], "welcome"),
  name: text(),
  days: number(),
  /** For `loot`: the uuid of whoever may be looted. */
  actor: text(),
  /** For `restRequest`: its speaker has since rested. */
  granted: flag(),
  /** For `newDefaults`: the format that the rules were in. */
  rulesFormat: number(),
});

/** A word to the GM, which changes nothing by itself. */
export class NoticeCard extends VersionedModel<ReturnType<typeof noticeSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof noticeSchema> {
    return noticeSchema();
  }
}
