/** What the GM does to a question once it is asked: rolls for the absent, skips them, or lifts its secret. */
import { takesPart } from "../../../rules/asks";
import type { Secrecy } from "../../../views/chat/ask-card";
import { isNewer, requireGM } from "../../base/guards";
import { gmIds, messageOfKind } from "../../base/messages";
import { type Person, personAt, persons } from "../../base/people";
import { attempt, Problem, Refused } from "../../base/problems";
import { batchesOf } from "../../base/queue";
import { usersToTell } from "../../engine/cards/post";
import { questionIn, triesOf } from "../orders/answers";
import { type ActionMessage, isAction } from "../orders/message";
import { answer } from "./answer";
import { type Addressee, askedCheck, type AskMessage, isAsk, type Question, questionOf, skipKey } from "./question";
import { rowFor } from "./standing";

async function edit(message: AskMessage, system: { secret?: Secrecy; skipped?: object }): Promise<void> {
  if (isNewer(message.system)) throw new Problem("BLESSURES.CardState.newer");
  if (!(await message.system.store(system, { diff: false }))) throw new Problem("BLESSURES.Problem.notPosted");
}

export async function skip(message: AskMessage, actor: Person, skipped = true): Promise<void> {
  requireGM();
  const [row, name] = [rowFor(askedCheck(message), actor), actor.displayName];
  if (!row) throw new Problem("BLESSURES.Ask.problem.notAsked", { name });
  if (skipped && row.standing) throw new Problem("BLESSURES.Ask.problem.answered", { name });
  await edit(message, { skipped: { [skipKey(actor.uuid)]: skipped } });
}

/** Whoever cannot roll at all is skipped. */
async function rollFor(actor: Person, message: Question["message"]): Promise<void> {
  const question = questionOf(message);
  if (!question || question.closed || rowFor(question, actor)?.state !== "waiting") return;
  if (isAsk(message) && !takesPart(actor.system.patient)) return skip(message, actor);
  try {
    await answer(actor, question);
  } catch (error) {
    if (error instanceof Refused && isAsk(message)) return skip(message, actor);
    // Their own player may have been quicker.
    const isDone = triesOf(message, actor.uuid).standing?.system.failed === false;
    if (!isDone) throw error;
  }
}

/** Several at a time, so that 3D dice fall together, and yet none waits long for its writer. */
const AT_ONCE = 10;

export async function rollForTheRest(message: Question["message"], only?: Person["type"]): Promise<void> {
  requireGM();
  const actors = persons(questionOf(message)?.addressees.map(({ uuid }) => personAt(uuid)) ?? []);
  const rolling = actors.filter(({ type }) => !only || type === only);
  for (const batch of batchesOf(rolling, AT_ONCE)) await Promise.all(batch.map((actor) => rollFor(actor, message)));
}

/** The answer of a hidden token goes to those who know of it, as if it had never been blind. */
async function unblind(reply: ActionMessage, { uuid, name }: Addressee): Promise<void> {
  const actor = personAt(uuid);
  const isHidden = actor?.isHidden ?? name === "";
  const whisper = !isHidden ? [] : actor ? usersToTell([actor], []).map(({ id }) => id) : gmIds();
  await reply.update({ whisper, blind: false, system: { unseen: isHidden ? [uuid] : [] } });
}

/** The checks whose rolls this GM has revealed. The card no longer says that they were secret. */
const revealed = new WeakSet<AskMessage>();

/** For a blind answer that was on its way when its check was revealed. */
export function revealLateAnswer(reply: ChatMessage.Implementation): void {
  if (!isAction(reply) || !reply.blind || !reply.system.veiled) return;
  const message = messageOfKind(isAsk, questionIn(reply.system.answers));
  if (!message || !revealed.has(message)) return;
  const addressee = askedCheck(message).addressees.find(({ uuid }) => uuid === reply.system.source);
  if (addressee) void attempt(() => unblind(reply, addressee));
}

/** Shows everyone the threshold and the rolls. Harm that waited behind a blind roll then lands. */
export async function revealRolls(message: AskMessage): Promise<void> {
  requireGM();
  const question = askedCheck(message);
  if (question.secret === "results") revealed.add(message);
  for (const addressee of question.secret === "results" ? question.addressees : []) {
    const { undone, standing } = triesOf(message, addressee.uuid);
    for (const reply of [...undone, standing]) if (reply?.blind) await unblind(reply, addressee);
  }
  await edit(message, { secret: "none" });
}

/** The answers whose harm stands, or whose undo has yet to land. */
export function harmfulReplies(message: AskMessage): ActionMessage[] {
  return message.system.concerns
    .map((uuid) => triesOf(message, uuid))
    .flatMap(({ standing, undone }) => undone.filter(({ system }) => system.hasWork).concat(standing ?? []))
    .filter(({ system }) => system.orders.length > 0 && personAt(system.source));
}
