import { countedUpTo } from "../../../rules/changes";
import { derivedId } from "../../../rules/derived-id";
import { endOf, type Ledger, stepAt } from "../../../rules/ledger";
import type { Moment } from "../../../rules/state";
import { createdAt, everyMessage } from "../../base/messages";
import { everyPerson, hasHistory, isPerson, ownData, type Person, personAt, persons } from "../../base/people";
import { moments } from "../../base/world";
import { areBlocked, requireExact } from "../../engine/cards/obstacles";
import {
  justAfter,
  type LuckOf,
  type Planned,
  planStep,
  previewLuck,
  realLuck,
  receiptOf,
} from "../../engine/saving/plan";
import { saveAllOrNone } from "../../engine/saving/save";
import { writerOf } from "../../engine/writing/writer";
import { entriesFor, isJump, isReport, type ReportMessage, setClock } from "./steps";

const everyoneDated = (): Person[] => everyPerson().filter((actor) => hasHistory(actor) && writerOf(actor));

/** The wounds that a base actor's receipt for this report has changed, and that a token of it only inherits. */
function inheritedFrom(message: ReportMessage, actor: Person): string[] {
  const base: unknown = actor.token?.baseActor;
  const changes = isPerson(base) && !receiptOf(message, actor) ? receiptOf(message, base)?.details.changes : [];
  return (changes ?? []).flatMap(({ part, id }) => (part === "wounds" ? id : []));
}

/** Everyone lived the days of a jump, so everyone steps over them, also those to whom nothing happened. */
function planUndo(message: ReportMessage, luckOf: LuckOf): Planned[] {
  const { system } = message;
  if (system.patients.length === 0 && system.kind === "rest") return [];
  const [entryFor, momentOf] = [entriesFor(message, system), moments()];
  const bystanders = isJump(system) ? everyoneDated().filter((actor) => actor.system.horizon < createdAt(message)) : [];
  return persons([...system.patients.map(personAt), ...bystanders]).flatMap((actor) => {
    const entry = { ...entryFor(actor), undone: true };
    if (actor.system.receipt(entry.key)?.undone) return [];
    // A token gets those wounds back with its base actor, unless it has since made them its own.
    const inherited = inheritedFrom(message, actor);
    const planned = planStep(actor, entry, momentOf(actor), luckOf, withoutWounds(actor.system.ledger, inherited));
    return { ...planned, editedSince: planned.editedSince || inherited.some((id) => id in ownData(actor, "wounds")) };
  });
}

function withoutWounds({ patient, ...ledger }: Ledger, ids: string[]): Ledger {
  const wounds = Object.fromEntries(Object.entries(patient.wounds).filter(([id]) => !ids.includes(id)));
  return { ...ledger, patient: { ...patient, wounds } };
}

export const checkReportUndo = (message: ReportMessage): void => requireExact(planUndo(message, previewLuck));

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
  return [planStep(actor, { key, card: "", at, revision: 0, undone: false, answers: "", step }, null, realLuck)];
}

/**
 * The clock goes back too, unless it has moved since: that came later, and stays. Whoever took some of the undone days
 * off the clock, we or a GM by hand, they must come off every actor's dates as well.
 */
async function setClockBack(message: ReportMessage): Promise<boolean> {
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

const wasLived = ({ system }: ReportMessage): boolean =>
  isJump(system) && (system.kind !== "rest" || system.patients.length > 0);

/** An earlier jump that was undone while this one stood has left its days on the clock. They come off now. */
function undoneJumpBefore(message: ReportMessage): ReportMessage | undefined {
  const earlier = everyMessage()
    .filter(isReport)
    .filter((one) => createdAt(one) < createdAt(message) && wasLived(one) && one.system.to === game.time.worldTime);
  const last = earlier.sort((a, b) => createdAt(a) - createdAt(b)).at(-1);
  return last?.system.undone && !last.system.failed && !last.system.archived && !last.system.rewound ? last : undefined;
}

async function rewindThrough(message: ReportMessage): Promise<boolean> {
  const movesClock = game.time.worldTime === message.system.to;
  if (!(await setClockBack(message))) return false;
  if (!movesClock) return true;
  await message.update({ system: { rewound: true } });
  const earlier = undoneJumpBefore(message);
  return !earlier || rewindThrough(earlier);
}

export async function undoReport(message: ReportMessage): Promise<boolean> {
  const writes = planUndo(message, realLuck);
  if (!message.system.forced && areBlocked(writes)) return false;
  return (await saveAllOrNone(writes)) && (!wasLived(message) || rewindThrough(message));
}
