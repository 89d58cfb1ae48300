/** The writer's work on a report. Each part finds what is left to do, so another client can take over at any point. */
import { isNotable, receiptAt } from "../../rules";
import { isAuthorised } from "../cards/authority";
import { reportContent } from "../cards/content";
import type { Person } from "../documents/person";
import { gmIds, isInChat, type ReportMessage } from "../documents/message";
import { isNewer } from "../documents/newer-format";
import { t } from "../i18n";
import { dueBy, forgetDueTimes, leaveOutOfClock } from "../time/due";
import { setClock } from "../time/set-clock";
import { everyPerson, hasHistory, personAt, persons } from "../world";
import { saveAll } from "../writing/save";
import { plan, realLuck, receiptOf, type Write } from "../writing/steps";
import { isWrittenHere } from "../writing/writer";
import { entriesOf, type Line } from "./entries";
import { entriesFor, type Span } from "./steps";
import { undoReport } from "./undo";

const SHOW_PROGRESS_FROM = 50;

function progressBar(size: number): ((pct: number) => void) | undefined {
  if (size < SHOW_PROGRESS_FROM) return undefined;
  const bar = ui.notifications?.info(t("BLESSURES.Report.working"), { progress: true, console: false });
  return (pct) => bar?.update({ pct });
}

/** A rest starts when the writer gets to it, so that two asked for at once follow each other. */
function spanOf(message: ReportMessage, named: Person[]): Span {
  const { kind, from, to } = message.system;
  if (kind !== "rest") return { kind, from, to };
  const begun = named.map((actor) => receiptOf(message, actor)?.details.step).find(Boolean);
  const start = begun?.now ?? game.time.worldTime;
  return { kind, from: start, to: start + to - from };
}

/** Saves the step of each actor who lacks it, and gives those that could not be saved. */
async function play(message: ReportMessage, span: Span, actors: Person[], lines: Map<Person, Line>): Promise<Person[]> {
  const entryFor = entriesFor(message, span);
  const failed: Person[] = [];
  const writes = actors.flatMap((actor): Write[] => {
    const entry = entryFor(actor);
    if (actor.system.receipt(entry.key) || entry.at <= actor.system.horizon) return [];
    try {
      if (!isWrittenHere(actor)) throw new Error(t("BLESSURES.Problem.newerData", { name: actor.displayName }));
      const write = plan(actor, entry, null, realLuck);
      lines.set(actor, { actor, events: receiptAt(write.after, entry.key)?.details.events ?? [] });
      return [write];
    } catch (error) {
      console.warn(error);
      failed.push(actor);
      return [];
    }
  });
  failed.push(...(await saveAll(writes, progressBar(writes.length))));
  for (const actor of failed) lines.delete(actor);
  return failed;
}

/** Those who are reached without being named. With no GM, a player's report reaches only their own. */
function othersFor({ author }: ReportMessage, { kind, to }: Span): Person[] {
  const others =
    kind === "restart" ? everyPerson().filter(hasHistory) : kind === "time" || kind === "rest" ? dueBy(to) : [];
  return others.filter((actor) => isWrittenHere(actor) && (!author || actor.testUserPermission(author, "OWNER")));
}

/** What an earlier writer did before being cut off, or an earlier tick of the same report. */
function linesSoFar(message: ReportMessage, isFresh: boolean): Map<Person, Line> {
  const known = isFresh ? persons(message.system.patients.map(personAt)) : everyPerson();
  const lines = known.flatMap((actor): [Person, Line][] => {
    const receipt = Object.keys(actor.system.receipts).length > 0 && receiptOf(message, actor);
    return receipt ? [[actor, { actor, events: receipt.details.events }]] : [];
  });
  return new Map(lines);
}

async function playReport(message: ReportMessage, isFresh: boolean): Promise<object> {
  const named = persons(message.system.actors.map(personAt));
  const span = spanOf(message, named);
  const lines = linesSoFar(message, isFresh);
  const failed = await play(message, span, named, lines);
  // The clock does not move for a rest that nobody could take.
  const goesOn = span.kind !== "rest" || lines.size > 0;
  const others = goesOn ? othersFor(message, span).filter((actor) => !failed.includes(actor)) : [];
  failed.push(...(await play(message, span, others, lines)));
  const lags = span.kind === "rest" && goesOn && game.time.worldTime < span.to;
  const clockFailed = lags && !(await setClock(span.to));
  leaveOutOfClock(failed);

  const listed = new Set(["rest", "fight", "breather"].includes(span.kind) ? named : []);
  const told = entriesOf(
    [...lines.values()].filter(({ actor, events }) => listed.has(actor) || events.some(isNotable)),
  );
  const system = {
    ...span,
    ...told,
    patients: [...lines.keys()].map(({ uuid }) => uuid),
    failures: failed.map(({ displayName }) => displayName),
    failed: failed.length > 0 || clockFailed || !goesOn,
    done: !message.system.undone,
  };
  const whisper = told.entries.every(({ secret }) => secret) ? gmIds() : [];
  return { system, whisper, content: reportContent({ ...system, undone: false }) };
}

/** The reports that this client has worked on and then could not fill in. */
const unfilled = new WeakSet<ReportMessage>();

export const isUnfilled = (message: ReportMessage): boolean => !message.system.done && unfilled.has(message);

/** `isFresh` says that this client has just posted or reopened the report, so nobody else has worked on it. */
export async function applyReport(message: ReportMessage, isFresh = false): Promise<void> {
  const { done, undone } = message.system;
  const isOurs = game.user.isGM || message.isAuthor;
  if (done || !isInChat(message) || !isOurs || isNewer(message.system) || !isAuthorised(message)) return;
  unfilled.delete(message);
  // Someone who could not be saved was left out of the clock, and this may be their second try.
  if (!isFresh && message.system.failures.length > 0) forgetDueTimes();
  const work = undone ? undoReport(message) : playReport(message, isFresh);
  const update = await work.catch((error: unknown) => {
    console.warn(error);
    return { system: { done: true, failed: true } };
  });
  if (isInChat(message)) await message.update(update).catch(console.warn);
  if (!message.system.done) unfilled.add(message);
}
