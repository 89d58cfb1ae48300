import { derivedId } from "../../../rules/derived-id";
import { phrase, type Wording } from "../../../views/phrase";
import { gmIds } from "../../base/messages";
import { readsAsGM } from "../../base/people";
import { Problem } from "../../base/problems";
import { number, text } from "../../data/fields";
import { type CardButtons, type CardContext, cardFields, CardModel } from "../../engine/cards/model";
import { createCard } from "../../engine/cards/post";
import type { Feature } from "../../engine/feature";

const noticeSchema = () => ({
  ...cardFields(),
  /** A key of `NOTICES`. */
  kind: text("welcome"),
  name: text(),
  /** The uuid of whoever it is about. */
  actor: text(),
  days: number(),
  /** The format that the rules were in. */
  rulesFormat: number(),
});

export type NoticeMessage = ChatMessage.OfType<"notice">;

export const isNotice = (message: ChatMessage.Implementation): message is NoticeMessage => message.type === "notice";

/** One kind of notice. Its template has the name of its key. */
export interface Notice {
  context(message: NoticeMessage): object;
  buttons(message: NoticeMessage): CardButtons;
}

/** Each feature adds its own. */
export const NOTICES: Record<string, Notice> = {};

/** A word to the GM or the table, which changes nothing by itself. */
export class NoticeCard extends CardModel<ReturnType<typeof noticeSchema>> {
  declare readonly parent: NoticeMessage;

  static override defineSchema = noticeSchema;

  override get template(): string {
    return `notices/${this.kind}`;
  }

  override context(): CardContext {
    const shared = { live: true, isGM: readsAsGM() };
    return { ...shared, ...NOTICES[this.kind]?.context(this.parent) };
  }

  override get buttons(): CardButtons {
    return NOTICES[this.kind]?.buttons(this.parent) ?? {};
  }

  override get title(): Wording {
    return this.name;
  }

  override summary(): Wording[] {
    return [];
  }

  override get concerns(): string[] {
    return this.actor ? [this.actor] : [];
  }

  override get canBeUndone(): boolean {
    return false;
  }

  protected override mayBeGivenBy(): boolean {
    return true;
  }

  protected override check(): void {
    throw new Problem("BLESSURES.Problem.notACard");
  }
}

type NoticeData = Partial<NoticeMessage["system"]["_source"]> & { kind: string };

export const postNotice = (system: NoticeData, summary: Wording, data: Partial<ChatMessage.CreateData> = {}) =>
  createCard(isNotice, { ...data, type: "notice", system }, [summary]);

/** The id is fixed by `name`, so a start that is cut off and done again posts one card. */
export async function tellGMs(name: string, system: NoticeData, title: string): Promise<void> {
  const _id = derivedId(name);
  if (!game.messages.has(_id)) await postNotice(system, phrase(title), { _id, whisper: gmIds() });
  // The sidebar starts collapsed, on its chat tab.
  ui.sidebar?.expand();
}

export const notices: Feature = { cards: { notice: NoticeCard } };
