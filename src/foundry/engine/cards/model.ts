/**
 * A card says what should be true, and the writer makes it so. Undo, redo, approval, correction and a second try are
 * all one thing: an edit of the card. A kind of card extends this model with what is its own.
 */
import { isHidden } from "../../../rules/state";
import type { Hold } from "../../../views/chat/action-card";
import type { Wording } from "../../../views/phrase";
import { textOf } from "../../base/dom";
import { isNewer, worldIsNewer } from "../../base/guards";
import { isInChat, lastEditor, paragraph } from "../../base/messages";
import { personAt, persons, readsContent } from "../../base/people";
import { Problem } from "../../base/problems";
import { until } from "../../base/queue";
import { flag, format, number, oneOfOrBlank, optionalFlag } from "../../data/fields";
import { VersionedModel } from "../../data/versioned";
import { untilKeptUp } from "../writing/upkeep";
import { isWithinLimits } from "./guard";
import { askingAboutLater, clearTheWay, type Revision } from "./overtaken";

export const cardFields = () => ({
  format: format(),
  undone: flag(),
  /** What a GM has decided of it, which its author cannot change. */
  ruling: oneOfOrBlank(["stands", "undone"]),
  /** A GM has it pass over a deleted card, or over an edit made without a card. */
  forced: flag(),
  /** Its last write did not land. It is left alone until someone tries again. */
  failed: flag(),
  /** A player forged or rewrote it. It is inert until a GM applies it. */
  rejected: flag(),
  /** Goes up at each edit: an update that changes nothing would reach no writer. */
  tries: number(),
  /** It is only history, and can be neither applied nor undone. */
  archived: optionalFlag(),
});

/** A chat message of any of our kinds. */
export type Card = ChatMessage.Implementation & { system: CardModel<ReturnType<typeof cardFields>> };
export const isCard = (message: ChatMessage.Implementation): message is Card => message.system instanceof CardModel;

export type CardButtons = Record<
  string,
  (click: { card: Card; data: DOMStringMap; event: Event; control: HTMLElement; override: boolean }) => unknown
>;

export interface CardContext {
  /** It still depends on its actors' state. Otherwise only a change to it or to a reply can alter it. */
  live: boolean;
}

export interface Edit {
  undone?: boolean;
  ruling?: "" | "stands" | "undone";
}

export abstract class CardModel<Schema extends foundry.data.fields.DataSchema> extends VersionedModel<
  Schema,
  ChatMessage.Implementation
> {
  declare undone: boolean;
  declare ruling: "" | "stands" | "undone";
  declare forced: boolean;
  declare failed: boolean;
  declare rejected: boolean;
  declare tries: number;
  declare archived: boolean | undefined;

  // What a kind shows.

  /** The name of a file in `templates/chat`. */
  abstract get template(): string;
  abstract context(): CardContext;
  abstract get title(): Wording;
  /** What an exported chat log shows of it, after this edit. Everyone can read that, so it names no secret. */
  abstract summary(edit: Edit): Wording[];
  /** The uuids of the actors whose changes concern it. */
  abstract get concerns(): string[];

  /** The cards that it tells of, or draws inside itself. It is redrawn whenever one of them is. */
  get replies(): Card[] {
    return [];
  }

  /** What its own controls do, by their `data-do`. */
  get buttons(): CardButtons {
    return {
      undo: () => askingAboutLater((options) => this.latest.undo(options)),
      apply: () => askingAboutLater((options) => this.latest.apply(options)),
      tryAgain: () => askingAboutLater((options) => this.latest.tryAgain(options)),
    };
  }

  get isReadable(): boolean {
    return readsContent(this.parent);
  }

  /** What this viewer's chat holds for it: our card, what Foundry draws by itself, or nothing at all. */
  get display(): "card" | "foundry" | "nothing" {
    return this.isReadable ? "card" : "foundry";
  }

  /** Whether this viewer is shown what it says, here or inside another card. */
  get isShown(): boolean {
    return this.display === "card";
  }

  /** Who acts on it, in this viewer's language and as far as they may know. Blank for nobody. */
  get sender(): string {
    return this.parent.speaker.actor ? this.parent.alias : "";
  }

  // How a kind is checked and settled.

  /** Whether a player had the right to make the card as it now stands. */
  protected abstract mayBeGivenBy(player: User.Implementation): boolean;

  /** Throws unless the card can be edited so, exactly. */
  protected abstract check(edit: Edit, options: Revision): void;

  /** Whether its actors have yet to be brought in line with it. */
  get hasWork(): boolean {
    return false;
  }

  /** Whether that work is finished even long after it was asked for. */
  get isBegun(): boolean {
    return this.undone;
  }

  /** Whether someone who is online has that work to do. */
  protected get isAwaited(): boolean {
    return !this.hold && this.hasWork;
  }

  /** The writer's work. False if it could not be saved. */
  settle(): Promise<boolean> {
    return Promise.resolve(true);
  }

  /** What it must store in order to stay true, now that its actors have changed. Null if it still is. */
  get correction(): object | null {
    return null;
  }

  /** Whether it has done or asked anything that an undo would take back. */
  get canBeUndone(): boolean {
    return !this.archived && this.concerns.length > 0;
  }

  /** Whether its actors still remember it. Half of an undo would be worse than none. */
  get isRemembered(): boolean {
    return !this.archived;
  }

  /** Throws if what was asked for did not happen. */
  protected requireSuccess(): void {
    if (this.failed) throw new Problem("BLESSURES.Problem.writeFailed");
  }

  /** The fields that its author's own buttons write. Any other edit of theirs rewrites the card. */
  mayAuthorChange(field: string): boolean {
    return ["undone", "forced", "failed", "tries"].includes(field);
  }

  /** Why this user cannot undo or redo it, as a language key. */
  protected get whyNotRevisable(): string | null {
    if (game.user.isGM) return null;
    if (!this.parent.isAuthor) return "BLESSURES.Problem.notYourCard";
    return this.ruling ? "BLESSURES.Problem.gmHasRuled" : null;
  }

  /** Nobody can check it any more, and it asks for nothing that would need a check. */
  get isHarmlessOrphan(): boolean {
    return !this.rejected && !lastEditor(this.parent) && !this.hasWork;
  }

  /** Whether its data is fit to be drawn. */
  get isPresentable(): boolean {
    return this.parent.author?.isGM || isWithinLimits({ ...this._source, moment: null });
  }

  // What every kind has in common.

  /** Foundry may give a message a new model at each update, so this one can be out of date after any wait. */
  protected get latest(): this {
    const { system } = this.parent;
    return system instanceof this.constructor ? (system as this) : this;
  }

  /** Judged by whoever the server says made or last changed it, which its data cannot fake. */
  get isAuthorised(): boolean {
    const editor = lastEditor(this.parent);
    if (!editor || this.rejected) return false;
    return editor.isGM || (!this.ruling && !this.forced && this.mayBeGivenBy(editor));
  }

  /** Why nothing must be written for it, if so. */
  get hold(): Hold | null {
    if (isNewer(this)) return "newer";
    if (this.archived) return "archived";
    if (!this.isAuthorised) return "forbidden";
    return this.failed ? "failed" : null;
  }

  get mayRevise(): boolean {
    return !this.whyNotRevisable && this.isRemembered;
  }

  requireRevisable(): void {
    if (this.whyNotRevisable) throw new Problem(this.whyNotRevisable);
    if (worldIsNewer()) throw new Problem("BLESSURES.Problem.newerWorld");
    if (isNewer(this)) throw new Problem("BLESSURES.CardState.newer");
    if (!this.isPresentable) throw new Problem("BLESSURES.Problem.notACard");
    if (this.archived) throw new Problem("BLESSURES.Problem.archived");
    if (!this.isRemembered) throw new Problem("BLESSURES.Problem.expired");
  }

  async undo(options: Revision = {}): Promise<void> {
    this.requireRevisable();
    if (!this.undone || this.failed || this.hasWork) await this.revise({ undone: true, ruling: "undone" }, options);
  }

  /** Applies a card that is waiting, that was undone, or that failed. */
  async apply(options: Revision = {}): Promise<void> {
    this.requireRevisable();
    if (this.undone || this.failed || this.hasWork) await this.revise({ undone: false, ruling: "" }, options);
  }

  tryAgain(options: Revision = {}): Promise<void> {
    return this.undone ? this.undo(options) : this.apply(options);
  }

  /** Edits the card, and waits for its actors to follow. Only a GM's edit makes a ruling. */
  async revise<Given extends Edit>(edit: Given, options: Revision = {}): Promise<void> {
    const forced = await clearTheWay(() => this.latest.check(edit, options), options);
    const { ruling, ...fields } = edit;
    const { latest } = this;
    const verdict = game.user.isGM && { ruling: ruling ?? latest.ruling, rejected: false };
    const system = { ...fields, ...verdict, forced, failed: false, tries: latest.tries + 1 };
    // Not only what differs, so that a GM's edit also overwrites one that it has crossed.
    if (!(await latest.store(system, { diff: false }))) throw new Problem("BLESSURES.Problem.notPosted");
    await this.untilSettled();
  }

  /** Saves fields of the card, with the summary that goes with them. */
  store<Given extends object>(system: Given & Edit, options = {}): Promise<unknown> {
    return this.parent.update({ system, content: paragraph(this.summary(system)) }, options);
  }

  /** Whether its stored summary still holds. Only its secrets count, since it may be in another language. */
  protected isSummarised(edit: object): boolean {
    const secrets = persons(this.concerns.map(personAt)).flatMap(({ system }) =>
      Object.values(system.wounds).filter(isHidden),
    );
    // The server writes entities in its own way, so the markup that comes back is not the one that was sent.
    return secrets.length === 0 || textOf(this.parent.content) === textOf(paragraph(this.summary(edit)));
  }

  /** Longer than 3D dice can take. */
  protected get patience(): number {
    return 15_000;
  }

  /** Resolves once its actors and their icons show the card, or at once if it has to wait for someone. */
  async untilSettled(): Promise<void> {
    if (!(await until(() => !isInChat(this.parent) || !this.latest.isAwaited, this.patience)))
      throw new Problem("BLESSURES.Problem.notAppliedYet");
    this.latest.requireSuccess();
    await untilKeptUp(persons(this.latest.concerns.map(personAt)));
  }
}
