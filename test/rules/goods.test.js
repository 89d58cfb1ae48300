import { describe, expect, test } from "vitest";
import { planAttempt } from "../../src/rules/fight/plan";
import { kindOf } from "../../src/rules/goods/holder";
import { LIMITS } from "../../src/rules/limits";
import { assess } from "../../src/rules/reading/assessment";
import { initiativeOf } from "../../src/rules/reading/fighter";
import { strainOf } from "../../src/rules/reading/movement";
import { sum } from "../../src/rules/rolls/modifier";
import { giftCard } from "../../src/views/chat/gift-card";
import { purseEntry } from "../../src/views/sheet/entry";
import { movementView } from "../../src/views/sheet/movement";
import { Market, stack } from "./market";
import { D20, newPatient, Table } from "./table";

const newMarket = () =>
  new Market({
    ann: {
      coins: 10,
      stacks: [stack("linen", "bandage", 6), { ...stack("blade", "sword", 1, false), personal: "worn" }],
    },
    bob: { stacks: [stack("rags", "bandage", 2)] },
    cid: {},
  });
const rows = (market, uuid) => market.holders.get(uuid).stacks.map(({ id, quantity }) => `${id} ${quantity}`);

describe("a gift", () => {
  test("stacks with its like, and leaves no empty row", () => {
    const market = newMarket();
    market.give("ann", "bob", "linen", 6);
    expect([rows(market, "ann"), rows(market, "bob")]).toEqual([["blade 1"], ["rags 8"]]);
  });

  test("arrives unworn, and comes back as it was", () => {
    const market = newMarket();
    const gift = market.give("ann", "cid", "blade", 1);
    expect(market.holders.get("cid").stacks).toMatchObject([{ kind: "sword", personal: "" }]);
    market.revise(gift, true).settle();
    expect([market.stackOf("ann", "blade").personal, rows(market, "cid")]).toEqual(["worn", []]);
  });

  test.each([
    [false, ["blade 1", "fresh 9"]],
    [true, ["blade 1", "fresh 3", "linen 6"]],
  ])("that is undone joins a newer stack, unless cards had drawn on its own: %s", (drawnOn, expected) => {
    const market = newMarket();
    market.stackOf("ann", "linen").drawnOn = drawnOn;
    const gift = market.give("ann", "cid", "linen", 6);
    market.holders.get("ann").stacks.push(stack("fresh", "bandage", 3));
    expect(rows(market.revise(gift, true).settle(), "ann")).toEqual(expected);
  });

  test("goes to the first of two who reach for it, and the second card stays inert", () => {
    const market = newMarket();
    const [first, second] = [market.post("ann", "bob", "blade", 1), market.post("ann", "cid", "blade", 1)];
    expect([first, second].map(market.settle().state)).toEqual(["given", "short"]);
    expect([first, second].map(market.revise(first, true).settle().state)).toEqual(["undone", "short"]);
  });

  test("that was passed on is only undone once it is back", () => {
    const market = newMarket();
    const first = market.give("ann", "cid", "", 10);
    const second = market.give("cid", "bob", "", 4);
    expect(market.revise(first, true).settle().state(first)).toBe("short");
    expect(market.goodsOf("cid")).toEqual({ coins: 6 });
    market.revise(second, true).settle().revise(first, true).settle();
    expect(market.goodsOf("ann").coins).toBe(10);
  });

  test("is undone by its records, whatever its card now says", () => {
    const market = newMarket();
    const gift = market.give("ann", "bob", "linen", 1);
    market.revise(Object.assign(gift, { quantity: 3 }), true).settle();
    expect(rows(market, "bob")).toEqual(["rags 2"]);
  });

  test.each([1, 2, 3, 4, 5])("comes back if its receiver is deleted after %i writes", (writes) => {
    const market = newMarket();
    market.post("ann", "cid", "linen", 6);
    market.settle(writes).holders.delete("cid");
    expect(market.settle().stackOf("ann", "linen").quantity).toBe(6);
  });

  test("comes back once if its receiver throws it away and is deleted before the giver has heard", () => {
    const market = newMarket();
    market.post("ann", "cid", "linen", 6);
    market.settle(5).holders.get("cid").stacks = [];
    market.holders.delete("cid");
    expect(market.settle().stackOf("ann", "linen").quantity).toBe(6);
  });

  test("does not overfill a purse or a stack", () => {
    const market = newMarket();
    market.holders.get("bob").coins = LIMITS.coins;
    market.stackOf("bob", "rags").quantity = LIMITS.quantity;
    expect(market.state(market.give("ann", "bob", "", 1))).toBe("full");
    market.give("ann", "bob", "linen", 1);
    expect(rows(market, "bob")).toHaveLength(2);
  });

  test("that is forgotten is not made again", () => {
    const market = new Market({ ann: { coins: 100 }, bob: {} });
    const gifts = Array.from({ length: 70 }, () => market.give("ann", "bob", "", 1));
    expect(market.holders.get("ann").handovers).toHaveLength(LIMITS.receipts);
    expect([market.state(gifts[9]), market.state(gifts[10])]).toEqual(["expired", "given"]);
    expect(market.revise(gifts[0], true).settle().goodsOf("bob")).toEqual({ coins: 70 });
  });

  test("is not made again to a token that has been reset", () => {
    const market = newMarket();
    const gift = market.give("ann", "cid", "", 4);
    Object.assign(market.holders.get("cid"), { coins: 0, handovers: [] });
    expect([market.settle().state(gift), market.goodsOf("ann").coins]).toEqual(["expired", 6]);
  });

  test("notes whether it took the row, which is what stands in the way of undoing a shot", () => {
    const market = newMarket();
    for (const quantity of [2, 4]) market.give("ann", "bob", "linen", quantity);
    expect(market.holders.get("ann").handovers.map(({ keepsRow }) => keepsRow)).toEqual([true, false]);
  });

  test("offers a redo only to whoever may still change it", () => {
    const facts = { giver: "", receiver: "", people: [], subject: "", quantity: 1, undone: true };
    const redo = (mayRevise) => giftCard(facts, { state: "undone", hold: null, mayRevise, isGM: false }, "").redo;
    expect([redo(false), redo(true)]).toEqual([undefined, true]);
  });
});

test("like items are alike whatever the order of their keys", () => {
  expect(kindOf({ a: 1, b: { c: 2, d: 3 } })).toBe(kindOf({ b: { d: 3, c: 2 }, a: 1 }));
  expect(kindOf({ a: 1 })).not.toBe(kindOf({ a: 2 }));
});

test("a signed number typed in a purse is a sum", () => {
  const read = (text) => purseEntry(text, 20, "fr");
  expect(["+5", " −20", "1 000"].map((text) => read(text).value)).toEqual([25, 0, 1000]);
  expect(read("-21").problem.key).toBe("BLESSURES.Goods.cannotAfford");
  expect(read("+1,5").problem.key).toBe("BLESSURES.Entry.integer");
});

const fighter = (more) => ({ uuid: "ann", name: "Ann", patient: newPatient(), threshold: null, equipped: [], ...more });

describe("a load", () => {
  const laden = (weight, more) => fighter({ load: { weight, carry: 25, shift: 75 }, ...more });
  const total = (who, action, rules = D20) => sum(planAttempt(who, { action }, rules).modifiers);

  test("over what one can carry costs 2 to dodge and to move, and forbids sprinting", () => {
    const { patient, load } = laden(26);
    expect(["dodge", "move", "parry"].map((action) => total(laden(26), action))).toEqual([3, 3, 5]);
    expect([total(laden(25), "dodge"), initiativeOf(patient, D20, load)]).toEqual([5, 3]);
    expect(assess(patient, D20, load)).toMatchObject({ canStand: true, loss: { run: 0, sprint: 100 } });
    const gaits = movementView(
      { walk: 8, run: 16, sprint: 24, jump: 2, carry: 25, shift: 75 },
      patient,
      D20,
      "overloaded",
    );
    expect(gaits.filter(({ why }) => why).map(({ id, why }) => [id, why.key])).toEqual([
      ["sprint", "BLESSURES.Load.overloaded"],
    ]);
  });

  test("over what one can shift forbids moving", () => {
    const refusal = (weight, action) => planAttempt(laden(weight), { action }, D20).refusal;
    expect([refusal(75, "move"), refusal(76, "move"), refusal(76, "dodge")]).toEqual([null, "pinned", null]);
  });

  test("counts wounds, and nothing in a game where it does not slow", () => {
    const { patient } = new Table(D20).hit("grave", "leftLeg");
    expect([strainOf(laden(20), D20), strainOf(laden(20, { patient }), D20)]).toEqual([null, "overloaded"]);
    expect(total(laden(99), "move", { ...D20, load: { slows: false, malus: -2 } })).toBe(5);
  });
});

test("a shot takes its ammunition, and none left refuses", () => {
  const bow = (ammunition, attack = 0) => ({ kind: "weapon", name: "Bow", attack, ranged: true, harm: {}, ammunition });
  const shot = (...equipped) => planAttempt(fighter({ equipped }), { action: "attack" }, D20);
  expect(shot(bow({ stack: "quiver", left: 1 }))).toMatchObject({ spends: "quiver", refusal: null });
  expect(shot(bow({ stack: "", left: 0 })).refusal).toBe("noAmmunition");
  expect(shot(bow(undefined))).toMatchObject({ spends: "", refusal: null });
  expect(shot(bow({ stack: "", left: 0 }, 2), bow({ stack: "bolts", left: 3 })).spends).toBe("bolts");
});
