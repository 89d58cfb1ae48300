/** Giving, looting, and taking either back. */
import { giftsFrom, LIMITS, moveFor, type Gift, type GoodsMove } from "../../rules";
import { giftSentence, goodsName } from "../../views/chat/gift-card";
import { numberFrom } from "../actions/arguments";
import { patientFrom } from "../actions/guards";
import { paragraph } from "../cards/content";
import { Overtaken } from "../cards/obstacles";
import { addressOf } from "../cards/post";
import { isStock, type SystemItem } from "../documents/item";
import { createdAt, gmIds, isAction, isGift, mayRevise, type GiftMessage } from "../documents/message";
import { isNewer, worldIsNewer } from "../documents/newer-format";
import { tokenOf } from "../documents/on-the-map";
import type { Person } from "../documents/person";
import { t } from "../i18n";
import { Problem } from "../problems";
import { coinName } from "../settings";
import { personAt } from "../world";
import { until } from "../writing/until";
import { writerOf } from "../writing/writer";
import { isBeaten, isOpenToLoot, mayGive } from "./authority";
import { giftOn, holdersAmong, sidesOf } from "./holders";
import { giftAt, holdOnGift, stateOfGift } from "./settle";
import { asTrade } from "./trading";

const PATIENCE = 15_000;

function requireLeave(giver: Person, receiver: Person): void {
  if (mayGive(game.user, giver, receiver)) return;
  const name = giver.displayName;
  throw new Problem(isBeaten(giver) && receiver.isOwner ? "BLESSURES.Goods.noLeave" : "BLESSURES.Problem.notOwner", {
    name,
  });
}

function troubleWith({ from, to, available, quantity, trouble }: GoodsMove, subject: string): Problem {
  const nameOf = (uuid: string): string => personAt(uuid)?.displayName ?? "";
  if (trouble === "full") return new Problem("BLESSURES.Goods.full", { name: nameOf(to.uuid), max: LIMITS.coins });
  const data = { name: nameOf(from.uuid), goods: goodsName(subject, coinName()), available, quantity };
  return new Problem(available > 0 ? "BLESSURES.Goods.tooFew" : "BLESSURES.Goods.noneHeld", data);
}

/** Resolves once the goods have moved, or at once if the card has to wait for someone. */
async function untilMoved(message: GiftMessage): Promise<void> {
  const isOver = (): boolean => {
    const state = stateOfGift(message);
    if (state === "moving") return message.system.failed || !sidesOf(message).every(writerOf);
    return state !== "due" || !giftAt(message.id ?? "") || holdOnGift(message) !== null;
  };
  if (!(await until(isOver, PATIENCE))) throw new Problem("BLESSURES.Problem.notAppliedYet");
  const state = stateOfGift(message);
  if (state === "gone") throw new Problem("BLESSURES.CardState.gone");
  if (state === "due" && holdOnGift(message) === "forbidden") throw new Problem("BLESSURES.CardState.forbidden");
  if (state === "moving" && message.system.failed) throw new Problem("BLESSURES.Goods.stuck");
  if (state === "failed" || (state === "due" && message.system.failed))
    throw new Problem("BLESSURES.Problem.writeFailed");
  // Someone else came first, between the check and the writer.
  const move = (state === "short" || state === "full") && moveFor(giftOn(message), holdersAmong(sidesOf(message)));
  if (move) throw troubleWith(move, message.system.subject);
}

/** What passes between two of the GM's own actors is the GM's business. */
function addressFor(people: Person[]) {
  const isPrivate = game.user.isGM && !people.some(({ hasPlayerOwner }) => hasPlayerOwner);
  return addressOf(people, people, { whisper: isPrivate ? gmIds() : [], blind: false });
}

async function postGift(
  giver: Person,
  receiver: Person,
  item: SystemItem | null,
  quantity: number,
): Promise<GiftMessage> {
  const people = [giver, receiver].map(patientFrom);
  // An unlinked token has its base actor's id, and inherits what that one carries.
  if (giver.uuid === receiver.uuid || (giver.id === receiver.id && giver.isToken !== receiver.isToken))
    throw new Problem("BLESSURES.Goods.toOneself", { name: giver.displayName });
  requireLeave(giver, receiver);
  const terms = { giver: giver.uuid, receiver: receiver.uuid, item: item?.id ?? "", quantity };
  const subject = item?.name ?? "";
  const gift: Gift = { ...terms, card: "", at: 0, asked: 0, undone: false };
  const move = moveFor(gift, holdersAmong(people));
  if (move?.trouble) throw troubleWith(move, subject);

  const { whisper, nameless } = addressFor(people);
  const cast = people.map((actor) => ({ uuid: actor.uuid, name: nameless.includes(actor) ? "" : actor.displayName }));
  const looted = !giver.isOwner || isOpenToLoot(giver) || (giver.type === "npc" && isBeaten(giver));
  const system = { ...terms, subject, cast, looted };
  const actor = looted ? receiver : giver;
  const speaker = nameless.includes(actor)
    ? { alias: t("BLESSURES.Card.unseen") }
    : ChatMessage.implementation.getSpeaker({ actor, token: tokenOf(actor), alias: actor.displayName });
  const content = paragraph([giftSentence(system, coinName())]);
  const message = await asTrade(people, () =>
    ChatMessage.implementation.create({ type: "gift", speaker, content, system, whisper }, { chatBubble: false }),
  );
  if (!message || !isGift(message)) throw new Problem("BLESSURES.Problem.notPosted");
  await untilMoved(message);
  return message;
}

/** Moves an item to someone else: the whole stack, unless told how many. */
export async function give(item: SystemItem, receiver: Person, quantity?: unknown): Promise<GiftMessage> {
  const { name, actor, system } = item;
  if (!system.isGoods) throw new Problem("BLESSURES.Goods.notGoods", { name });
  if (!actor) throw new Problem("BLESSURES.Goods.notHeld", { name });
  if (isNewer(system)) throw new Problem("BLESSURES.Problem.newerData", { name });
  // An empty stack is refused as having none, and not as a bad number.
  const wanted = quantity === undefined ? system.count || 1 : numberFrom(quantity, "quantity");
  return postGift(patientFrom(actor), receiver, item, wanted);
}

export async function giveCoins(giver: Person, receiver: Person, quantity?: unknown): Promise<GiftMessage> {
  return postGift(
    giver,
    receiver,
    null,
    quantity === undefined ? giver.system.coins || 1 : numberFrom(quantity, "quantity"),
  );
}

/** The cards that have since used or passed on what a gift brought, newest first. */
function laterCards(message: GiftMessage, { from, item }: GoodsMove) {
  const stock: unknown = personAt(from.uuid)?.items.get(item);
  const ids = [...giftsFrom(from, item), ...(isStock(stock) ? stock.system.spentOn : [])];
  const messages: ChatMessage.Implementation[] = ids.flatMap((id) => game.messages.get(id) ?? []);
  return messages
    .filter((card) => isGift(card) || isAction(card))
    .filter((card) => card !== message && !card.system.undone && createdAt(card) >= createdAt(message))
    .sort((a, b) => createdAt(b) - createdAt(a));
}

/** Throws unless the card can be undone, or redone, exactly. */
export function requireMovable(message: GiftMessage, undone: boolean): void {
  if (!mayRevise(message)) throw new Problem("BLESSURES.Problem.notYourCard");
  if (worldIsNewer()) throw new Problem("BLESSURES.Problem.newerWorld");
  if (isNewer(message.system)) throw new Problem("BLESSURES.CardState.newer");
  if (!undone && message.system.locked && !game.user.isGM) throw new Problem("BLESSURES.Problem.gmHasRuled");
  const state = stateOfGift(message, undone);
  if (state === "gone") throw new Problem("BLESSURES.Goods.sideGone");
  if (state === "expired") throw new Problem("BLESSURES.Goods.expired");
  if (state === "given" || state === "undone" || state === "moving") return;
  const [giver, receiver] = sidesOf(message).map(patientFrom);
  if (!undone && giver && receiver) requireLeave(giver, receiver);
  const move = moveFor({ ...giftOn(message), undone }, holdersAmong(sidesOf(message)));
  if (!move) throw new Problem("BLESSURES.Problem.notACard");
  if (!move.trouble) return;
  const later = undone && move.trouble === "short" ? laterCards(message, move) : [];
  throw later.length > 0 ? new Overtaken(later) : troubleWith(move, message.system.subject);
}

/** Undoes or redoes a gift, or asks for it once more. */
export async function reviseGift(message: GiftMessage, undone: boolean): Promise<void> {
  requireMovable(message, undone);
  if (stateOfGift(message) === (undone ? "undone" : "given")) return;
  const ruling = game.user.isGM && { locked: undone, rejected: false };
  const system = { undone, failed: false, asked: message.system.asked + 1, ...ruling };
  const content = paragraph([giftSentence({ ...message.system._source, undone }, coinName())]);
  if (!(await asTrade(sidesOf(message), () => message.update({ system, content }))))
    throw new Problem("BLESSURES.Problem.notPosted");
  await untilMoved(message);
}
