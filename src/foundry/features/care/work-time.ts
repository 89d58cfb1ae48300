/** Work that takes time says so on its card, and the GM may move the clock to its end. */
import { type Shift, waitBefore, workTime } from "../../../rules/reading";
import { duration } from "../../../views/naming";
import { requireGM } from "../../base/guards";
import { createdAt, everyMessage } from "../../base/messages";
import { personAt, persons } from "../../base/people";
import { Problem } from "../../base/problems";
import { calendar } from "../../base/world";
import { receiptOf } from "../../engine/saving/plan";
import { type ActionMessage, isAction } from "../orders/message";
import { setClock } from "../time/steps";

/** Under the rules of its day. Null for a card that takes no time. */
function shiftOf(message: ActionMessage): Shift | null {
  const { system } = message;
  const types = system.orders.map(({ order }) => order.type);
  if (system.undone || !types.some((type) => type === "heal" || type === "operate" || type === "brew")) return null;
  for (const actor of persons(system.orders.map(({ actor }) => personAt(actor)))) {
    const { step, events = [] } = receiptOf(message, actor)?.details ?? {};
    const seconds = step ? workTime(events, types.includes("heal"), step) : 0;
    if (step && seconds > 0) return { at: step.now, seconds };
  }
  return null;
}

function spanOf(message: ActionMessage): { wait: number; seconds: number; end: number } | null {
  const shift = shiftOf(message);
  if (!shift) return null;
  const earlier = everyMessage()
    .filter(isAction)
    .filter((card) => card.system.source === message.system.source && createdAt(card) < createdAt(message))
    .flatMap((card) => shiftOf(card) ?? []);
  const wait = waitBefore(shift, earlier);
  return { wait, seconds: shift.seconds, end: shift.at + wait + shift.seconds };
}

/** The cards whose button depends on the clock, by id, as they were last drawn. */
const drawn = new Map<string, { end: number; ahead: boolean }>();

export function workOn(message: ActionMessage) {
  const span = spanOf(message);
  if (!span) return null;
  const ahead = game.time.worldTime < span.end;
  drawn.set(message.id ?? "", { end: span.end, ahead });
  return { time: duration(span.seconds, calendar()), wait: span.wait > 0 && duration(span.wait, calendar()), ahead };
}

/** These wait on their healer's earlier cards, any of which may be undone, redone or deleted. */
export const workCardsAhead = (): string[] => [...drawn].filter(([, { ahead }]) => ahead).map(([id]) => id);

export const workCardsOutdated = (): string[] =>
  [...drawn].filter(([, { end, ahead }]) => ahead !== game.time.worldTime < end).map(([id]) => id);

/** To the end of the work, not by its length: two clicks, or two healers side by side, then count once. */
export async function passWorkTime(message: ActionMessage): Promise<void> {
  requireGM();
  const end = spanOf(message)?.end ?? -Infinity;
  if (game.time.worldTime < end && !(await setClock(end))) throw new Problem("BLESSURES.Surgeon.clockStuck");
}
