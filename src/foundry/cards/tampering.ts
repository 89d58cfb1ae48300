/** A card's author can edit it, and a card that a GM last edited is trusted. These two guards keep either from being abused. */
import { isAction, isInChat, lastEditor } from "../documents/message";
import { isAuthorised } from "./authority";
import { isHarmlessOrphan } from "./orphans";
import { asWriter } from "../writing/writer";

/** What the card's buttons write, and a player who is its writer. */
const AUTHORS_OWN = new Set(["undone", "asked", "approved", "failed"]);

const systemIn = (changes: object): object =>
  "system" in changes && typeof changes.system === "object" ? { ...changes.system } : {};

/** Runs before a GM's edit. An edit made by a module, or to reveal a roll, must not approve what a player wrote. */
export function limitVouching(message: ChatMessage.Implementation, changes: object): void {
  if (!isAction(message) || !game.user.isGM || lastEditor(message)?.isGM) return;
  const rejected = !("system" in changes) && !isAuthorised(message) && !isHarmlessOrphan(message);
  Object.assign(changes, { system: { approved: false, rejected, ...systemIn(changes) } });
}

/** After a player's edit. A roll that is given another outcome or another victim would count twice. */
export function rejectRewriting(message: ChatMessage.Implementation, changed: object): void {
  if (!isAction(message) || !game.user.isGM || lastEditor(message)?.isGM) return;
  if (Object.keys(systemIn(changed)).every((key) => AUTHORS_OWN.has(key))) return;
  asWriter(async () => isInChat(message) && message.update({ system: { rejected: true } }));
}
