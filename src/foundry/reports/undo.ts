import { countedUpTo, derivedId, endOf, stepAt, type Moment } from "../../rules";
import type { Person } from "../documents/person";
import { createdAt, type ReportMessage } from "../documents/message";
import { setClock } from "../time/set-clock";
import { everyPerson, hasHistory, moments, personAt, persons } from "../world";
import { saveAllOrNone } from "../writing/save";
import { isBlocked, justAfter, plan, realLuck, type LuckOf, type Planned } from "../writing/steps";
import { writerOf } from "../writing/writer";
import { entriesFor, isJump } from "./steps";

const everyoneDated = (): Person[] => everyPerson().filter((actor) => hasHistory(actor) && writerOf(actor));

/** Everyone lived the days of a jump, so everyone steps over them, also those to whom nothing happened. */
export function planUndo(message: ReportMessage, luckOf: LuckOf): Planned[] {
  const { system } = message;
  if (system.patients.length === 0 && system.kind === "rest") return [];
  const [entryFor, momentOf] = [entriesFor(message, system), moments()];
  const bystanders = isJump(system) ? everyoneDated().filter((actor) => actor.system.horizon < createdAt(message)) : [];
  return persons([...system.patients.map(personAt), ...bystanders]).flatMap((actor) => {
    const entry = { ...entryFor(actor), undone: true };
    return actor.system.receipt(entry.key)?.undone ? [] : plan(actor, entry, momentOf(actor), luckOf);
  });
}

/** Moves an actor's dates back with the clock, from the last step that they took before it went back. */
function planShift({ id, system: { to } }: ReportMessage, actor: Person, time: number, present: Moment): Planned[] {
  const { patient, receipts, horizon } = actor.system.ledger;
  const key = derivedId("rewind", id ?? "", actor.uuid);
  const last = receipts.findLast(({ details: { step } }) => step && endOf(step) > time);
  if (actor.system.receipt(key) || (!last && countedUpTo(patient, present.calendar) <= time)) return [];
  const { fight, now } = present;
  const moment = { ...present, now: to, fight: fight && { ...fight, began: fight.began + to - now } };
  const step = stepAt(moment, patient, { passage: { type: "shift", seconds: time - to } });
  const at = last?.at ?? justAfter(horizon);
  return [plan(actor, { key, card: "", at, revision: 0, undone: false, answers: "", step }, null, realLuck)];
}

/**
 * The clock goes back too, unless it has moved since: that came later, and stays. Whoever took some of the undone days
 * off the clock, we or a GM by hand, they must come off every actor's dates as well.
 */
async function rewind(message: ReportMessage): Promise<boolean> {
  const { from, to } = message.system;
  const setsClock = game.time.worldTime === to;
  if (setsClock && !(await setClock(from))) return false;
  if (game.time.worldTime >= to) return true;
  const [time, momentOf] = [setsClock ? from : Math.max(from, game.time.worldTime), moments()];
  if (await saveAllOrNone(everyoneDated().flatMap((actor) => planShift(message, actor, time, momentOf(actor)))))
    return true;
  if (setsClock) await setClock(to);
  return false;
}

async function tryToUndo(message: ReportMessage): Promise<boolean> {
  const { system } = message;
  const writes = planUndo(message, realLuck);
  if (!system.forced && writes.some(isBlocked)) return false;
  if (!(await saveAllOrNone(writes))) return false;
  const wasLived = isJump(system) && (system.kind !== "rest" || system.patients.length > 0);
  return !wasLived || rewind(message);
}

export const undoReport = async (message: ReportMessage): Promise<object> => ({
  system: { failed: !(await tryToUndo(message)), failures: [], done: true },
});
