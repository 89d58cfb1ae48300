/** Giving, looting, and taking either back. */
import { type Gift, giftsFrom, type GoodsMove, moveFor } from "../../../rules/goods";
import { LIMITS } from "../../../rules/limits";
import { giftSentence, goodsName } from "../../../views/chat/gift-card";
import { numberFrom } from "../../base/arguments";
import { isNewer, type Overridable, overrideFrom, patientFrom, requireOn } from "../../base/guards";
import { createdAt, gmIds } from "../../base/messages";
import { placedTokens } from "../../base/on-the-map";
import { isPerson, type Person, personAt } from "../../base/people";
import { Problem, Refused } from "../../base/problems";
import { coinName } from "../../base/settings";
import { isStock, type SystemItem } from "../../data/documents/item";
import { isCard } from "../../engine/cards/model";
import { Overtaken } from "../../engine/cards/overtaken";
import { addressOf, createCard, namesFor, speakerOf } from "../../engine/cards/post";
import {
  amountIn,
  type GiftMessage,
  giftOn,
  handoversOf,
  holdersAmong,
  isGift,
  isHelpless,
  isOpenToLoot,
  type Lot,
  mayGive,
  sidesOf,
} from "./holders";
import { stateOfGift } from "./move";

function requireLeave(giver: Person, receiver: Person): void {
  if (mayGive(game.user, giver, receiver)) return;
  const key = isHelpless(giver) && receiver.isOwner ? "BLESSURES.Goods.noLeave" : "BLESSURES.Problem.notOwner";
  throw new Problem(key, { name: giver.displayName });
}

function troubleWith({ from, to, available, quantity, trouble }: GoodsMove, subject: string): Problem {
  const nameOf = (uuid: string): string => personAt(uuid)?.displayName ?? "";
  if (trouble === "full") return new Problem("BLESSURES.Goods.full", { name: nameOf(to.uuid), max: LIMITS.coins });
  const data = { name: nameOf(from.uuid), goods: goodsName(subject, coinName()), available, quantity };
  return new Problem(available > 0 ? "BLESSURES.Goods.tooFew" : "BLESSURES.Goods.noneHeld", data);
}

/** What passes between two of the GM's own actors is the GM's business. */
function addressFor(people: Person[]) {
  const isPrivate = game.user.isGM && !people.some(({ hasPlayerOwner }) => hasPlayerOwner);
  return addressOf(people, people, { whisper: isPrivate ? gmIds() : [], blind: false });
}

function bearerOf({ name, actor, system }: SystemItem): Person {
  if (!system.isGoods) throw new Problem("BLESSURES.Goods.notGoods", { name });
  if (!actor) throw new Problem("BLESSURES.Goods.notHeld", { name });
  if (isNewer(system)) throw new Problem("BLESSURES.Problem.newerData", { name });
  return patientFrom(actor);
}

/** Moves goods to someone else: all of them, unless told how many. */
export async function give(
  lot: Lot,
  receiver: Person,
  count?: unknown,
  options: Overridable = {},
): Promise<GiftMessage> {
  const [giver, item] = isPerson(lot) ? [lot, null] : [bearerOf(lot), lot];
  // An empty stack is refused as having none, and not as a bad number.
  const quantity = count === undefined ? amountIn(lot) || 1 : numberFrom(count, "quantity");
  const override = overrideFrom(options);
  requireOn("belongings");
  const people = [giver, receiver].map(patientFrom);
  // An unlinked token has its base actor's id, and inherits what that one carries.
  if (giver.uuid === receiver.uuid || (giver.id === receiver.id && giver.isToken !== receiver.isToken))
    throw new Problem("BLESSURES.Goods.toOneself", { name: giver.displayName });
  requireLeave(giver, receiver);
  // Each of its tokens would have what a base actor is given.
  if (!receiver.isToken && placedTokens(receiver).some(({ actorLink }) => !actorLink) && !override)
    throw new Refused("sharedByTokens", receiver.displayName);
  const terms = { giver: giver.uuid, receiver: receiver.uuid, item: item?.id ?? "", quantity };
  const subject = item?.system.publicName ?? "";
  const gift: Gift = { ...terms, card: "", at: 0, tries: 0, undone: false };
  const move = moveFor(gift, holdersAmong(people));
  if (move?.trouble) throw troubleWith(move, subject);

  const { whisper, nameless } = addressFor(people);
  const looted = !giver.isOwner || isOpenToLoot(giver) || (giver.type === "npc" && isHelpless(giver));
  const system = { ...terms, subject, people: namesFor(people, nameless), looted };
  const speaker = speakerOf(looted ? receiver : giver, nameless);
  const message = await createCard(isGift, { type: "gift", speaker, system, whisper }, [
    giftSentence(system, coinName()),
  ]);
  await message.system.untilSettled();
  return message;
}

/** The cards that have since used or passed on what a gift brought, newest first. */
function laterCards(message: GiftMessage, { from, item }: GoodsMove) {
  const stock: unknown = personAt(from.uuid)?.items.get(item);
  const ids = [...giftsFrom(from, item), ...(isStock(stock) ? stock.system.spentOn : [])];
  const messages: ChatMessage.Implementation[] = ids.flatMap((id) => game.messages.get(id) ?? []);
  return messages
    .filter(isCard)
    .filter((card) => card !== message && !card.system.undone && createdAt(card) >= createdAt(message))
    .sort((a, b) => createdAt(b) - createdAt(a));
}

/** Throws unless the card can be undone, or redone, exactly. */
export function checkGift(message: GiftMessage, undone: boolean): void {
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

/** Throws if the goods are not where the card says, unless it is only waiting for someone. */
export function requireMoved(message: GiftMessage): void {
  const [state, { hold, failed, subject }] = [stateOfGift(message), message.system];
  if (state === "gone" && !hasArrived(message)) throw new Problem("BLESSURES.CardState.gone");
  if (state === "due" && hold === "forbidden") throw new Problem("BLESSURES.CardState.forbidden");
  if (state === "moving" && failed) throw new Problem("BLESSURES.Goods.stuck");
  if (state === "failed" || (state === "due" && failed)) throw new Problem("BLESSURES.Problem.writeFailed");
  // Someone else came first, between the check and the writer.
  const move = (state === "short" || state === "full") && moveFor(giftOn(message), holdersAmong(sidesOf(message)));
  if (move) throw troubleWith(move, subject);
}

/** The side that should have the goods has them, whatever has become of the other. */
function hasArrived({ id, system: { undone, giver, receiver, tries } }: GiftMessage): boolean {
  const taker = personAt(undone ? giver : receiver);
  const record = taker && handoversOf(taker).find(({ card }) => card === id);
  return record?.stage === "held" && !record.trouble && record.tries === tries;
}
