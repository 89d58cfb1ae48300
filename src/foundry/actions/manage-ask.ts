/** What the GM does to a question once it is asked: rolls for the absent, skips them, lifts its secret or undoes it. */
import { isSame, takesPart } from "../../rules";
import { askSummary } from "../../views/chat/ask-card";
import { askedCheck, questionOf, skipKey, type Asked, type Question } from "../asks/question";
import { repliesTo, triesOf } from "../asks/replies";
import { rowOf } from "../asks/standing";
import { paragraph } from "../cards/content";
import { requireExact, requireRemembered } from "../cards/obstacles";
import { hasWorkLeft } from "../cards/apply";
import { usersToTell } from "../cards/unseen";
import { gmIds, isAsk, type ActionMessage, type AskMessage } from "../documents/message";
import { isNewer } from "../documents/newer-format";
import type { Person } from "../documents/person";
import { Problem, Refused } from "../problems";
import { personAt, persons } from "../world";
import { batchesOf } from "../writing/queue";
import { answer } from "./answer";
import { requireGM } from "./guards";
import { apply, requireOwnCard, undo, type Revision } from "./revise";

type Changes = Partial<Pick<AskMessage["system"]["_source"], "skipped" | "secret" | "undone" | "undid">>;

async function edit(message: AskMessage, system: Changes): Promise<void> {
  if (isNewer(message.system)) throw new Problem("BLESSURES.CardState.newer");
  const before = message.system.toObject();
  const after = { ...before, ...system, skipped: { ...before.skipped, ...system.skipped } };
  if (isSame(before, after)) return;
  const content = paragraph(askSummary(after));
  if (!(await message.update({ system, content }))) throw new Problem("BLESSURES.Problem.notPosted");
}

export async function skip(message: AskMessage, actor: Person, skipped = true): Promise<void> {
  requireGM();
  const question = askedCheck(message);
  const name = actor.displayName;
  if (!question.asked.some(({ uuid }) => uuid === actor.uuid))
    throw new Problem("BLESSURES.Ask.problem.notAsked", { name });
  if (skipped && triesOf(question, actor.uuid).standing) throw new Problem("BLESSURES.Ask.problem.answered", { name });
  await edit(message, { skipped: { [skipKey(actor.uuid)]: skipped } });
}

const isWaiting = (question: Question, { uuid }: Person): boolean =>
  !question.closed && question.asked.some((one) => one.uuid === uuid && rowOf(question, one).state === "waiting");

/** Whoever cannot roll at all is skipped. */
async function rollFor(actor: Person, message: Question["message"]): Promise<void> {
  const question = questionOf(message);
  if (!question || !isWaiting(question, actor)) return;
  if (isAsk(message) && !takesPart(actor.system.patient)) return skip(message, actor);
  try {
    await answer(actor, question);
  } catch (error) {
    if (error instanceof Refused && isAsk(message)) return skip(message, actor);
    // Their own player may have been quicker.
    const isDone = triesOf(question, actor.uuid).standing?.system.failed === false;
    if (!isDone) throw error;
  }
}

/** Several at a time, so that 3D dice fall together, and yet none waits long for its writer. */
const AT_ONCE = 10;

export async function rollForTheRest(
  message: Question["message"],
  includes: (actor: Person) => boolean,
): Promise<void> {
  requireGM();
  const actors = persons(questionOf(message)?.asked.map(({ uuid }) => personAt(uuid)) ?? []);
  for (const batch of batchesOf(actors.filter(includes), AT_ONCE))
    await Promise.all(batch.map((actor) => rollFor(actor, message)));
}

/** The answer of a hidden token goes to those who know of it, as if it had never been blind. */
async function unblind(reply: ActionMessage, { uuid, name }: Asked): Promise<void> {
  const actor = personAt(uuid);
  const isHidden = actor?.isHidden ?? name === "";
  const whisper = !isHidden ? [] : actor ? usersToTell([actor], []).map(({ id }) => id) : gmIds();
  await reply.update({ whisper, blind: false, system: { unseen: isHidden ? [uuid] : [] } });
}

/** Shows everyone the threshold and the rolls. Harm that waited behind a blind roll then lands. */
export async function reveal(message: AskMessage): Promise<void> {
  requireGM();
  const question = askedCheck(message);
  for (const asked of question.secret === "results" ? question.asked : []) {
    const { undone, standing } = triesOf(question, asked.uuid);
    for (const reply of [...undone, standing]) if (reply?.blind) await unblind(reply, asked);
  }
  await edit(message, { secret: "none" });
}

/** The answers whose harm stands, or whose undo has yet to land. */
export function harmfulReplies(message: AskMessage): ActionMessage[] {
  const question = askedCheck(message);
  return question.asked
    .map(({ uuid }) => triesOf(question, uuid))
    .flatMap(({ standing, undone }) => [...undone.filter(hasWorkLeft), ...(standing ? [standing] : [])])
    .filter(({ system }) => system.orders.length > 0 && personAt(system.source));
}

function requireAsker(message: AskMessage): void {
  if (!game.user.isGM && !message.isAuthor) throw new Problem("BLESSURES.Problem.notYourCard");
}

/** Takes the question back, and all the harm that came of it. Nothing is changed unless all of it can be. */
export async function withdraw(message: AskMessage, options: Revision = {}): Promise<void> {
  requireAsker(message);
  for (const reply of harmfulReplies(message)) {
    requireOwnCard(reply);
    requireRemembered(reply);
    if (!options.withLater) requireExact(reply, { undone: true });
  }
  const earlier = message.system.undone ? message.system.undid : [];
  const ids = harmfulReplies(message).map(({ id }) => id ?? "");
  // Closed first, so that nobody answers meanwhile. If this is cut off, the card still offers Undo.
  await edit(message, { undone: true, undid: [...new Set([...earlier, ...ids])] });
  for (const reply of harmfulReplies(message)) await undo(reply, options);
}

/** Asks again, with the answers that it had. */
export async function reopen(message: AskMessage, options: Revision = {}): Promise<void> {
  requireGM();
  if (!message.system.undone) return;
  const replies = repliesTo(message).filter(({ id }) => message.system.undid.includes(id ?? ""));
  for (const reply of replies) {
    requireRemembered(reply);
    if (!options.withLater) requireExact(reply, { undone: false, approved: true });
  }
  await edit(message, { undone: false, undid: [] });
  for (const reply of replies) await apply(reply, options);
}
