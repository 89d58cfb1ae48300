import { STATUSES } from "../../../rules/ids";
import type { Offers } from "../../../views/chat/news";
import { reportCard, type ReportEntry } from "../../../views/chat/report-card";
import { reportSummary } from "../../../views/chat/summary";
import { GENDERS, phrase, type Wording } from "../../../views/phrase";
import { isInChat, lastEditor } from "../../base/messages";
import { asPlayersRead, bodyOf, personAt, persons, readsAsGM } from "../../base/people";
import { Problem } from "../../base/problems";
import { calendar } from "../../base/world";
import { flag, number, oneOf, optional, text, texts } from "../../data/fields";
import { regimenFields } from "../../data/shared-fields";
import { eventsField, offersFor, tellTheSame } from "../../engine/cards/events";
import { type CardContext, cardFields, CardModel, type Edit } from "../../engine/cards/model";
import { momentField } from "../../engine/cards/moment";
import type { Revision } from "../../engine/cards/overtaken";
import { receiptOf } from "../../engine/saving/plan";
import { keepsSecret, knownEvents, knownStatuses } from "../../engine/secrets";
import { presentEntries } from "./entries";
import { applyReport, isUnfilled } from "./play";
import type { ReportMessage } from "./steps";
import { checkReportUndo } from "./undo";

const { ArrayField, SchemaField } = foundry.data.fields;

const REPORT_KINDS = ["time", "rest", "turn", "fight", "left", "breather", "restart"] as const;

const reportSchema = () => ({
  ...cardFields(),
  kind: oneOf(REPORT_KINDS, "time"),
  /** The world times that it covers. */
  from: number(),
  to: number(),
  moment: momentField(),
  /** The id of the fight whose end it tells. It is posted first, and waits for the fight to be deleted. */
  fight: text(),
  /** The uuids of those whom it was asked for, and how they rest. */
  actors: texts(),
  regimen: new SchemaField(regimenFields(), { required: true, nullable: true, initial: null }),
  /** For those of them who have a carer of their own. */
  regimens: new ArrayField(new SchemaField({ actor: text(), regimen: new SchemaField(regimenFields()) })),
  /** The uuid of every actor that it changed. Only the first few have an entry. */
  patients: texts(),
  entries: new ArrayField(
    new SchemaField({
      actor: text(),
      name: text(),
      gender: optional(GENDERS),
      /** Only the GM reads about NPCs. */
      secret: flag(),
      happenings: eventsField(),
      statuses: new ArrayField(oneOf(STATUSES, "out")),
      /** An NPC can have an open wound and no status. */
      hurt: flag(),
    }),
  ),
  unlisted: number(),
  /** The names of the actors that could not be processed. */
  failures: texts(),
  /** It has been undone, and its days have come off the clock. */
  rewound: flag(),
  /** False while the writer has work to do for it. */
  done: flag(true),
});

/** What time or a fight did to many actors. It is posted first, and filled in by the writer. */
export class ReportCard extends CardModel<ReturnType<typeof reportSchema>> {
  declare readonly parent: ReportMessage;

  static override defineSchema = reportSchema;

  override get template(): string {
    return "report";
  }

  override context(): CardContext {
    const entries = presentEntries(this.parent);
    const known = entries.map(({ actor, happenings, statuses, ...entry }) => ({
      ...entry,
      actor,
      body: bodyOf(actor),
      happenings: knownEvents(actor, happenings),
      statuses: knownStatuses(actor, statuses),
    }));
    const viewer = { isGM: readsAsGM(), mayRevise: this.mayRevise };
    const offers = (uuid: string): Offers => offersFor(personAt(uuid), this.undone);
    return Object.assign(reportCard({ ...this._source, entries: known }, calendar(), viewer, offers), {
      keepsSecret: entries.some(({ actor, happenings }) => keepsSecret(actor, happenings)),
    });
  }

  override get title(): Wording {
    return phrase(`BLESSURES.ReportKind.${this.kind}`);
  }

  override summary(edit: Edit): Wording[] {
    const facts = { ...this._source, ...edit };
    const known = (entry: ReportEntry) => ({ ...entry, happenings: knownEvents(entry.actor, entry.happenings) });
    return reportSummary({ ...facts, entries: asPlayersRead(() => facts.entries.map(known)) }, calendar(), bodyOf);
  }

  override get concerns(): string[] {
    return this.patients;
  }

  override get display(): "card" | "foundry" | "nothing" {
    return game.combats.has(this.fight) && !this.done ? "nothing" : super.display;
  }

  /** With no GM online, a player's client reports what the clock and the tracker do, to that player's own actors. */
  protected override mayBeGivenBy(player: User.Implementation): boolean {
    const { kind, actors, patients, entries, to, undone, done } = this;
    const named = [...actors, ...patients, ...entries.map(({ actor }) => actor)];
    // An actor may have been deleted since the report was done.
    const isOwn = (uuid: string): boolean => personAt(uuid)?.testUserPermission(player, "OWNER") ?? done;
    const isAutomatic = kind === "turn" || kind === "left" || kind === "time";
    return isAutomatic && !undone && (done || to <= game.time.worldTime) && named.every(isOwn);
  }

  /** Its author fills it in. */
  override mayAuthorChange(): boolean {
    return true;
  }

  /** One whose author or editor has been deleted is, since nobody can tell who that was. */
  override get isPresentable(): boolean {
    const { author } = this.parent;
    return (
      !author || !lastEditor(this.parent) || (!this.rejected && (author.isGM || this.archived || this.isAuthorised))
    );
  }

  protected override get whyNotRevisable(): string | null {
    return game.user.isGM ? null : "BLESSURES.Problem.notYourCard";
  }

  override get isRemembered(): boolean {
    return super.isRemembered && persons(this.patients.map(personAt)).every((actor) => receiptOf(this.parent, actor));
  }

  protected override check({ undone }: Edit): void {
    if (undone) checkReportUndo(this.parent);
    else if (this.undone) throw new Problem("BLESSURES.Problem.notACard");
  }

  override async undo(options?: Revision): Promise<void> {
    this.requireRevisable();
    // What the report has yet to do could not be taken back.
    if (!this.done) await this.untilSettled().catch(console.warn);
    await super.undo(options);
  }

  override revise<Given extends Edit>(edit: Given, options?: Revision): Promise<void> {
    return super.revise({ ...edit, done: false }, options);
  }

  override get hasWork(): boolean {
    return !this.done && !game.combats.has(this.fight);
  }

  override get isBegun(): boolean {
    return true;
  }

  protected override get isAwaited(): boolean {
    return this.hasWork && !isUnfilled(this.parent);
  }

  /** It can have thousands of actors to save. */
  protected override get patience(): number {
    return 120_000;
  }

  override async settle(): Promise<boolean> {
    await applyReport(this.parent);
    return true;
  }

  /** A rest goes on without an actor that it cannot save, and has only failed if it saved nobody or was an undo. */
  protected override requireSuccess(): void {
    if (!this.done && isInChat(this.parent)) throw new Problem("BLESSURES.Problem.notAppliedYet");
    if (this.undone || this.patients.length === 0 || this.failures.length === 0) super.requireSuccess();
  }

  override get correction(): object | null {
    const entries = this.done ? presentEntries(this.parent) : this._source.entries;
    return tellTheSame(entries, this._source.entries) && this.isSummarised({}) ? null : { entries };
  }
}

export type ReportData = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof reportSchema>>;
