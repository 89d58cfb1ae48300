/** What every client does once an actor has changed. */
import { floatWound } from "./canvas/floating-label";
import { settleRecentCards } from "./cards/settle";
import { redrawCards } from "./chat/render";
import { isPerson, type Person } from "./documents/actor";
import { isUpgrade } from "./documents/older-format";
import { callFollowers, hurts } from "./public/hooks";
import { mirrorSoon } from "./writing/mirror";

const lookAgain = foundry.utils.debounce(settleRecentCards, 0);

function announce(actor: Person, key: string): void {
  const receipt = actor.system.receipt(key);
  if (!receipt) return;
  if (receipt.undone)
    return void Hooks.callAll("blessures.undo", actor, [
      ...new Set(receipt.events.flatMap(({ wound }) => wound ?? [])),
    ]);
  for (const event of receipt.events) {
    callFollowers(actor, event);
    if (hurts(event)) floatWound(actor, event);
  }
}

export function onActorUpdated(actor: Actor.Implementation, changed: object, options: object, userId: string): void {
  if (!isPerson(actor) || !("system" in changed) || isUpgrade(options)) return;
  // Unlinked tokens inherit the change, and no hook fires for them.
  mirrorSoon([actor, ...actor.getDependentTokens().map((token) => token.actor)]);
  redrawCards(actor.uuid);
  const receipts: unknown = foundry.utils.getProperty(changed, "system.receipts");
  for (const key of Object.keys(receipts ?? {})) announce(actor, key);
  // The last write of a former writer can land after a newer one of ours.
  if (receipts && userId !== game.userId) lookAgain();
}
