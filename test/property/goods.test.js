/** Coins and items are neither doubled nor lost, in whatever order people act and writes land. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { handoverOf, isBusy, parcelsOf } from "../../src/rules/goods/holder";
import { isInTransit } from "../../src/rules/goods/parcel";
import { Market, stack, tally } from "../rules/market";
import { checkHistories, TIMEOUT } from "./runs";

const newMarket = () =>
  new Market({
    ann: { coins: 10, stacks: [stack("a1", "bandage", 6), stack("a2", "sword", 1, false)] },
    bob: { coins: 3, stacks: [stack("b1", "bandage", 2), stack("b2", "potion", 3), stack("b3", "sword", 1, false)] },
    cid: { stacks: [stack("c1", "potion", 0)] },
    dot: { coins: 1 },
  });

const pick = (list, number) => list[number % list.length];
const anyone = (market, number) => pick([...market.holders.values()], number);

/** Each is played on the market, and gives the goods that it takes out of the world. */
const ACTS = {
  give(market, [a, b, c, d]) {
    const giver = anyone(market, a);
    const held = pick([...giver.stacks, null], c);
    const whole = held?.quantity ?? giver.coins;
    market.post(giver.uuid, anyone(market, b).uuid, held?.id ?? "", d % 2 ? Math.max(1, whole) : 1 + (d % 3));
  },
  undo(market, [a]) {
    if (market.cards.length > 0) market.revise(pick(market.cards, a), true);
  },
  redo(market, [a]) {
    if (market.cards.length > 0) market.revise(pick(market.cards, a), false);
  },
  /** One write of any writer's, after which that writer may never be heard of again. */
  write(market, [a]) {
    if (market.due.length > 0) market.save(pick(market.due, a));
  },
  cutOff: (market, [a]) => void market.settle(a % 8),
  fail(market, [a]) {
    if (market.retreats.length > 0) market.save(pick(market.retreats, a));
  },
  use(market, [a, b]) {
    const usable = anyone(market, a).stacks.filter(({ counted, quantity }) => counted && quantity > 0);
    const held = pick(usable, b);
    if (held) Object.assign(held, { quantity: held.quantity - 1, drawnOn: true });
    return held && [[held.kind, 1]];
  },
  deleteCard: (market, [a]) => void market.cards.splice(a % market.cards.length, 1),
};

/** What is deleted with an item or an actor is whatever the world then lacks, which must be no more than it held. */
const DELETIONS = {
  deleteItem(market, [a, b]) {
    const holder = anyone(market, a);
    const held = pick(holder.stacks, b);
    // A stack that is deleted as it is being packed counts as having had enough. Only a use could have made it short.
    const isShort = ({ stage, item, quantity }) => stage === "packing" && item === held.id && quantity > held.quantity;
    if (!held || holder.handovers.some(isShort)) return [];
    const takesBack = ({ handover }) => handover.other === holder.uuid || handover.stage === "returning";
    // So is one deleted as it is being filled: it is filled again, as if it had been deleted first.
    if (held.drawnOn && parcelsOf(market.holders).some(takesBack)) return [];
    holder.stacks = holder.stacks.filter((other) => other !== held);
    return [[held.kind, held.quantity]];
  },
  deleteActor(market, [a]) {
    const { uuid, stacks } = anyone(market, a);
    if (market.holders.size < 3 || (isBusy(uuid, market.holders) && stacks.some(({ drawnOn }) => drawnOn))) return [];
    // What had only just arrived goes back to its giver, as if the actor had been deleted first: even if it was thrown away.
    const isThrownAway = ({ handover: { stage, other, item, kind, quantity } }) =>
      stage === "sent" && other === uuid && item && (market.goodsOf(uuid)[kind] ?? 0) < quantity;
    const arrived = parcelsOf(market.holders).filter((parcel) => !isInTransit(parcel, market.holders));
    if (arrived.some(isThrownAway)) return [];
    const sent = parcelsOf(market.holders).filter(({ sender }) => sender.uuid === uuid);
    const own = Object.entries(market.goodsOf(uuid));
    market.holders.delete(uuid);
    return [...own, ...sent.map(({ handover }) => [handover.item ? handover.kind : "coins", handover.quantity])];
  },
};

const numbers = fc.tuple(fc.nat(999), fc.nat(999), fc.nat(999), fc.nat(999));
const LENGTH = 40;
const historiesOf = (weights) =>
  fc.array(
    fc.tuple(
      fc.oneof(...Object.entries(weights).map(([name, weight]) => ({ weight, arbitrary: fc.constant(name) }))),
      numbers,
    ),
    { maxLength: 2 * LENGTH, size: "max" },
  );

const USUAL = { give: 5, undo: 3, redo: 2, write: 8, cutOff: 6, fail: 2 };
const less = (total, lots) => tally([...Object.entries(total), ...lots.map(([kind, quantity]) => [kind, -quantity])]);
const noneBelowZero = (total) => Object.values(total).every((quantity) => quantity >= 0);

test("coins and items are conserved after every write", { timeout: TIMEOUT }, () => {
  const histories = historiesOf({ ...USUAL, use: 1, deleteCard: 1, deleteItem: 1, deleteActor: 1 });
  checkHistories(histories, LENGTH / 4, (history) => {
    const market = newMarket();
    let total = market.total;
    for (const [name, choices] of history) {
      if (name in DELETIONS) {
        const most = tally(DELETIONS[name](market, choices));
        const lost = less(total, Object.entries(market.total));
        expect(noneBelowZero(lost) && noneBelowZero(less(most, Object.entries(lost)))).toBe(true);
        total = market.total;
      } else total = less(total, ACTS[name](market, choices) ?? []);
      expect(market.total).toEqual(total);
    }
    // Once the writers are done, all of it is on someone's sheet.
    market.settle();
    expect([market.total, parcelsOf(market.holders)]).toEqual([total, []]);
    for (const uuid of market.holders.keys()) expect(noneBelowZero(market.goodsOf(uuid))).toBe(true);
  });
});

test("everyone ends with exactly what the gifts that stand have brought and taken", { timeout: TIMEOUT }, () => {
  checkHistories(historiesOf(USUAL), LENGTH, (history) => {
    const [market, start] = [newMarket(), newMarket()];
    for (const [name, choices] of history) ACTS[name](market, choices);
    market.settle();
    const lots = new Map([...start.holders.keys()].map((uuid) => [uuid, Object.entries(start.goodsOf(uuid))]));
    for (const gift of market.cards) {
      const state = market.state(gift);
      expect(["due", "moving"]).not.toContain(state);
      // An undo that was refused leaves the gift standing.
      if (state !== "given" && !(gift.undone && (state === "short" || state === "failed"))) continue;
      const kind = gift.item ? handoverOf(market.holders.get(gift.giver), gift.card).kind : "coins";
      lots.get(gift.giver).push([kind, -gift.quantity]);
      lots.get(gift.receiver).push([kind, gift.quantity]);
    }
    for (const [uuid, own] of lots) expect(market.goodsOf(uuid)).toEqual(tally(own));
  });
});
