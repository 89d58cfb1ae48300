import { describe, expect, test } from "vitest";
import { derivedId, isSame, LIMITS, patchOf, rulesFromPatch } from "../../src/rules";
import { Game } from "./game";
import { ailment, blow, CARE, D20, DAY, HEALER, HOUR, MINUTE, REST, TWO_D5, variant } from "./table";

const CAST = { type: "cast" };
const POTION = { type: "manaPotion", name: "Potion", steps: 1 };
const FIRST_AID = { type: "firstAid", by: "Brune" };
const PEG = { type: "prosthesis", name: "Peg", limb: "leg" };
const heal = (wound, uuid = "healer") => ({ type: "heal", wound, healer: { ...HEALER, uuid, knows: ["fever"] } });
const timeToLive = (game) => game.wounds.find(({ dyingAt }) => dyingAt !== null).dyingAt - game.now;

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

describe("undo", () => {
  test("takes back a wound with its fall, bleeding and stump, and nothing later", () => {
    const game = new Game();
    const card = game.hit("critical", "leftArm", { severed: true });
    game.hit("light", "head");
    expect([game.undo(card).statuses, game.marks]).toEqual([["light", "stunned"], []]);
  });

  test("of an early wound gets up someone whom a later one put out", () => {
    const game = new Game();
    const [first] = [game.hit("grave"), game.hit("grave")];
    expect([game.out, game.undo(first).out]).toEqual([true, false]);
  });

  test("of the first of two blows to the head leaves the coma, and the rolls that failed", () => {
    const game = new Game(TWO_D5);
    const [first] = [game.hit("critical", "head"), game.hit("critical", "head")];
    game.wait(5 * DAY);
    expect(Object.assign(game, { faces: [1, 1] }).undo(first).statuses).toContain("coma");
  });

  test("of the first of two healings keeps the second, with its line and its lock", () => {
    const game = new Game();
    const id = game.woundOf(game.hit("critical"));
    const [first] = [game.post(heal(id, "first")), game.post(heal(id, "second"))];
    expect(game.undo(first).wounds).toMatchObject([{ severity: "grave", locks: [{ healer: "second" }] }]);
    expect(game.wounds[0].history.map(({ severity }) => severity)).toEqual(["critical", "grave"]);
  });

  test("of a wound voids its cures, which come back with it", () => {
    const game = new Game();
    const card = game.hit("grave");
    const cure = game.post(heal(game.woundOf(card)));
    expect([game.undo(card).severities, game.refusal(cure)]).toEqual([[], "noWound"]);
    expect([game.apply(card).severities, game.refusal(cure)]).toEqual([["light"], null]);
  });

  test("of the second of three spells turns the mana burn into fatigue", () => {
    const game = new Game();
    const [, second] = [game.post(CAST), game.post(CAST), game.post(CAST)];
    expect(game.undo(second).statuses).toEqual(["light", "fatigued"]);
  });

  test("of a spell takes back the fatigue that it brought at the end of the fight", () => {
    const game = new Game().playTo(1, 1);
    game.post(CAST);
    const second = game.playTo(3, 1).post(CAST);
    game.endFight();
    expect([game.statuses, game.undo(second).statuses]).toEqual([["light", "fatigued"], []]);
  });

  test("of a regimen leaves a later one whole", () => {
    const game = new Game();
    const card = game.post({ type: "regimen", regimen: { ...CARE, comfort: false } });
    game.post({ type: "regimen", regimen: { ...REST, comfort: false } });
    expect(game.undo(card).patient.regimen).toEqual({ ...REST, comfort: false });
  });

  test("of a fight's end strands no timer, tires nobody, and ends no timer of the next fight", () => {
    const game = new Game().playTo(1, 1);
    game.post(blow("light", "leftLeg"), CAST);
    game.playTo(3, 1).post(CAST);
    const end = game.endFight();
    game.playTo(1).hit("minor");
    expect([game.undo(end).severities, game.patient.casting.count]).toEqual([["light", "minor"], 0]);
    expect(game.statuses).not.toContain("limping");
  });

  test("of two rests, oldest first, leaves no progress", () => {
    const game = new Game(TWO_D5);
    game.hit("grave");
    const [long, short] = [game.rest(9), game.rest(0.5)];
    expect(game.undo(long).undo(short).now).toBe(9 * DAY);
    game.wait(10 * DAY - 1);
    expect(game.severities).toEqual(["grave"]);
    game.wait(1);
    expect(game.severities).toEqual(["serious"]);
  });

  test("of a rest leaves a later wound the time that it had", () => {
    const game = new Game();
    const rest = game.rest(7);
    game.hit("critical", "leftLeg");
    expect([game.undo(rest).now, timeToLive(game)]).toEqual([0, 10 * MINUTE]);
  });

  test("of a rest brings back the wounds that have since been forgotten", () => {
    const game = new Game(TWO_D5);
    game.post(...Array(45).fill(blow("light")));
    const rest = game.rest(6);
    expect(Object.keys(game.patient.wounds)).toHaveLength(LIMITS.closedWounds);
    expect(game.undo(game.hit("light")).undo(rest).severities).toHaveLength(45);
  });

  test("of a tick stays undone: what fell due waits as long again", () => {
    const game = new Game();
    game.hit("light");
    game.wait(3 * DAY - 1);
    game.undo(game.wait(1));
    expect([game.wait(3 * DAY - 1), game.severities]).toEqual([null, ["light"]]);
    game.hit("critical", "chest");
    game.undo(game.wait(10 * MINUTE));
    expect([timeToLive(game), game.severities]).toEqual([10 * MINUTE, ["light", "critical"]]);
  });

  test("keeps what a macro wrote on another field", () => {
    const game = new Game();
    const [first, second] = [game.hit("grave"), game.hit("light")];
    const id = game.woundOf(second);
    const wounds = { ...game.patient.wounds, [id]: { ...game.patient.wounds[id], note: "By a macro" } };
    game.ledger = { ...game.ledger, patient: { ...game.patient, wounds } };
    expect(game.undo(first).wounds).toMatchObject([{ severity: "light", note: "By a macro" }]);
  });
});

describe("an undo or a correction is refused", () => {
  test("with the later card that would fail, until that one is undone or it is forced", () => {
    const game = new Game();
    const id = game.woundOf(game.hit("light", "head", { origin: "cursed", needsRitual: true }));
    const [ritual, cure] = [game.post({ type: "ritual", wound: id }), game.post(heal(id))];
    const { ledger } = game;
    expect([game.undo(ritual).blocked, game.ledger]).toEqual([[cure.card], ledger]);
    expect(game.undo(cure).undo(ritual).wounds).toMatchObject([{ needsRitual: true }]);
    expect(Object.assign(game, { ledger }).undo(ritual, { force: true }).refusal(cure)).toBe("needsRitual");
  });

  test("when a rest made a later healing possible", () => {
    const game = new Game();
    const id = game.woundOf(game.hit("grave", "head", { origin: "magical" }));
    game.post(heal(id));
    const [rest, cure] = [game.rest(1), game.post(heal(id))];
    expect([game.undo(rest).blocked, game.now]).toEqual([[cure.card], DAY]);
  });

  test("when a cure would miss the wound that takes its own one's place", () => {
    const game = new Game();
    const [first] = [game.post(ailment()), game.post(ailment())];
    const cure = game.post(heal(game.woundOf(first)));
    expect(game.undo(first).blocked).toEqual([cure.card]);
  });

  test("when a macro has since changed the same field", () => {
    const game = new Game();
    const id = game.woundOf(game.hit("critical"));
    const cure = game.post(heal(id));
    const wounds = { [id]: { ...game.patient.wounds[id], severity: "serious" } };
    game.ledger = { ...game.ledger, patient: { ...game.patient, wounds } };
    expect([game.undo(cure).blocked, game.severities]).toEqual(["edited", ["serious"]]);
  });
});

describe("a receipt of format 1", () => {
  const aged = (game) => {
    const receipts = game.ledger.receipts.map((one) => ({ ...one, details: { ...one.details, step: null } }));
    return Object.assign(game, { ledger: { ...game.ledger, receipts } });
  };

  test("is undone from under later cards, and redone", () => {
    const game = new Game();
    const card = game.hit("grave");
    aged(game).hit("grave");
    expect([game.undo(card).severities, game.out]).toEqual([["grave"], false]);
    expect(game.apply(card).severities).toEqual(["grave", "grave"]);
  });

  test("is refused while a later one of its kind has changed the same wound", () => {
    const game = new Game();
    const id = game.woundOf(game.hit("critical"));
    const [first, second] = [game.post(heal(id, "first")), game.post(heal(id, "second"))];
    expect(aged(game).undo(first).blocked).not.toBeNull();
    expect(game.undo(second).undo(first).severities).toEqual(["critical"]);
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
