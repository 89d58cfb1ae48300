/** What a gift's card says, and which of its buttons show. */
import type { GiftState } from "../../rules/goods";
import { type Phrase, phrase, type Wording } from "../phrase";
import type { Hold } from "./action-card";

interface GiftFacts {
  giver: string;
  receiver: string;
  people: { uuid: string; name: string }[];
  /** Blank for coins. */
  subject: string;
  quantity: number;
  looted: boolean;
  undone?: boolean;
}

/** How things stand for this viewer. */
interface GiftNow {
  state: GiftState;
  /** What keeps a move that is due from beginning, or one that has begun from ending. */
  hold: Hold | null;
  isGM: boolean;
  mayRevise: boolean;
}

/** `coin` is the GM's name for the money, and may be blank. */
export const goodsName = (subject: string, coin: string): Wording => subject || coin || phrase("BLESSURES.Goods.coins");

export function lotName(subject: string, quantity: number, coin: string): Wording {
  const name = goodsName(subject, coin);
  return subject && quantity === 1 ? name : phrase("BLESSURES.Goods.lot", { name, quantity });
}

export function giftSentence(facts: GiftFacts, coin: string): Phrase {
  const nameOf = (uuid: string): Wording =>
    facts.people.find((member) => member.uuid === uuid)?.name || phrase("BLESSURES.Card.unseen");
  const sentence = phrase(facts.looted ? "BLESSURES.Gift.takes" : "BLESSURES.Gift.gives", {
    giver: nameOf(facts.giver),
    receiver: nameOf(facts.receiver),
    lot: lotName(facts.subject, facts.quantity, coin),
  });
  return facts.undone ? phrase("BLESSURES.Gift.undone", { sentence }) : sentence;
}

export const giftTitle = ({ looted }: Pick<GiftFacts, "looted">): Phrase =>
  phrase(looted ? "BLESSURES.Gift.loot" : "BLESSURES.Gift.title");

function statusOf({ undone }: GiftFacts, { state, hold }: GiftNow): string | null {
  if (state === "given") return null;
  if (state === "moving") return hold === "failed" ? "BLESSURES.Gift.stuck" : "BLESSURES.Gift.moving";
  if (state === "short") return undone ? "BLESSURES.Gift.notReturned" : "BLESSURES.Gift.short";
  if (state === "full") return "BLESSURES.Gift.full";
  if (state !== "due") return `BLESSURES.CardState.${state}`;
  return `BLESSURES.CardState.${hold ?? (undone ? "undoing" : "pending")}`;
}

function buttonsOf({ undone }: GiftFacts, { state, hold, isGM, mayRevise }: GiftNow) {
  if (!mayRevise || hold === "newer" || state === "gone" || state === "expired") return {};
  const isSettled = state === "given" || state === "undone";
  const isWaiting = state === "due" && hold !== "failed" && !undone;
  return {
    apply: isWaiting && (isGM || hold !== "forbidden"),
    tryAgain: !isSettled && !isWaiting,
    redo: undone && state !== "moving",
    undo: !undone && (state === "given" || state === "due"),
  };
}

export function giftCard(facts: GiftFacts, now: GiftNow, coin: string) {
  return {
    live: true,
    state: now.state === "given" ? "applied" : now.state,
    title: giftTitle(facts),
    sentence: giftSentence({ ...facts, undone: false }, coin),
    status: statusOf(facts, now),
    ...buttonsOf(facts, now),
  };
}
