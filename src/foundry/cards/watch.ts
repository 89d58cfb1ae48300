/** What sets the writer to work on a card: it is posted, it is edited, or the last writer left it unfinished. */
import { hasChanged } from "../compat";
import {
  createdAt,
  everyMessage,
  isAction,
  isReport,
  messageOfKind,
  type ActionMessage,
  type Card,
} from "../documents/message";
import { applyReport } from "../reports/apply";
import { pause } from "../writing/queue";
import { asWriter, mayWrite } from "../writing/writer";
import { applyCard, hasWorkLeft } from "./apply";
import { partsOf } from "./state";
import { rejectRewriting } from "./tampering";

/** Dice So Nice never reports if its animation fails, or plays in a hidden tab. */
const DICE_TIMEOUT = 6000;

/** A card that nobody applied for longer than this waits for a click: it would come as a surprise. */
const RECENT = 10 * 60 * 1000;

const diceInTheAir = new Set<ActionMessage>();

function applySoon(message: Card): void {
  asWriter(async () => {
    if (isReport(message)) await applyReport(message);
    else if (!diceInTheAir.has(message)) await applyCard(message);
  });
}

async function waitForDice(message: ActionMessage): Promise<void> {
  if (!game.dice3d || !message.isRoll) return;
  diceInTheAir.add(message);
  // Dice So Nice hears of the message after us, and until then would say that there is nothing to wait for.
  await pause(0);
  await Promise.race([game.dice3d.waitFor3DAnimationByMessageID(message.id ?? ""), pause(DICE_TIMEOUT)]).catch(
    console.warn,
  );
  diceInTheAir.delete(message);
}

export async function onCardCreated(message: ChatMessage.Implementation): Promise<void> {
  if (!mayWrite()) return;
  if (isReport(message)) return applySoon(message);
  if (!isAction(message) || message.system.patients.length === 0) return;
  await waitForDice(message);
  applySoon(message);
}

export function onCardUpdated(message: ChatMessage.Implementation, changed: object): void {
  rejectRewriting(message, changed);
  // A hidden roll that is revealed no longer waits for the GM.
  if ((isAction(message) || isReport(message)) && (hasChanged(changed, "system") || "whisper" in changed))
    applySoon(message);
}

/** Playing a ledger again can void a later card, whose cost is then given back; or another writer's save can land late. */
export function checkCards(ids: string[]): void {
  for (const id of mayWrite() ? ids : []) {
    const message = messageOfKind(isAction, id);
    if (message && hasWorkLeft(message)) applySoon(message);
  }
}

export const isRecent = (message: ChatMessage.Implementation): boolean =>
  Date.now() - (message._stats.modifiedTime ?? createdAt(message)) < RECENT;

function isUnfinished(message: ChatMessage.Implementation): message is Card {
  if (isReport(message)) return !message.system.done;
  if (!isAction(message)) return false;
  if (isRecent(message)) return hasWorkLeft(message);
  return message.system.undone && partsOf(message).some(({ state }) => state === "undoing");
}

export function finishCards(): void {
  for (const message of everyMessage().filter(isUnfinished)) applySoon(message);
}
