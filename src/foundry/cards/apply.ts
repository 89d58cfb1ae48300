/** This is where a card becomes a wound: the writer brings each of its actors in line with it. */
import { receiptAt, refusalOf } from "../../rules";
import { isInChat, lastEditor, type ActionMessage } from "../documents/message";
import { moments } from "../world";
import { saveAllOrNone } from "../writing/save";
import { isBlocked, plan, realLuck, type LuckOf, type Planned } from "../writing/steps";
import { tokenUpdates } from "../writing/token-copies";
import { isWrittenHere } from "../writing/writer";
import { entryFor, holdOn, isUnsettled, partsOf, type Part, type Supposing } from "./state";
import { settleStock, stockUpdate } from "./stock";

export type PlannedPart = Planned & { part: Part };

export function refusalIn({ after, part }: PlannedPart) {
  const receipt = receiptAt(after, part.label.key);
  return receipt ? refusalOf(receipt) : null;
}

/** The writes that a card still needs. A healer's cost comes last, since it is only due if the healing is not refused. */
export function planCard(
  message: ActionMessage,
  luckOf: LuckOf,
  supposing: Supposing = {},
  includes: (part: Part) => boolean = () => true,
): PlannedPart[] {
  const momentOf = moments();
  const planned = (parts: Part[]): PlannedPart[] =>
    parts
      .filter((part) => isUnsettled(part) && includes(part))
      .map((part) => ({ ...plan(part.actor, entryFor(message, part), momentOf(part.actor), luckOf), part }));
  const parts = partsOf(message, supposing);
  const effects = planned(parts.filter(({ isCost }) => !isCost));
  if (!parts.some(({ isCost }) => isCost)) return effects;
  const cureRefused = effects.length > 0 ? effects.some(refusalIn) : undefined;
  return [...effects, ...planned(partsOf(message, { ...supposing, cureRefused }).filter(({ isCost }) => isCost))];
}

async function tryToApply(message: ActionMessage): Promise<boolean> {
  const writes = planCard(message, realLuck, {}, ({ actor }) => isWrittenHere(actor));
  // Whoever asked has checked this too, but another card may have come in between.
  const forced = message.system.forced && lastEditor(message)?.isGM;
  if (!forced && writes.some((write) => !write.part.isCost && isBlocked(write))) return false;
  const inTokens = writes.flatMap((write) => tokenUpdates(write, write.part.label.key));
  if (!(await saveAllOrNone(writes, () => settleStock(message)))) return false;
  for (const { copy, wounds } of inTokens) await copy.update({ system: { wounds } }, { diff: false });
  return true;
}

export const hasWorkLeft = (message: ActionMessage): boolean =>
  partsOf(message).some(isUnsettled) || stockUpdate(message) !== null;

/** All or nothing. A card that fails says so, and is left alone until someone tries again. */
export async function applyCard(message: ActionMessage): Promise<void> {
  if (!isInChat(message) || holdOn(message)) return;
  const { asked } = message.system;
  const applied = await tryToApply(message).catch(console.warn);
  const stillAsked = isInChat(message) && message.system.asked === asked;
  if (!applied && stillAsked && (game.user.isGM || message.isAuthor))
    await message.update({ system: { failed: true, approved: message.system.approved && lastEditor(message)?.isGM } });
}
