/** What every client does once an actor has changed. */
import { floatWound } from "./canvas/floating-label";
import { redrawCards } from "./chat/render";
import { isPerson, type Person } from "./documents/actor";
import { callFollowers, hurts } from "./public/hooks";
import { mirrorSoon } from "./writing/mirror";

function announce(actor: Person, key: string): void {
  const receipt = actor.system.receipt(key);
  if (!receipt) return;
  if (receipt.undone)
    return void Hooks.callAll("blessures.undo", actor, [
      ...new Set(receipt.happenings.flatMap(({ wound }) => wound ?? [])),
    ]);
  for (const happening of receipt.happenings) {
    callFollowers(actor, happening);
    if (hurts(happening)) floatWound(actor, happening);
  }
}

export function onActorUpdated(actor: Actor.Implementation, changed: object): void {
  if (!isPerson(actor) || !("system" in changed)) return;
  mirrorSoon([actor]);
  redrawCards(actor.uuid);
  const receipts: unknown = foundry.utils.getProperty(changed, "system.receipts");
  for (const key of Object.keys(receipts ?? {})) announce(actor, key);
}
