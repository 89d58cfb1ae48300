/** The hook on the chat roll: this is where a card becomes a wound. */
import { settle } from "../../rules";
import { createdAt, isAction, isCard, type Card } from "../documents/message";
import { moments } from "../world";
import { forSaving } from "../writing/circumstances";
import { asWriter, isWrittenHere, mayWrite } from "../writing/writer";
import { pause } from "../writing/queue";
import { saveAll, type Write } from "../writing/save";
import { rejectRewriting } from "./tampering";
import { holdOn, isUnsettled, partsOf } from "./state";
import { settleStock, stockUpdate } from "./stock";

/** Dice So Nice never reports if its animation fails, or plays in a hidden tab. */
const DICE_TIMEOUT = 6000;

/** A writer who arrives finishes what was cut off just before. An older card waits for someone to click it. */
const RECENT = 10 * 60 * 1000;

async function settleCard(message: Card): Promise<void> {
  if (!game.messages.has(message.id ?? "") || holdOn(message)) return;
  const momentOf = moments();
  const override = isAction(message) && message.system.override;
  const writes = partsOf(message).flatMap(({ actor, key, demand }): Write[] => {
    if (!isWrittenHere(actor)) return [];
    const before = actor.system.patient;
    const circumstances = { ...forSaving(actor, key, momentOf(actor)), override };
    const settled = settle(demand, before, actor.system.receipt(key), actor.system.horizon, circumstances);
    return settled ? [{ actor, before, after: settled.patient, receipt: [key, settled.receipt] }] : [];
  });
  await saveAll(writes);
  if (isAction(message)) await settleStock(message);
}

async function diceLanded({ id, isRoll }: ChatMessage.Implementation): Promise<void> {
  if (game.dice3d && isRoll)
    await Promise.race([game.dice3d.waitFor3DAnimationByMessageID(id ?? ""), pause(DICE_TIMEOUT)]);
}

export async function onCardCreated(message: ChatMessage.Implementation): Promise<void> {
  if (!isAction(message) || message.system.orders.length === 0 || !mayWrite()) return;
  await diceLanded(message).catch(console.warn);
  asWriter(() => settleCard(message));
}

export function onCardUpdated(message: ChatMessage.Implementation, changed: object): void {
  rejectRewriting(message, changed);
  // A hidden roll that is revealed no longer waits for the GM.
  if (isCard(message) && ("system" in changed || "whisper" in changed)) asWriter(() => settleCard(message));
}

export function settleRecentCards(): void {
  const messages: ChatMessage.Implementation[] = mayWrite() ? game.messages.contents : [];
  for (const message of messages.filter(isCard)) {
    const recent = Date.now() - (message._stats.modifiedTime ?? createdAt(message)) < RECENT;
    if (recent && (partsOf(message).some(isUnsettled) || (isAction(message) && stockUpdate(message))))
      asWriter(() => settleCard(message));
  }
}
