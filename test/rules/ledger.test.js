import { describe, expect, test } from "vitest";
import { derivedId } from "../../src/rules/derived-id";
import { patchOf, rulesFromPatch } from "../../src/rules/ledger/rules-patch";
import { LIMITS } from "../../src/rules/limits";
import { isSame } from "../../src/rules/same";
import { CAST, FIRST_AID, Game, PEG, POTION, timeToLive } from "./game";
import { blow, CARE, D20, DAY, HOUR, MINUTE, TWO_D5, variant } from "./table";

describe("a card", () => {
  test("is applied once, undone once, and can be applied again", () => {
    const game = new Game();
    const card = game.hit("critical", "head");
    const [applied, undone] = [game.ledger, { ...card, undone: true }];
    expect([game.stateOf(card), game.apply(card).ledger]).toEqual(["applied", applied]);
    expect([game.stateOf(undone), game.apply(undone).stateOf(undone)]).toEqual(["undoing", "undone"]);
    expect([game.statuses, game.marks, game.stateOf(card)]).toEqual([[], [], "pending"]);
    expect(game.apply(card).patient).toEqual(applied.patient);
  });

  test("opens the same wound on every client, and another card another", () => {
    const [tab, otherTab] = [new Game(), new Game()];
    expect(otherTab.apply(tab.post(blow("light"), blow("light"))).patient).toEqual(tab.patient);
    const ids = Array.from({ length: 5000 }, (_, index) => derivedId("card", index));
    expect(new Set(ids).size).toBe(5000);
    expect(ids.join("")).toMatch(/^[A-Za-z0-9]{80000}$/);
  });

  test("that is refused keeps its reason and changes nothing", () => {
    const game = new Game();
    const card = game.post(blow("light"), POTION);
    expect([game.refusal(card), game.receipt(card).details.changes, game.severities]).toEqual([
      "nothingToTreat",
      [],
      [],
    ]);
  });

  test("undone before it was applied does nothing", () => {
    const game = new Game();
    expect(game.undo(game.card({ orders: [blow("light")] })).ledger.receipts).toEqual([]);
  });

  test("applied late counts as of when it was made", () => {
    const game = new Game().playTo(1, 1);
    const [first, minor] = [game.card({ orders: [CAST] }), game.card({ orders: [blow("minor")] })];
    const fourth = game.playTo(4, 1).card({ orders: [CAST] });
    game.apply(fourth).apply(first).apply(minor);
    expect([game.patient.casting.streak, game.patient.casting.count, game.severities]).toEqual([1, 2, []]);
  });

  test("made on a clock that has yet to hear of a rest comes after that rest", () => {
    const game = new Game();
    game.rest(7);
    game.now = 0;
    const card = game.card({ orders: [blow("critical", "chest")] });
    game.now = 7 * DAY;
    expect(timeToLive(game.apply(card))).toBe(10 * MINUTE);
  });

  test("is played again under the rules and the ratings of its day", () => {
    const game = Object.assign(new Game(), { faces: [4] });
    const [first] = [game.hit("grave", "leftArm"), game.hit("light", "leftLeg")];
    game.wait(3 * DAY);
    game.ledger = { ...game.ledger, patient: { ...game.patient, ratings: { ...game.patient.ratings, vigour: 0 } } };
    expect(game.useRules(TWO_D5).undo(first).severities).toEqual([]);
  });

  test("asks modules about its wound once, and again only if it is redone", () => {
    let asked = 0;
    const game = Object.assign(new Game(), { allows: ({ location }) => ++asked && location !== "head" });
    const [first] = [game.hit("light", "chest"), game.hit("light", "head"), game.hit("light", "leftLeg")];
    expect([game.undo(first).severities, asked]).toEqual([["light"], 3]);
    expect([game.apply(first).severities, asked]).toEqual([["light", "light"], 4]);
  });
});

describe("a correction", () => {
  test("replaces what the card did", () => {
    const game = new Game();
    const card = game.correct(game.hit("critical", "head"), { severity: "light", location: "leftLeg" });
    expect([game.statuses, game.marks]).toEqual([["light", "limping"], []]);
    expect(game.undo(card).severities).toEqual([]);
  });

  test("of the damage type leaves a healed wound healed", () => {
    const game = new Game();
    const card = game.hit("grave", "leftLeg");
    game.rest(2, CARE);
    game.correct(card, { damageType: "slashing" });
    expect(Object.values(game.patient.wounds)).toMatchObject([{ state: "healed", damageType: "slashing" }]);
  });

  test("that severs a limb after first aid leaves it stable, and later ones leave its peg", () => {
    const game = new Game();
    const card = game.hit("critical", "leftLeg");
    game.post(FIRST_AID);
    const severed = game.correct(card, { severed: true });
    game.post(PEG);
    game.correct(severed, { damageType: "slashing", location: "rightLeg" });
    expect(game.statuses).not.toContain("dying");
    expect(game.marks).toMatchObject([{ kind: "severed", location: "rightLeg", prosthesis: "Peg" }]);
  });

  test("in round 4 keeps the timers and the spell of round 1 in round 1", () => {
    const game = new Game().playTo(1, 1);
    const [minor, stun] = [game.post(blow("minor", "chest"), CAST), game.hit("light", "head")];
    game.playTo(4, 1).post(CAST);
    game.correct(minor, { location: "leftArm" });
    game.correct(stun, { damageType: "slashing" });
    expect([game.statuses, game.patient.casting.streak]).toEqual([["light"], 1]);
  });

  test("there and back costs a boss the same hit points", () => {
    const game = new Game(D20, { mode: "hitPoints" });
    const light = game.correct(game.hit("critical", "chest", { margin: 14 }), { severity: "light" });
    expect(game.wounds[0].damage).toBe(2);
    game.correct(light, { severity: "critical" });
    expect(game.wounds[0].damage).toBe(14);
  });

  test("tells on its card what has come of it since", () => {
    const game = new Game();
    const card = game.hit("grave", "heart");
    game.wait(MINUTE);
    game.correct(card, { severity: "critical" });
    expect(game.ledger.receipts.at(-1)).toMatchObject({ card: card.card, details: { events: [{ type: "deathDue" }] } });
  });

  test("keeps the outcome of a later roll that it moves to another day", () => {
    const game = Object.assign(new Game(), { faces: [1] });
    const card = game.hit("light", "abdomen");
    game.rest(3);
    game.rest(3);
    game.correct(card, { damageType: "piercing" });
    expect(game.wounds).toMatchObject([{ origin: "disease", since: 6 * DAY }]);
  });

  test("still reaches a wound that was renamed by hand", () => {
    const game = new Game();
    const card = game.hit("grave");
    game.post({ type: "edit", wound: game.woundOf(card), edit: { name: "Bite" } });
    game.correct(card, { severity: "light" });
    expect(game.wounds).toMatchObject([{ name: "Bite", severity: "light" }]);
  });
});

describe("history is bounded", () => {
  test("the oldest cards are forgotten, and are then inert", () => {
    const game = new Game();
    const cards = Array.from({ length: LIMITS.receipts + 1 }, () => game.hit("light"));
    expect(cards.slice(0, 2).map((card) => game.stateOf(card))).toEqual(["expired", "applied"]);
    expect(game.apply(cards[0]).severities).toHaveLength(cards.length);
  });

  test("quiet steps do not count as cards", () => {
    const game = new Game();
    const cards = Array.from({ length: LIMITS.receipts }, () => [game.hit("minor"), game.wait(MINUTE)][0]);
    expect(game.stateOf(cards[0])).toBe("applied");
  });

  test("the oldest healed wounds go, but none that still matters", () => {
    const game = new Game();
    const coma = game.woundOf(game.hit("critical", "head"));
    game.rest(3, CARE);
    const ids = Array.from({ length: LIMITS.closedWounds + 1 }, () =>
      game.woundOf([game.hit("minor"), game.wait(HOUR)][0]),
    );
    expect(Object.keys(game.patient.wounds)).toEqual([coma, ...ids.slice(1)]);
  });
});

test("saved data is compared whatever the order of its keys", () => {
  expect(isSame([{ at: 1, by: "" }], [{ by: "", at: 1 }])).toBe(true);
  expect(isSame([{ at: 1 }], [{ at: 1, by: "" }])).toBe(false);
});

test("a step keeps its rules as their differences from a shipped game", () => {
  const house = variant(TWO_D5, { dying: { heartRounds: 5 } });
  expect([patchOf(D20), patchOf(house)]).toEqual([{ base: "d20" }, { base: "2d5", dying: { heartRounds: 5 } }]);
  expect([D20, house].map(patchOf).map(rulesFromPatch)).toEqual([D20, house]);
  expect([{}, { base: "d20", dying: { heartRounds: 0 } }].map(rulesFromPatch)).toEqual([null, null]);
});
