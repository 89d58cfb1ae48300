/** What sets the writer to work on a card: it is posted, it is edited, or the last writer left it unfinished. */
import { hasChanged } from "../../base/compat";
import { isNewer } from "../../base/guards";
import { createdAt, everyMessage, isInChat, messageOfKind, noteCardTime } from "../../base/messages";
import { isUpgrade } from "../../data/documents/older-format";
import type { Chore } from "../writing/upkeep";
import { asWriter, mayWrite } from "../writing/writer";
import { drawCard, redrawCards } from "./draw";
import { checkPlayersEdit, isRewritten, keepForgeryInert, noteRuling } from "./guard";
import { type Card, isCard } from "./model";

/** A card that nobody applied for longer than this waits for a click: it would come as a surprise. */
const RECENT = 10 * 60 * 1000;

/** What shows a message's dice being thrown. Each gives the promise of their landing, if it shows these. */
export const DICE_SHOWS: ((message: ChatMessage.Implementation) => Promise<unknown> | undefined)[] = [];

const diceInTheAir = new WeakSet<ChatMessage.Implementation>();

/** Its 3D dice have yet to land on this client, so nothing may tell of its outcome. */
export const isRolling = (message: ChatMessage.Implementation): boolean => diceInTheAir.has(message);

/** A player's edit of a card that the GM has ruled on would void that ruling. */
export const mayEdit = (card: Card): boolean =>
  isInChat(card) && (game.user.isGM || (card.isAuthor && !card.system.ruling));

/** A card that fails says so, and is left alone until someone tries again. `tries` is the try that has failed. */
export async function markFailed(card: Card, tries: number): Promise<void> {
  if (mayEdit(card) && card.system.tries === tries) await card.update({ system: { failed: true } });
}

/** Brings a card's actors in line with it, and then what it says in line with them. */
async function settle(card: Card): Promise<void> {
  if (!isInChat(card) || isRolling(card) || isRewritten(card) || isNewer(card.system)) return;
  const { hold, hasWork, tries } = card.system;
  if (!hold && hasWork && !(await card.system.settle().catch(console.warn))) await markFailed(card, tries);
  const correction = mayEdit(card) && card.system.correction;
  if (correction) await card.system.store(correction).catch(console.warn);
}

export const settleSoon = (card: Card): void => asWriter(() => settle(card));

async function onPosted(card: Card): Promise<void> {
  noteRuling(card);
  const shows = card.isRoll ? DICE_SHOWS.flatMap((show) => show(card) ?? []) : [];
  if (shows.length > 0) {
    diceInTheAir.add(card);
    await Promise.all(shows).catch(console.warn);
    diceInTheAir.delete(card);
    redrawCards([card.id ?? "", ...card.system.concerns]);
  }
  settleSoon(card);
}

function onEdited(card: Card, changed: object, options: object): void {
  if (isUpgrade(options)) return;
  checkPlayersEdit(card, changed);
  // A hidden roll that is revealed no longer waits for the GM.
  if (hasChanged(changed, "system") || "whisper" in changed) settleSoon(card);
}

/** The ids of the cards whose actors have changed under them. */
const toCheck = new Set<string>();

/** Playing a ledger again can void a later card or change what came of it, and another writer's save can land late. */
export function checkCards(ids: string[]): void {
  for (const id of mayWrite() ? ids : []) toCheck.add(id);
}

export const FOLLOW_CARDS: Chore = {
  async run() {
    const cards = [...toCheck].flatMap((id) => messageOfKind(isCard, id) ?? []);
    toCheck.clear();
    for (const card of cards) await settle(card);
  },
};

const isRecent = (card: Card): boolean => Date.now() - (card._stats.modifiedTime ?? createdAt(card)) < RECENT;

/** For a client that has become a writer. What has been begun is finished, however late. */
export function finishCards(): void {
  for (const card of mayWrite() ? everyMessage().filter(isCard) : []) {
    noteRuling(card);
    if ((isRecent(card) || card.system.isBegun) && card.system.hasWork) settleSoon(card);
  }
}

const onCard =
  <Rest extends unknown[]>(handle: (card: Card, ...rest: Rest) => unknown) =>
  (message: ChatMessage.Implementation, ...rest: Rest): void => {
    if (isCard(message)) handle(message, ...rest);
  };

export function listenToCards(): void {
  Hooks.on("createChatMessage", noteCardTime);
  Hooks.on("createChatMessage", onCard(onPosted));
  Hooks.on("preUpdateChatMessage", onCard(keepForgeryInert));
  Hooks.on("updateChatMessage", onCard(onEdited));
  Hooks.on("renderChatMessageHTML", onCard(drawCard));
}
