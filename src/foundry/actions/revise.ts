/** Undo, redo, approval and correction all edit the card. Its actors' writers then bring them in line with it. */
import { canSever, isOvertaken, type Blow } from "../../rules";
import { partsOf } from "../cards/state";
import { untilSettled } from "../cards/until-settled";
import { isAction, isReport, mayRevise, type ActionMessage, type Card } from "../documents/message";
import { isNewer, worldIsNewer } from "../documents/newer-format";
import { Problem, Refused } from "../problems";
import { answerTo, questionOf } from "../cards/answers";
import { isPresentable } from "../cards/authority";
import { overrideFrom, patientFrom, requireGM, type Overridable } from "./guards";

function checkRevisable(message: Card, options: Overridable): void {
  if (!mayRevise(message)) throw new Problem("BLESSURES.Problem.notYourCard");
  if (worldIsNewer()) throw new Problem("BLESSURES.Problem.newerWorld");
  if (isNewer(message.system)) throw new Problem("BLESSURES.CardState.newer");
  if (!isPresentable(message)) throw new Problem("BLESSURES.Problem.notACard");
  const parts = partsOf(message);
  for (const { actor } of parts) if (isAction(message)) patientFrom(actor);
  if (parts.length > 0 && parts.every(({ standing }) => standing === "expired"))
    throw new Problem("BLESSURES.Problem.expired");
  const overtaken = parts.find(({ actor, key }) =>
    isOvertaken(actor.system.patient, actor.system.receipt(key)?.changes ?? []),
  );
  if (overtaken && !overrideFrom(options)) throw new Refused("overtaken", overtaken.actor.displayName);
}

export async function undo(message: Card, options: Overridable = {}): Promise<void> {
  checkRevisable(message, options);
  if (message.system.undone) return untilSettled(message);
  if (isReport(message)) {
    const { from, to } = message.system;
    // The clock goes back too, unless it has moved since: that came later, and stays.
    const rewinds = game.time.worldTime === to;
    await message.update({ system: { undone: true, skip: rewinds ? 0 : to - from } });
    if (rewinds && from < to && game.time.worldTime === to) await game.time.set(from);
  } else {
    await message.update({ system: { undone: true, ...(game.user.isGM && { rejected: false }) } });
  }
  await untilSettled(message);
}

/** Applies a card that is waiting, or that was undone. */
export async function apply(message: ActionMessage): Promise<void> {
  checkRevisable(message, {});
  const { answers, asked, source, undone } = message.system;
  const parts = partsOf(message);
  if (!undone && parts.every(({ standing }) => standing === "applied")) return;
  if (undone && answers && answerTo(questionOf(message), source).answer)
    throw new Problem("BLESSURES.CardState.superseded");
  const verdict = game.user.isGM ? { approved: true, rejected: false } : { approved: false };
  await message.update({ system: { ...verdict, undone: false, asked: asked + 1 } });
  await untilSettled(message);
}

export type Correction = Partial<Pick<Blow, "severity" | "location" | "damageType" | "severed">>;

export async function correct(
  message: ActionMessage,
  index: number,
  correction: Correction,
  options: Overridable = {},
): Promise<void> {
  requireGM();
  checkRevisable(message, options);
  const { orders, revision } = message.system.toObject();
  const blow = orders[index]?.order;
  if (blow?.type !== "wound") return;
  if (correction.severity) blow.margin = null;
  if (correction.location) blow.face = null;
  Object.assign(blow, correction);
  blow.severed &&= canSever(blow);
  await message.update({ system: { orders, revision: revision + 1 } });
  await untilSettled(message);
}
