import { derivedId, stepAt } from "../../rules";
import { latestCardTime } from "../cards/latest";
import type { Person } from "../documents/person";
import { createdAt, type ReportMessage } from "../documents/message";
import { setClock } from "../time/set-clock";
import { everyPerson, hasHistory, moments, personAt, persons } from "../world";
import { saveAll, saveAllOrNone } from "../writing/save";
import { plan, realLuck, type LuckOf, type Planned } from "../writing/steps";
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

/** Takes the days off the clock too, and then off every actor's dates. A clock that is behind makes nothing fall due. */
async function rewindClock(message: ReportMessage, at: number): Promise<boolean> {
  const { from, to } = message.system;
  if (game.time.worldTime >= to && !(await setClock(game.time.worldTime - (to - from)))) return false;
  const momentOf = moments();
  const writes = everyoneDated().flatMap((actor) => {
    const key = derivedId("rewind", message.id ?? "", actor.uuid);
    if (actor.system.receipt(key) || actor.system.horizon >= at) return [];
    const { fight, ...moment } = momentOf(actor);
    const before = { ...moment, now: to, fight: fight && { ...fight, began: fight.began + to - moment.now } };
    const step = stepAt(before, actor.system.patient, { passage: { type: "shift", seconds: from - to } });
    return plan(actor, { key, card: "", at, revision: 0, undone: false, answers: "", step }, null, realLuck);
  });
  return (await saveAll(writes)).length === 0;
}

async function tryToUndo(message: ReportMessage): Promise<boolean> {
  const { system } = message;
  const writes = planUndo(message, realLuck);
  if (!system.forced && writes.some(({ overtakenBy, editedSince }) => overtakenBy.length > 0 || editedSince))
    return false;
  if (!(await saveAllOrNone(writes))) return false;
  // The clock goes back, unless it has moved on since: that came later, and stays.
  const wasLived = isJump(system) && (system.kind !== "rest" || system.patients.length > 0);
  const rewinds = system.rewoundAt === null && wasLived && game.time.worldTime <= system.to;
  if (rewinds && !(await message.update({ system: { rewoundAt: latestCardTime() + 0.5 } }))) return false;
  const { rewoundAt } = message.system;
  return rewoundAt === null || rewindClock(message, rewoundAt);
}

export const undoReport = async (message: ReportMessage): Promise<object> => ({
  system: { failed: !(await tryToUndo(message)), failures: [], done: true },
});
