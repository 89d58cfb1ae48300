import { ACTIONS } from "../../../rules/ids";
import { askSummary, SECRECIES, testName } from "../../../views/chat/ask-card";
import type { Wording } from "../../../views/phrase";
import { ownedFrom, requireGM } from "../../base/guards";
import { personAt, readsAsGM } from "../../base/people";
import { flag, number, oneOf, text, textOrNull, texts } from "../../data/fields";
import { harmFields } from "../../data/shared-fields";
import {
  type Card,
  type CardButtons,
  type CardContext,
  cardFields,
  CardModel,
  type Edit,
} from "../../engine/cards/model";
import { momentField } from "../../engine/cards/moment";
import type { Revision } from "../../engine/cards/overtaken";
import { peopleField } from "../../engine/cards/post";
import { type Answerable, repliesTo } from "../orders/answers";
import { requireExactAction } from "../orders/apply";
import type { ActionMessage } from "../orders/message";
import { askContext } from "./context";
import { harmfulReplies, revealRolls, rollForTheRest, skip } from "./manage";
import { askedCheck, type AskMessage, isKnown, skipKey } from "./question";

const { ArrayField, SchemaField, TypedObjectField } = foundry.data.fields;

const testFields = () => ({
  actions: new ArrayField(oneOf(ACTIONS, "physical")),
  rating: textOrNull(),
  skill: text(),
});

const askSchema = () => ({
  ...cardFields(),
  /** The name of the hazard, and what it looks like, as plain text. */
  subject: text(),
  description: text(),
  /** Those who are asked. */
  people: peopleField(),
  test: new SchemaField(testFields()),
  threshold: number(),
  moment: momentField(),
  secret: oneOf(SECRECIES, "none"),
  /** An NPC has set the threshold. A character is in the people, and rolls this test. A hidden token has no name. */
  rival: new SchemaField(
    { uuid: text(), name: text(), test: new SchemaField(testFields()) },
    { required: true, nullable: true, initial: null },
  ),
  hazard: new SchemaField(
    { harm: new SchemaField(harmFields()), wounds: flag(true) },
    { required: true, nullable: true, initial: null },
  ),
  /** By an id made from each uuid. Unlike a list, it keeps two skips that cross. */
  skipped: new TypedObjectField(flag()),

  /** The ids of the answers that were undone with it, and that come back if it is redone. */
  undid: texts(),
});

/** A question to several actors. It changes nobody: each answer is an action card of its own, shown as a row of this one. */
export class AskCard extends CardModel<ReturnType<typeof askSchema>> implements Answerable {
  declare readonly parent: AskMessage;

  static override defineSchema = askSchema;

  override get template(): string {
    return "ask";
  }

  override context(): CardContext {
    return askContext(this.parent);
  }

  override get title(): Wording {
    return this.subject || testName(this.test);
  }

  override summary(edit: Edit): Wording[] {
    return askSummary({ ...this._source, ...edit });
  }

  override get concerns(): string[] {
    return this.people.map(({ uuid }) => uuid);
  }

  override get replies(): Card[] {
    return repliesTo(this.parent);
  }

  override get buttons(): CardButtons {
    return {
      ...super.buttons,
      skip: ({ data }) => skip(this.parent, ownedFrom(data.actor)),
      unskip: ({ data }) => skip(this.parent, ownedFrom(data.actor), false),
      rollForNpcs: () => rollForTheRest(this.parent, "npc"),
      reveal: () => revealRolls(this.parent),
    };
  }

  get showsAnswers(): boolean {
    return true;
  }

  showsAnswer({ system: { source: uuid } }: ActionMessage): boolean {
    return this.isReadable && this.people.some((one) => one.uuid === uuid && isKnown(one));
  }

  takesAnswerFrom(uuid: string): boolean {
    return !askedCheck(this.parent).closed && !this.skipped[skipKey(uuid)];
  }

  get hides(): Answerable["hides"] {
    return readsAsGM() || this.secret === "none" ? "nothing" : this.secret;
  }

  /** A player can only put their own actors in danger. */
  protected override mayBeGivenBy(player: User.Implementation): boolean {
    return this.people.every(({ uuid }) => personAt(uuid)?.testUserPermission(player, "OWNER") ?? true);
  }

  override mayAuthorChange(field: string): boolean {
    return field === "undid" || super.mayAuthorChange(field);
  }

  /** The answers that go or come back with it. */
  #followers(undone: boolean): ActionMessage[] {
    return undone
      ? harmfulReplies(this.parent)
      : repliesTo(this.parent).filter(({ id }) => this.undid.includes(id ?? ""));
  }

  override get isRemembered(): boolean {
    return this.#followers(!this.undone).every(({ system }) => system.isRemembered);
  }

  /** Nothing is changed unless all of it can be. */
  protected override check({ undone = false }: Edit, { withLater }: Revision): void {
    if (!undone) requireGM();
    for (const reply of this.#followers(undone)) {
      reply.system.requireRevisable();
      if (!withLater) requireExactAction(reply, { undone, approved: true });
    }
  }

  /** Takes the question back, and all the harm that came of it. If this is cut off, the card still offers Undo. */
  override async undo(options?: Revision): Promise<void> {
    this.requireRevisable();
    const ids = this.#followers(true).map(({ id }) => id ?? "");
    // Closed first, so that nobody answers meanwhile.
    await this.revise({ undone: true, ruling: "undone", undid: [...new Set([...this.undid, ...ids])] }, options);
    for (const reply of harmfulReplies(this.parent)) await reply.system.undo(options);
  }

  /** Asks again, with the answers that it had. */
  override async apply(options?: Revision): Promise<void> {
    requireGM();
    this.requireRevisable();
    const replies = this.#followers(false);
    // An answer that crossed a skip had counted, and could not come back to a row that is skipped.
    const skipped = Object.fromEntries(replies.map(({ system }) => [skipKey(system.source), false]));
    if (this.undone) await this.revise({ undone: false, ruling: "", undid: [], skipped }, options);
    for (const reply of replies) await reply.system.apply(options);
  }
}
