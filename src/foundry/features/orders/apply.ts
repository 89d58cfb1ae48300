/** This is where a card becomes a wound: the writer brings each of its actors in line with it. */
import { receiptAt, refusalOf, stepAt } from "../../../rules/ledger";
import type { Refusal } from "../../../rules/state";
import { patientFrom } from "../../base/guards";
import { messageOfKind } from "../../base/messages";
import { type Person, personAt } from "../../base/people";
import { Problem, Refused } from "../../base/problems";
import { moments } from "../../base/world";
import { momentsOn } from "../../engine/cards/moment";
import { areBlocked, requireExact } from "../../engine/cards/obstacles";
import { Overtaken } from "../../engine/cards/overtaken";
import { type LuckOf, type Planned, planStep, previewLuck, realLuck, receiptKey } from "../../engine/saving/plan";
import { saveAllOrNone } from "../../engine/saving/save";
import { tokenUpdates } from "../../engine/saving/token-copies";
import { isWrittenHere } from "../../engine/writing/writer";
import { answersTo, isSuperseded, questionBehind, questionIn } from "./answers";
import { settleWeapons } from "./disarm";
import { type ActionMessage, isAction } from "./message";
import { type ActionEdit, type Assignment, assignmentsOf, bearerIn, isUncast, isUnsettled } from "./state";
import { lacking, settleStock, stockChanges, supplyAt } from "./stock";

type PlannedTask = Planned & { task: Assignment };

function refusalIn({ after, task }: PlannedTask): Refusal | null {
  const receipt = receiptAt(after, task.label.key);
  return receipt ? refusalOf(receipt) : null;
}

const isUncastable = (planned: PlannedTask): boolean => refusalIn(planned) === "manaBurn";

/** The writes that a card still needs. A healer's cost comes last, since it is only due if the healing is not refused. */
function planCard(message: ActionMessage, luckOf: LuckOf, edit: ActionEdit, includes = (_actor: Person) => true) {
  const [momentOf, card] = [moments(), { ...message.system._source, ...edit }];
  const byPlayer = message.author?.isGM === false;
  const planned = (tasks: Assignment[]): PlannedTask[] =>
    tasks
      .filter((task) => isUnsettled(task) && includes(task.actor))
      .map((task) => {
        const { actor, label, orders } = task;
        const deed = { orders: foundry.utils.deepClone(orders), override: card.override, byPlayer };
        const step = stepAt(momentsOn(card.moment)(actor), actor.system.patient, deed);
        return { ...planStep(actor, { ...label, step }, momentOf(actor), luckOf), task };
      });
  const supposing = (more: ActionEdit): Assignment[] => assignmentsOf(message, { ...edit, ...more });
  const tasks = assignmentsOf(message, edit);
  const plans = planned(tasks.filter(({ isCost }) => !isCost));
  const cureRefused = plans.length > 0 ? plans.some(refusalIn) : undefined;
  if (tasks.some(({ isCost }) => isCost))
    plans.push(...planned(supposing({ cureRefused }).filter(({ isCost }) => isCost)));
  const caster = plans.find(({ actor }) => actor.uuid === card.source);
  if (!caster || isUncastable(caster) === isUncast(message)) return plans;
  return [
    caster,
    ...planned(supposing({ uncast: isUncastable(caster) }).filter(({ actor }) => actor !== caster.actor)),
  ];
}

/** Whoever asked has checked this too, but another card may have come in between. */
const isInTheWay = (message: ActionMessage, writes: PlannedTask[]): boolean =>
  (!message.system.forced && areBlocked(writes.filter(({ task }) => !task.isCost))) ||
  stockChanges(message).some(({ quantity }) => quantity < 0);

/** It failed because of another card, and not because a write was lost. */
export const wasCrossed = (message: ActionMessage): boolean =>
  message.system.hold === "failed" && isInTheWay(message, planCard(message, previewLuck, {}));

/** All or nothing. */
export async function applyAction(message: ActionMessage): Promise<boolean> {
  const writes = planCard(message, realLuck, {}, isWrittenHere);
  if (isInTheWay(message, writes)) return false;
  // The tokens go first: once their base actor is saved, the next writer would find nothing left to do.
  const follow = async (done: PlannedTask[]): Promise<void> => {
    for (const { copy, wounds } of done.flatMap((write) => tokenUpdates(write, write.task.label.key)))
      await copy.update({ system: { wounds } }, { diff: false });
  };
  await follow(writes);
  if (await saveAllOrNone(writes, async () => (await settleStock(message)) && settleWeapons(message))) return true;
  await follow(writes.map((write) => ({ ...write, before: write.after, after: write.actor.system.ledger })));
  return false;
}

/** The defences that an attack has drawn, if they hurt anyone, and the card by which it was applied afterwards. */
function hurtfulAnswers({ id, system }: ActionMessage): string[] {
  return [...system.challenges.map(({ target }) => target), system.source].flatMap((target) => {
    const cards = answersTo(id ?? "", target).flatMap(({ card, undone }) => (undone ? [] : card));
    return cards.filter((card) => {
      const step = personAt(target)?.system.receipt(receiptKey(card, target))?.details.step;
      const answer = messageOfKind(isAction, card)?.system;
      // One that this user may not read counts whatever it did, or the refusal would tell them.
      return target === system.source || answer?.isReadable === false || (answer ?? step)?.orders.length;
    });
  });
}

function checkUndo(message: ActionMessage): void {
  // A dose that was brewed can only be taken back while there is one.
  const spent = stockChanges(message, true).find(({ quantity }) => quantity < 0);
  if (spent) throw new Problem("BLESSURES.Surgeon.doseGone", { name: spent.name });
  const isStackLost = message.system.spends.some((item) => personAt(bearerIn(item)) && !supplyAt(item));
  if (isStackLost && !message.system.undone && lacking(message) === undefined)
    throw new Overtaken([], "BLESSURES.Later.stackLost");
}

function checkRedo(message: ActionMessage): void {
  const question = questionBehind(message);
  if (isSuperseded(message)) throw new Problem("BLESSURES.CardState.superseded");
  if (question && (question.undone || message.system.undone) && !question.takesAnswerFrom(message.system.source))
    throw new Problem(
      messageOfKind(isAction, questionIn(message.system.answers))
        ? "BLESSURES.Problem.attackUndone"
        : "BLESSURES.Ask.problem.closed",
    );
  const name = lacking(message);
  if (name !== undefined) throw new Problem("BLESSURES.Problem.noneLeft", { name });
}

/** Throws unless the card can be edited so, exactly. */
export function checkAction(message: ActionMessage, edit: ActionEdit): void {
  for (const { actor } of assignmentsOf(message)) patientFrom(actor);
  if (edit.undone) checkUndo(message);
  else if (!edit.orders) checkRedo(message);
  requireExactAction(message, edit);
}

export function requireExactAction(message: ActionMessage, edit: ActionEdit): void {
  const plans = planCard(message, previewLuck, edit);
  // Dice that have been thrown stand, even if the rules then refuse what came of them.
  for (const planned of message.isRoll ? plans.filter(isUncastable) : plans) {
    const refusal = refusalIn(planned);
    if (refusal) throw new Refused(refusal, planned.actor.displayName);
  }
  requireExact(plans, edit.undone ? hurtfulAnswers(message) : []);
}
