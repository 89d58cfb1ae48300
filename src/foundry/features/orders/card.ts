import { ACTIONS, MANOEUVRES } from "../../../rules/ids";
import type { Hold } from "../../../views/chat/action-card";
import { countedNames } from "../../../views/chat/crowd";
import { cardTitle } from "../../../views/chat/summary";
import type { Wording } from "../../../views/phrase";
import { say } from "../../base/i18n";
import { gmIds, lastEditor } from "../../base/messages";
import { personAt, readsAsGM, readsAsOwner } from "../../base/people";
import { flag, number, oneOf, oneOfOrNull, optional, text, texts } from "../../data/fields";
import { harmFields } from "../../data/shared-fields";
import { eventsField, tellTheSame } from "../../engine/cards/events";
import { type Card, type CardButtons, type CardContext, cardFields, CardModel } from "../../engine/cards/model";
import { momentField } from "../../engine/cards/moment";
import type { Revision } from "../../engine/cards/overtaken";
import { nameForViewer, peopleField } from "../../engine/cards/post";
import { writerOf } from "../../engine/writing/writer";
import { type Answerable, answerTo, isSuperseded, questionBehind, repliesTo } from "./answers";
import { applyAction, checkAction, wasCrossed } from "./apply";
import { isOrphaned, mayGiveAction } from "./authority";
import { actionContext, publicSummary } from "./context";
import { correctFromControl } from "./correct";
import { weaponChanges } from "./disarm";
import { comesTooLate, withdraw } from "./late-answers";
import type { ActionMessage } from "./message";
import { modifierFields, orderField, verdictFields } from "./order-fields";
import { presentOutcomes } from "./outcomes";
import { type ActionEdit, assignmentsOf, awaitsApproval, isUncast, isUnsettled, recipientsOf } from "./state";
import { isStockWithheld, lacking, stockChanges } from "./stock";

const { ArrayField, SchemaField } = foundry.data.fields;

const actionSchema = () => ({
  ...cardFields(),
  /** The uuid of the actor who acts. */
  source: text(),
  people: peopleField(),
  /** The uuids of the hidden tokens' actors, when it is for their sake that the card is whispered. */
  unseen: texts(),
  action: oneOfOrNull(ACTIONS),
  manoeuvre: optional(MANOEUVRES),
  /** The name of the weapon, skill, spell or ailment. */
  subject: text(),
  /** What a utility spell does, as plain text. */
  description: text(),
  /** What the player typed after `/rand20` and its roll. */
  words: text(),
  /** What moved the threshold. */
  shifts: new ArrayField(new SchemaField(modifierFields())),
  /** What the GM has changed of the usual stakes. */
  waived: new ArrayField(oneOf(["risk", "threshold"], "risk")),
  dice: new ArrayField(number()),
  under: flag(),
  modifiers: new ArrayField(new SchemaField(modifierFields())),
  verdicts: new ArrayField(new SchemaField(verdictFields())),
  orders: new ArrayField(new SchemaField({ actor: text(), order: orderField() })),
  outcomes: new ArrayField(new SchemaField({ actor: text(), happenings: eventsField() })),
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
  /** The uuids of the stacks that it draws on. */
  spends: texts(),
  moment: momentField(),
  override: flag(),
  /** It was made while the GM confirmed wounds, and waits even if that setting is unticked since. */
  waits: flag(),
  approved: flag(),
  /** Changes with each correction. */
  revision: number(),
});

/** Something that someone did. It fixes the outcome as orders, which each actor's writer then enters in their ledger. */
export class ActionCard extends CardModel<ReturnType<typeof actionSchema>> implements Answerable {
  declare readonly parent: ActionMessage;

  static override defineSchema = actionSchema;

  override get template(): string {
    return this.isReadable ? "action" : "request";
  }

  override context(): CardContext {
    return actionContext(this.parent);
  }

  override get title(): Wording {
    return cardTitle(this._source);
  }

  override summary(edit: ActionEdit): Wording[] {
    return publicSummary({ ...this._source, ...edit }, awaitsApproval(this.parent, edit.approved));
  }

  override get concerns(): string[] {
    return [...new Set([...this.people.map(({ uuid }) => uuid), ...recipientsOf(this._source)])];
  }

  override get replies(): Card[] {
    return repliesTo(this.parent);
  }

  override get buttons(): CardButtons {
    return {
      ...super.buttons,
      correct: ({ control }) => correctFromControl(this.parent, control),
      // A roll to oneself reaches no GM, who could then never approve it.
      showToGM: () => this.parent.update({ whisper: [...new Set([...gmIds(), game.userId])] }),
    };
  }

  /** Someone who only gets the card in order to defend does not read it. */
  override get isReadable(): boolean {
    const { isAuthor, whisper } = this.parent;
    return super.isReadable && (readsAsGM() || isAuthor || whisper.length === 0 || this.unseen.every(isOwned));
  }

  override get display(): "card" | "foundry" | "nothing" {
    if (this.isInsideQuestion) return "nothing";
    if (this.isReadable || this.challenges.some(({ target }) => isOwned(target))) return "card";
    // Even Foundry's placeholder would tell that a hidden token is about, as would an answer that has no row.
    return this.unseen.length > 0 || this.veiled || questionBehind(this.parent)?.showsAnswers ? "nothing" : "foundry";
  }

  get isInsideQuestion(): boolean {
    return Boolean(questionBehind(this.parent)?.showsAnswer(this.parent)) && this.isGenuine;
  }

  override get isShown(): boolean {
    if (!this.isInsideQuestion) return super.isShown;
    return this.isReadable && questionBehind(this.parent)?.hides !== "results";
  }

  override get sender(): string {
    const { gangs, source, people } = this._source;
    if (!source || (!this.isReadable && (gangs.length > 0 || !isOwned(source)))) return "";
    const uuids = gangs.length > 0 ? gangs.flatMap(({ attackers }) => attackers) : [source];
    const names = uuids.map((uuid) => people.find((one) => one.uuid === uuid)?.name || nameForViewer(uuid));
    // The rows say which bandit is which.
    return say(countedNames(names.length > 1 ? names.map((name) => name.replace(/ \(\d+\)$/, "")) : names));
  }

  get showsAnswers(): boolean {
    return Boolean(this.threat?.area) && this.challenges.length > 0;
  }

  /** A defence that is rolled in private keeps a message of its own, whose menu can reveal it. */
  showsAnswer({ system: { source: uuid }, whisper }: ActionMessage): boolean {
    const isKnown = this.people.some((one) => one.uuid === uuid && (one.name || isOwned(uuid)));
    const isAsked = this.challenges.some(({ target }) => target === uuid);
    return (this.showsAnswers || whisper.length === 0) && isAsked && isKnown && this.isReadable;
  }

  takesAnswerFrom(): boolean {
    return !this.undone;
  }

  get hides(): Answerable["hides"] {
    return this.isReadable ? "nothing" : "threshold";
  }

  protected override mayBeGivenBy(player: User.Implementation): boolean {
    return mayGiveAction(player, this.parent);
  }

  /** A card that its author had no right to make answers nothing, and is left in the chat for the GM to see. */
  get isGenuine(): boolean {
    return this.isPresentable && (this.isAuthorised || isOrphaned(this.parent));
  }

  /** What it did was checked at the time. */
  override get isHarmlessOrphan(): boolean {
    const card = this.parent;
    if (!isOrphaned(card) || assignmentsOf(card).some(isUnsettled)) return false;
    const isAnswered = this.challenges.every(({ target }) => answerTo(card, target).answered);
    return this.undone || (!awaitsApproval(card) && (isAnswered || !lastEditor(card)));
  }

  override mayAuthorChange(field: string): boolean {
    return field === "outcomes" || super.mayAuthorChange(field);
  }

  /** A player acts through the card's source, and so no longer can once that is deleted. */
  protected override get whyNotRevisable(): string | null {
    if (game.user.isGM || super.whyNotRevisable) return super.whyNotRevisable;
    // Its author has not seen it, and to undo it would let them roll again.
    if (this.parent.blind && this.answers) return "BLESSURES.Problem.blindAnswer";
    return personAt(this.source) ? null : "BLESSURES.Problem.notYourCard";
  }

  override get canBeUndone(): boolean {
    return super.canBeUndone && recipientsOf(this._source).length + this.challenges.length > 0;
  }

  override get isRemembered(): boolean {
    const tasks = assignmentsOf(this.parent, { undone: false, approved: true, cureRefused: false });
    return super.isRemembered && !tasks.some(({ state }) => state === "expired");
  }

  override get hold(): Hold | null {
    if (super.hold || this.undone) return super.hold;
    // Nobody answers a spell that was not cast.
    if (isSuperseded(this.parent) || (isUncast(this.parent) && !this.hasWork)) return "superseded";
    return lacking(this.parent) === undefined ? null : "noneLeft";
  }

  protected override check(edit: ActionEdit): void {
    checkAction(this.parent, edit);
  }

  override get hasWork(): boolean {
    return (
      assignmentsOf(this.parent).some(isUnsettled) ||
      stockChanges(this.parent).length + weaponChanges(this.parent).length > 0
    );
  }

  protected override get isAwaited(): boolean {
    if (this.hold) return false;
    const attended = assignmentsOf(this.parent).filter(({ actor }) => writerOf(actor));
    const items = [...(isStockWithheld(this.parent) ? [] : stockChanges(this.parent)), ...weaponChanges(this.parent)];
    return attended.some(isUnsettled) || items.some(({ bearer }) => writerOf(bearer));
  }

  override settle(): Promise<boolean> {
    return comesTooLate(this.parent) ? withdraw(this.parent).then(() => true) : applyAction(this.parent);
  }

  protected override requireSuccess(): void {
    if (wasCrossed(this.parent)) this.check({ undone: this.undone });
    super.requireSuccess();
  }

  override get correction(): object | null {
    const outcomes = presentOutcomes(this.parent);
    const isTrue = tellTheSame(outcomes, this._source.outcomes) && this.isSummarised({ outcomes });
    return isTrue ? null : { outcomes };
  }

  /** A GM's click also approves a card that waits for them. What they have approved or corrected stays theirs. */
  override async apply(options: Revision = {}): Promise<void> {
    this.requireRevisable();
    const approves = game.user.isGM && awaitsApproval(this.parent, false);
    if (!this.undone && !this.failed && !this.hasWork && !awaitsApproval(this.parent)) return;
    const override = game.user.isGM && (this.override || Boolean(options.override));
    const ruling = approves || override || this.revision !== 0 ? "stands" : "";
    await this.revise({ undone: false, ruling, ...(game.user.isGM && { approved: approves, override }) }, options);
  }
}

const isOwned = (uuid: string): boolean => readsAsGM() || readsAsOwner(personAt(uuid));

export type ActionData = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof actionSchema>>;
