/** Cards tell what came of them, so they follow their actors: on every client's screen, and in what they store. */
import { isGroup } from "../../../rules/file";
import { hasChanged } from "../../base/compat";
import { createdAt, everyMessage } from "../../base/messages";
import { isPerson, type Person } from "../../base/people";
import { isUpgrade } from "../../data/documents/older-format";
import { redrawCards, redrawWaitingCards } from "./draw";
import { type Card, isCard } from "./model";
import { checkCards } from "./settle";

/** The horizon that each actor had when its cards were last drawn. */
const horizons = new WeakMap<Person, number>();

/** The cards from the oldest receipt that an update has touched, since what came after it has been played again. */
function cardsTouched({ system }: Person, changed: object): string[] {
  const keys = Object.keys(foundry.utils.getProperty(changed, "system.receipts") ?? {});
  const since = Math.min(...keys.map((key) => system.receipts[key]?.at ?? Infinity));
  return Object.values(system.receipts).flatMap(({ card, at }) => (card && at >= since ? card : []));
}

/** Whether an update may have revealed or hidden something that any earlier card tells of. */
function movesVeil({ system }: Person, changed: object): boolean {
  const wounds: object = foundry.utils.getProperty(changed, "system.wounds") ?? {};
  return Object.entries(wounds).some(
    ([id, fields]) =>
      system.wounds[id]?.secret && isGroup(fields) && ["secret", "revealed", "state"].some((key) => key in fields),
  );
}

function onActorUpdated(actor: Actor.Implementation, changed: object, options: object): void {
  if (!isPerson(actor) || !hasChanged(changed, "system") || isUpgrade(options)) return;
  const concerns = (card: Card): boolean => card.system.concerns.includes(actor.uuid);
  const touched = cardsTouched(actor, changed);
  checkCards(touched);
  redrawCards([actor.uuid, ...touched]);
  // Even a settled card offers the parts of its victim's body, for a correction.
  if (foundry.utils.hasProperty(changed, "system.body")) redrawCards(concerns);
  if (movesVeil(actor, changed)) {
    redrawCards(concerns);
    checkCards(everyMessage().flatMap((message) => (isCard(message) && concerns(message) && message.id) || []));
  }
  if (!foundry.utils.hasProperty(changed, "system.horizon")) return;
  const [was = 0, { horizon }] = [horizons.get(actor), actor.system];
  horizons.set(actor, horizon);
  if (horizon > was) redrawCards((card) => createdAt(card) > was && createdAt(card) <= horizon && concerns(card));
}

/** What decides who someone is on a card, by what name, and who has their buttons. */
const IDENTITY = ["name", "ownership", "hidden", "actorId", "actorLink"];

function onIdentityChanged(_document: unknown, changed: object): void {
  if (IDENTITY.some((field) => hasChanged(changed, field))) redrawCards();
}

export function listenToActors(): void {
  for (const hook of ["updateActor", "updateToken"] as const) Hooks.on(hook, onIdentityChanged);
  Hooks.on("updateActor", onActorUpdated);
  // The odds on a card count what its actors hold and wear.
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, ({ actor }: Item.Implementation) => actor && redrawCards([actor.uuid]));
  for (const hook of ["deleteActor", "deleteToken", "deleteScene", "deleteUser", "userConnected"] as const)
    Hooks.on(hook, () => redrawCards());
  for (const hook of ["createChatMessage", "updateWorldTime", "deleteCombat"] as const)
    Hooks.on(hook, redrawWaitingCards);
}
