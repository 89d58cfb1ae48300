/** What whoever asked for a card waits for. A write that fails rejects their call. */
import { isInChat, isReport, type ActionMessage, type Card, type ReportMessage } from "../documents/message";
import { Problem } from "../problems";
import { isUnfilled } from "../reports/apply";
import { personAt, persons } from "../world";
import { until, untilMirrored } from "../writing/until";
import { writerOf } from "../writing/writer";
import { holdOn, isUnsettled, partsOf } from "./state";
import { stockUpdate } from "./stock";

/** Longer than 3D dice can take. A report can have thousands of actors to save. */
const PATIENCE = { action: 15_000, report: 120_000 };

function isDone(message: ActionMessage): boolean {
  if (holdOn(message)) return true;
  const attended = partsOf(message).filter(({ actor }) => writerOf(actor));
  return !attended.some(isUnsettled) && !stockUpdate(message);
}

/** A rest goes on without an actor that it cannot save, and has only failed if it saved nobody or was an undo. */
const hasFailed = (message: Card): boolean =>
  message.system.failed && (!isReport(message) || message.system.undone || !isPartial(message));

const isPartial = ({ system }: ReportMessage): boolean => system.patients.length > 0 && system.failures.length > 0;

/** Resolves once wounds, icons and stock show a card, or at once if the card has to wait for someone. */
export async function untilApplied(message: Card): Promise<void> {
  const isOver = (): boolean => !isInChat(message) || (isReport(message) ? message.system.done : isDone(message));
  await until(() => isOver() || (isReport(message) && isUnfilled(message)), PATIENCE[message.type]);
  if (!isOver()) throw new Problem("BLESSURES.Problem.notAppliedYet");
  if (hasFailed(message)) throw new Problem("BLESSURES.Problem.writeFailed");
  await untilMirrored(persons(message.system.patients.map(personAt)));
}
