/** The writer's work on a report. Each part finds what is left to do, so another client can take over at any point. */
import { type Entry, receiptAt, turnsDuring } from "../../../rules/ledger";
import { isNotable } from "../../../rules/state";
import { t } from "../../base/i18n";
import { everyoneInPlay } from "../../base/in-play";
import { gmIds, isInChat, paragraph } from "../../base/messages";
import { everyPerson, hasHistory, type Person, personAt, persons } from "../../base/people";
import { planStep, realLuck, receiptKey, receiptOf, type Write } from "../../engine/saving/plan";
import { saveAll } from "../../engine/saving/save";
import { isWrittenHere } from "../../engine/writing/writer";
import type { ReportData } from "./card";
import { dueDuring, forgetDueTimes, leaveOutOfClock } from "./due";
import { entriesOf, type ReportLine } from "./entries";
import { noteRestart } from "./set-back";
import { entriesFor, type Period, type ReportMessage, setClock } from "./steps";
import { undoReport } from "./undo";

interface ReportUpdate {
  system: Partial<ReportData>;
  whisper?: string[];
}

const SHOW_PROGRESS_FROM = 50;

function progressBar(size: number): ((pct: number) => void) | undefined {
  if (size < SHOW_PROGRESS_FROM) return undefined;
  const bar = ui.notifications?.info(t("BLESSURES.Report.working"), { progress: true, console: false });
  return (pct) => bar?.update({ pct });
}

/** A rest starts when the writer gets to it, so that two asked for at once follow each other. */
function spanOf(message: ReportMessage, named: Person[]): Period {
  const { kind, from, to } = message.system;
  if (kind !== "rest") return { kind, from, to };
  const begun = named.map((actor) => receiptOf(message, actor)?.details.step).find(Boolean);
  const start = begun?.now ?? game.time.worldTime;
  return { kind, from: start, to: start + to - from };
}

type Planner = (actor: Person) => Write | null;

/** Plans each actor's step once, since its dice are real. A carer's comes first: they may fall or get up on the way. */
function plannerFor(message: ReportMessage, span: Period): Planner {
  const [entryFor, planned] = [entriesFor(message, span), new Map<Person, Write | null>()];
  function withTurns({ step, ...label }: Entry, { system }: Person): Entry {
    const { passage } = step;
    const carer = personAt((passage?.type === "rest" ? passage.regimen : system.regimen).carer);
    if (!carer || !isWrittenHere(carer) || (passage?.type !== "rest" && passage?.type !== "wait"))
      return { ...label, step };
    const ledger = plan(carer)?.after ?? carer.system.ledger;
    const events = receiptAt(ledger, entryFor(carer).key)?.details.events ?? [];
    const turned = events.some(({ type }) => ["out", "back", "woke", "worsened"].includes(type));
    const turns = turned ? turnsDuring(ledger, entryFor(carer).key, carer.uuid) : [];
    return { ...label, step: turns.length > 0 ? { ...step, passage: { ...passage, turns } } : step };
  }
  function plan(actor: Person): Write | null {
    const entry = entryFor(actor);
    if (actor.system.receipt(entry.key) || entry.at <= actor.system.horizon) return null;
    if (planned.has(actor)) return planned.get(actor) ?? null;
    // Two people may tend each other.
    planned.set(actor, null);
    const write = planStep(actor, withTurns(entry, actor), null, realLuck);
    planned.set(actor, write);
    return write;
  }
  return plan;
}

/** Saves the step of each actor who lacks it, and gives those that could not be saved. */
async function play(
  message: ReportMessage,
  plan: Planner,
  actors: Person[],
  lines: Map<Person, ReportLine>,
): Promise<Person[]> {
  const failed: Person[] = [];
  const writes = actors.flatMap((actor): Write[] => {
    try {
      const write = plan(actor);
      if (!write) return [];
      if (!isWrittenHere(actor)) throw new Error(t("BLESSURES.Problem.newerData", { name: actor.displayName }));
      const key = receiptKey(message.id ?? "", actor.uuid);
      lines.set(actor, { actor, events: receiptAt(write.after, key)?.details.events ?? [] });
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
function othersFor({ author }: ReportMessage, span: Period): Person[] {
  const movesClock = span.kind === "time" || span.kind === "rest";
  const others = span.kind === "restart" ? everyoneInPlay().filter(hasHistory) : movesClock ? dueDuring(span) : [];
  return others.filter((actor) => isWrittenHere(actor) && (!author || actor.testUserPermission(author, "OWNER")));
}

/** What an earlier writer did before being cut off, or an earlier tick of the same report. */
function linesSoFar(message: ReportMessage, isFresh: boolean): Map<Person, ReportLine> {
  const known = isFresh ? persons(message.system.patients.map(personAt)) : everyPerson();
  const lines = known.flatMap((actor): [Person, ReportLine][] => {
    const receipt = Object.keys(actor.system.receipts).length > 0 && receiptOf(message, actor);
    return receipt ? [[actor, { actor, events: receipt.details.events }]] : [];
  });
  return new Map(lines);
}

async function playReport(message: ReportMessage, isFresh: boolean): Promise<ReportUpdate> {
  const named = persons(message.system.actors.map(personAt));
  const span = spanOf(message, named);
  if (span.kind === "restart") noteRestart();
  const lines = linesSoFar(message, isFresh);
  const plan = plannerFor(message, span);
  const failed = await play(message, plan, named, lines);
  // The clock does not move for a rest that nobody could take.
  const goesOn = span.kind !== "rest" || lines.size > 0;
  const others = goesOn ? othersFor(message, span).filter((actor) => !failed.includes(actor)) : [];
  failed.push(...(await play(message, plan, others, lines)));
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
  return { system, whisper: told.entries.every(({ secret }) => secret) ? gmIds() : [] };
}

/** The reports that this client has worked on and then could not fill in. */
const unfilled = new WeakSet<ReportMessage>();

export const isUnfilled = (message: ReportMessage): boolean => !message.system.done && unfilled.has(message);

/** `isFresh` says that this client has just posted or reopened the report, so nobody else has worked on it. */
export async function applyReport(message: ReportMessage, isFresh = false): Promise<void> {
  const { done, undone } = message.system;
  const isOurs = game.user.isGM || message.isAuthor;
  if (done || !isInChat(message) || !isOurs || message.system.hold) return;
  unfilled.delete(message);
  // Someone who could not be saved was left out of the clock, and this may be their second try.
  if (!isFresh && message.system.failures.length > 0) forgetDueTimes();
  const work: Promise<ReportUpdate> = undone
    ? undoReport(message).then((isUndone) => ({ system: { failed: !isUndone, failures: [], done: true } }))
    : playReport(message, isFresh);
  const { system, ...address } = await work.catch((error: unknown): ReportUpdate => {
    console.warn(error);
    return { system: { done: true, failed: true } };
  });
  const content = paragraph(message.system.summary(system));
  if (isInChat(message)) await message.update({ system, content, ...address }).catch(console.warn);
  if (!message.system.done) unfilled.add(message);
}
