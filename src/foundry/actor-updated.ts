/** What every client does once an actor has changed. */
import { isGroup, type GameEvent, type Receipt } from "../rules";
import { floatWound } from "./canvas/floating-label";
import { checkCards } from "./cards/watch";
import { redrawCards } from "./chat/render";
import { hasChanged } from "./compat";
import { isPerson, type Person } from "./documents/person";
import { arrivalChanges } from "./documents/arrival";
import { isUpgrade } from "./documents/older-format";
import { placedTokens } from "./documents/on-the-map";
import { callFollowers, hurts } from "./public/hooks";
import { followCarersOf } from "./time/carers";
import { noteChanged } from "./time/due";
import { mirrorSoon } from "./writing/mirror";
import { asWriter, isWrittenHere } from "./writing/writer";
import { knownEvents, movesVeil } from "./secrets";

/** A receipt that was only played again has neither field in its update, and is no news. */
function announce(actor: Person, { undone, details }: Receipt, update: object): void {
  if (!("undone" in update) && !("revision" in update)) return;
  const isNew = "at" in update;
  if (undone && !isNew)
    Hooks.callAll("blessures.undo", actor, [...new Set(details.events.flatMap(({ wound }) => wound ?? []))]);
  // A card that is corrected or redone may tell of a wound that has healed since.
  const isCurrent = (event: GameEvent): boolean =>
    isNew || !hurts(event) || actor.system.wounds[event.wound ?? ""]?.state === "open";
  for (const event of undone ? [] : knownEvents(actor.uuid, details.events.filter(isCurrent))) {
    callFollowers(actor, event);
    if (hurts(event)) floatWound(actor, event);
  }
}

/** Unlinked tokens inherit a change, and no hook fires for them. */
const withTokens = (actor: unknown): unknown[] =>
  isPerson(actor) ? [actor, ...placedTokens(actor).map((token) => token.actor)] : [];

/** An effect can hide one of our icons, or change a rating on which healing depends. */
export function onEmbeddedChanged({ parent }: ActiveEffect.Implementation): void {
  noteChanged([parent]);
  mirrorSoon([parent]);
}

/** Defence buttons count what their actor holds and wears. */
export function onEquipmentChanged({ actor }: Item.Implementation): void {
  if (isPerson(actor)) redrawCards([actor.uuid]);
}

/** An adventure, or a compendium on v14, can replace an actor of the world instead of creating one. */
async function arriveByUpdate(actor: Person): Promise<void> {
  if (actor.system.exportedAt !== null && !actor.isToken && isWrittenHere(actor))
    await actor.update({ system: arrivalChanges(actor) });
}

export function onActorUpdated(actor: Actor.Implementation, changed: object, options: object): void {
  if (!isPerson(actor) || !hasChanged(changed, "system") || isUpgrade(options)) return;
  if (actor.system.exportedAt !== null) asWriter(() => arriveByUpdate(actor));
  const changedActors = withTokens(actor);
  noteChanged(changedActors);
  followCarersOf(changedActors);
  mirrorSoon(changedActors);
  const updates: unknown = foundry.utils.getProperty(changed, "system.receipts");
  const cards: string[] = [];
  for (const [key, update] of Object.entries(updates ?? {})) {
    const receipt = actor.system.receipt(key);
    if (!receipt || !isGroup(update)) continue;
    announce(actor, receipt, update);
    if (receipt.card) cards.push(receipt.card);
  }
  // Even a settled card offers the parts of its victim's body, for a correction.
  const reshaped = foundry.utils.getProperty(changed, "system.body") !== undefined;
  redrawCards(reshaped || movesVeil(actor, changed) ? undefined : [actor.uuid, ...cards]);
  checkCards(cards);
}
