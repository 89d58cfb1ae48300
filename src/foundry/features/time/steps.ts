/** The step that a report asks of each actor. */
import type { Passage } from "../../../rules/changes";
import { type Entry, type Step, stepAt } from "../../../rules/ledger";
import type { Moment } from "../../../rules/state";
import { createdAt } from "../../base/messages";
import type { Person } from "../../base/people";
import { pause } from "../../base/queue";
import { calendar, moments } from "../../base/world";
import { momentsOn } from "../../engine/cards/moment";
import { afterEveryCard, receiptKey } from "../../engine/saving/plan";
import type { ReportData } from "./card";

export type ReportMessage = ChatMessage.OfType<"report">;

export const isReport = (message: ChatMessage.Implementation): message is ReportMessage => message.type === "report";

export type Period = Pick<ReportData, "kind" | "from" | "to">;

/** Less than an hour of the clock. Ticks are gathered in one report, and undoing it does not give the time back. */
export const isTick = ({ kind, from, to }: Period): boolean =>
  kind === "turn" || (kind === "time" && to - from < calendar().hour);

/** Days that the report put on the clock, and that undoing it takes back from everyone. */
export const isJump = (span: Period): boolean => span.to > span.from && !isTick(span);

/** `named` is false for someone who only lives through the report's time. */
function passageOf(span: Period, named: boolean, regimen?: ReportData["regimen"]): Passage {
  const { kind } = span;
  const seconds = span.to - span.from;
  if (kind === "rest" && named && regimen) return { type: "rest", seconds, regimen };
  if (kind === "fight" || kind === "left") return { type: "leaveFight" };
  if (kind === "breather") return { type: kind };
  if (kind === "restart") return { type: kind, clockWas: span.from };
  return { type: isTick(span) ? "tick" : "wait", seconds };
}

export function stepOf(
  actor: Person,
  moment: Moment,
  span: Period,
  named = true,
  regimen?: ReportData["regimen"],
): Step {
  const { now, fight } = moment;
  // The start of a fight is worked out from the clock, and time that passes in it has not moved it.
  const position = fight && { ...fight, began: fight.began + Math.min(0, span.from - now) };
  const passage = passageOf(span, named, regimen);
  return stepAt({ ...moment, now: Math.min(span.from, span.to), fight: position }, actor.system.patient, { passage });
}

export function entriesFor(message: ReportMessage, span: Period): (actor: Person) => Entry {
  const { moment, regimen, regimens, actors, undone } = message.system._source;
  const own = new Map(regimens.map((one) => [one.actor, one.regimen]));
  const [card, named] = [message.id ?? "", new Set(actors)];
  // A report of ticks stays open for later ones, so it has no one moment.
  const isOpen = span.kind === "time" && isTick(span);
  const momentOf = isOpen ? moments() : momentsOn(moment);
  return (actor) => ({
    card,
    undone,
    revision: 0,
    answers: "",
    key: receiptKey(card, actor.uuid),
    at: isOpen ? afterEveryCard(actor) : createdAt(message),
    step: stepOf(actor, momentOf(actor), span, named.has(actor.uuid), own.get(actor.uuid) ?? regimen),
  });
}

/** On a slow line, a calendar that ticks each second crosses about one try in two. */
const TRIES = 20;
let lastTarget: number | undefined;

/** Whether this client has just put the clock at that time itself. It answers once. */
export function wasSetHere(time: number): boolean {
  const isOurs = lastTarget === time;
  lastTarget = undefined;
  return isOurs;
}

/**
 * Foundry saves the clock as an absolute time, so a calendar's tick that crosses our write puts the old time back.
 * This watches for that, for a little more than one round trip, and sets the clock again. False if it will not hold.
 */
export async function setClock(target: number): Promise<boolean> {
  const start = game.time.worldTime;
  const holds = (): boolean => Math.abs(game.time.worldTime - target) < Math.abs(game.time.worldTime - start);
  for (let tries = 0; tries < TRIES; tries++) {
    const [sent, before] = [performance.now(), game.time.worldTime];
    lastTarget = target;
    await game.time.set(target).catch(console.warn);
    // The write was turned down. A tick that lands right behind it would have moved the clock.
    if (game.time.worldTime === before) return false;
    await pause(1.5 * (performance.now() - sent));
    if (holds()) return true;
    // At a random moment, so as not to stay in step with the calendar.
    await pause(Math.random() * 1000);
  }
  return false;
}
