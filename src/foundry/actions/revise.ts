/** Undo, redo, approval and correction all edit the card. The writer then brings its actors in line with it. */
import { corrected, HUMANOID, type Blow, type Correction } from "../../rules";
import { questionOf } from "../asks/question";
import { questionIdOf } from "../asks/replies";
import { answersNothing, isSuperseded } from "../cards/answers";
import { isPresentable } from "../cards/authority";
import { actionContent, reportContent } from "../cards/content";
import { Overtaken, requireExact, requireExactUndo, requireRemembered } from "../cards/obstacles";
import { awaitsApproval, isOutOfStock, partsOf, spentItem } from "../cards/state";
import { untilApplied } from "../cards/wait";
import { hasWorkLeft } from "../cards/apply";
import {
  isAction,
  isBlindAnswer,
  isCorrected,
  isGift,
  isReport,
  mayRevise,
  type ActionMessage,
  type Card,
  type GiftMessage,
  type ReportMessage,
} from "../documents/message";
import { isNewer, worldIsNewer } from "../documents/newer-format";
import { requireMovable, reviseGift } from "../goods/give";
import type { ActionData } from "../models/cards/action";
import { Problem } from "../problems";
import { activeRules } from "../settings";
import { personAt } from "../world";
import { receiptKey } from "../writing/steps";
import { locationFrom } from "./arguments";
import { patientFrom, requireGM } from "./guards";

export interface Revision {
  /** Undoes the later cards that stand in the way, instead of refusing. */
  withLater?: boolean;
}

export function requireOwnCard(message: Card): void {
  if (mayRevise(message)) return;
  const isOwn = message.isAuthor && isAction(message);
  if (isOwn && isBlindAnswer(message)) throw new Problem("BLESSURES.Problem.blindAnswer");
  throw new Problem(isOwn && isCorrected(message) ? "BLESSURES.Problem.gmHasRuled" : "BLESSURES.Problem.notYourCard");
}

function requireRevisable(message: Card): void {
  requireOwnCard(message);
  if (worldIsNewer()) throw new Problem("BLESSURES.Problem.newerWorld");
  if (isNewer(message.system)) throw new Problem("BLESSURES.CardState.newer");
  if (!isPresentable(message)) throw new Problem("BLESSURES.Problem.notACard");
  if (isAction(message)) for (const { actor } of partsOf(message)) patientFrom(actor);
  requireRemembered(message);
}

/** Whether this user could clear the way. Only a GM can pass over what cannot be undone, such as a deleted card. */
export const mayUndoLater = ({ later }: Overtaken): boolean =>
  game.user.isGM || (later.length > 0 && later.every((card) => card && mayRevise(card)));

/** Runs a check until no later card is in the way. True if something is left that the writer must pass over. */
async function clearTheWay(check: () => void, { withLater }: Revision): Promise<boolean> {
  try {
    check();
    return false;
  } catch (error) {
    if (!(error instanceof Overtaken) || !withLater || !mayUndoLater(error)) throw error;
    const newest = error.later.find((card) => card && !card.system.undone && (!isReport(card) || card.system.moment));
    if (!newest) return true;
    await undo(newest, { withLater });
    return clearTheWay(check, { withLater });
  }
}

async function edit(message: ActionMessage, changes: Partial<ActionData>, options: Revision): Promise<void> {
  const forced = await clearTheWay(() => requireExact(message, changes), options);
  // `asked` goes up because an update that changes nothing would reach no writer.
  const system = {
    ...changes,
    failed: false,
    asked: message.system.asked + 1,
    ...(game.user.isGM && { forced, rejected: false }),
  };
  const content = actionContent({ ...message.system._source, ...changes });
  if (!(await message.update({ system, content }))) throw new Problem("BLESSURES.Problem.notPosted");
  await untilApplied(message);
}

async function reopen(message: ReportMessage, undone: boolean, options: Revision): Promise<void> {
  if (!message.system.moment) throw new Problem("BLESSURES.Problem.format1");
  const forced = undone && (await clearTheWay(() => requireExactUndo(message), options));
  const content = reportContent({ ...message.system._source, undone });
  const system = { undone, forced, done: false, failed: false, asked: message.system.asked + 1 };
  if (!(await message.update({ system, content }))) throw new Problem("BLESSURES.Problem.notPosted");
  await untilApplied(message);
}

export async function undo(message: Card | GiftMessage, options: Revision = {}): Promise<void> {
  if (isGift(message)) {
    await clearTheWay(() => requireMovable(message, true), options);
    return reviseGift(message, true);
  }
  requireRevisable(message);
  const { undone, failed } = message.system;
  if (isAction(message)) {
    if (!undone || hasWorkLeft(message))
      await edit(message, { undone: true, ...(game.user.isGM && { locked: true }) }, options);
    return;
  }
  // What the report has yet to do could not be taken back.
  if (!message.system.done) await untilApplied(message).catch(console.warn);
  if (!undone || failed) await reopen(message, true, options);
}

function requireRedoable(message: ActionMessage): void {
  if (message.system.locked && !game.user.isGM) throw new Problem("BLESSURES.Problem.gmHasRuled");
  if (isSuperseded(message)) throw new Problem("BLESSURES.CardState.superseded");
  if (answersNothing(message)) throw new Problem("BLESSURES.Problem.attackUndone");
  const question = message.system.undone ? questionOf(game.messages.get(questionIdOf(message))) : null;
  const isSkipped = question?.asked.some(({ uuid, skipped }) => skipped && uuid === message.system.source);
  if (question?.closed || isSkipped) throw new Problem("BLESSURES.Ask.problem.closed");
  if (isOutOfStock(message))
    throw new Problem("BLESSURES.Problem.noneLeft", { name: spentItem(message)?.name ?? message.system.subject });
}

/** Applies a card that is waiting, that was undone, or that failed. */
export async function apply(message: ActionMessage | GiftMessage, options: Revision = {}): Promise<void> {
  if (isGift(message)) return reviseGift(message, false);
  requireRevisable(message);
  const { undone, failed } = message.system;
  if (!undone && !failed && !hasWorkLeft(message) && !awaitsApproval(message)) return;
  requireRedoable(message);
  // A correction stays the GM's, however often they undo and apply the card.
  const locked = message.system.revision !== 0;
  await edit(message, { undone: false, approved: game.user.isGM, ...(game.user.isGM && { locked }) }, options);
}

/** Asks once more for whatever a card asks for, be it to be applied or to be undone. */
export async function tryAgain(message: Card | GiftMessage, options: Revision = {}): Promise<void> {
  if (isReport(message)) {
    requireRevisable(message);
    return reopen(message, message.system.undone, options);
  }
  return message.system.undone ? undo(message, options) : apply(message, options);
}

/** A roll to oneself reaches no GM, who could then never approve it. */
export async function showToGM(message: ActionMessage): Promise<void> {
  requireRevisable(message);
  await message.update({ whisper: game.users.filter((user) => user.isGM || user.isSelf).map(({ id }) => id) });
}

/**
 * A blow that has landed is worked out again with the rules of its day. It moves to a part of the victim's present
 * body, which is the one that the card offers.
 */
function correctedOn({ id }: ActionMessage, uuid: string, blow: Blow, correction: Correction): Blow {
  const victim = personAt(uuid)?.system;
  const step = victim?.receipt(receiptKey(id ?? "", uuid))?.details.step;
  const bearer = victim ?? { body: HUMANOID };
  if (correction.location && correction.location !== blow.location) locationFrom(correction.location, [bearer]);
  return corrected(blow, correction, bearer, { ...(step?.rules ?? activeRules()), bodies: activeRules().bodies });
}

/** Drawn at random and not counted up, since two GMs can correct the same card at once. */
const newRevision = (): number => Math.ceil(Math.random() * 100_000);

const corrections = new WeakMap<ActionMessage, Promise<unknown>>();

/** `index` is the blow's place among the card's orders. Each correction waits for the last, so as to build on it. */
export function correct(...[message, ...rest]: Parameters<typeof correctNow>): Promise<void> {
  const done = Promise.allSettled([corrections.get(message)]).then(() => correctNow(message, ...rest));
  corrections.set(message, done);
  return done;
}

async function correctNow(
  message: ActionMessage,
  index: number,
  correction: Correction,
  options: Revision = {},
): Promise<void> {
  requireGM();
  requireRevisable(message);
  const { orders, undone, moment } = message.system.toObject();
  const { actor = "", order: blow } = orders[index] ?? {};
  if (blow?.type !== "wound") throw new Problem("BLESSURES.Problem.noBlow");
  if (undone) throw new Problem("BLESSURES.Problem.correctUndone");
  if (!moment && !awaitsApproval(message)) throw new Problem("BLESSURES.Problem.format1");
  const next = correctedOn(message, actor, blow, correction);
  if (correction.severed && !next.severed) throw new Problem("BLESSURES.Problem.cannotSever");
  Object.assign(blow, next);
  await edit(message, { orders, revision: newRevision(), locked: true }, options);
}
