import { format, number, oneOf, text } from "../fields";

const noticeSchema = () => ({
  format: format(),
  kind: oneOf(["welcome", "restRequest"], "welcome"),
  name: text(),
  days: number(),
});

/** A word to the GM, which changes nothing by itself. */
export class NoticeCard extends foundry.abstract.TypeDataModel<
  ReturnType<typeof noticeSchema>,
  ChatMessage.Implementation
> {
  static override defineSchema(): ReturnType<typeof noticeSchema> {
    return noticeSchema();
  }
}
