/** What the clock and the tracker do by themselves. It takes a report only if someone has something to read. */
import { jumpsBetweenTurns } from "../../../rules/changes";
import { isNotable, type Moment } from "../../../rules/state";
import { createdAt, isInChat, latestCardTime } from "../../base/messages";
import type { Person } from "../../base/people";
import {
  type LuckOf,
  planStep,
  previewLuck,
  quietEntry,
  realLuck,
  receiptOf,
  type Write,
} from "../../engine/saving/plan";
import { saveAll } from "../../engine/saving/save";
import { isSecret } from "./entries";
import { applyReport } from "./play";
import { postReport } from "./post";
import { isTick, type Period, type ReportMessage, stepOf } from "./steps";

/** The last report of ticks that this client posted. */
let gathering: ReportMessage | undefined;

/** More ticks join a report for as long as it ends the chat, and has room: one step for each actor, and one hour. */
function reportToJoin(span: Period, actors: Person[]): ReportMessage | undefined {
  const report = gathering;
  if (!report || span.kind !== "time") return undefined;
  const { system } = report;
  const isLast = isInChat(report) && createdAt(report) >= latestCardTime();
  const isOpen = system.done && !system.undone && !system.failed && span.from >= system.to;
  const hasRoom = !actors.some((actor) => receiptOf(report, actor));
  return isLast && isOpen && hasRoom && isTick({ ...span, from: system.from }) ? report : undefined;
}

const lastStep = ({ after }: Write) => after.receipts.at(-1)?.details;

export async function playPeriod(span: Period, actors: Person[], momentOf: (actor: Person) => Moment): Promise<void> {
  const played = (actor: Person, luckOf: LuckOf): Write =>
    planStep(actor, quietEntry(actor, stepOf(actor, momentOf(actor), span)), null, luckOf);
  // Whether there is news never depends on the dice: every roll is news.
  const newsOf = (actor: Person) => lastStep(played(actor, previewLuck))?.events.filter(isNotable) ?? [];
  let hasNews = false;
  const isPublic = actors.some((actor) => {
    const news = newsOf(actor);
    hasNews ||= news.length > 0;
    return news.length > 0 && !isSecret(actor, news);
  });
  if (!hasNews) {
    const writes = actors.map((actor) => played(actor, realLuck));
    // Leaving a fight, or a jump in one, is kept even if it changes nothing, as it would if an earlier card were corrected.
    const matters = (write: Write): boolean =>
      Boolean(lastStep(write)?.changes.length) ||
      (write.before.receipts.length > 0 &&
        (span.kind === "left" || jumpsBetweenTurns(write.before.patient, momentOf(write.actor), span.to - span.from)));
    await saveAll(writes.filter(matters));
    return;
  }

  const joined = reportToJoin(span, actors);
  await joined?.update({ system: { to: span.to, done: false } });
  const report =
    joined ?? (await postReport({ ...span, actors: span.kind === "time" ? [] : actors, momentOf, isPublic }));
  if (span.kind === "time") gathering = report;
  await applyReport(report, true);
}
