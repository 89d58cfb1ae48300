import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/rules/limits";
import { NO_AILMENT } from "../../src/rules/state/wound";
import { CAST, Game, heal, timeToLive } from "./game";
import { ailment, blow, CARE, DAY, MINUTE, REST, TWO_D5 } from "./table";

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

  test("of an infection is not taken for an edit, once saving has given the ailment every field", () => {
    const game = new Game();
    const id = game.woundOf(game.hit("light", "chest"));
    const report = Object.assign(game, { faces: [1] }).wait(3 * DAY);
    expect(game.statuses).toContain("diseased");
    const saved = { ...game.wounds[0], ailment: { ...NO_AILMENT, ...game.wounds[0].ailment } };
    game.ledger = { ...game.ledger, patient: { ...game.patient, wounds: { [id]: saved } } };
    expect(game.undo(report)).toMatchObject({ blocked: null, wounds: [{ origin: "physical", location: "chest" }] });
  });

  test("of a regimen leaves a later one whole", () => {
    const game = new Game();
    const card = game.post({ type: "regimen", regimen: { ...CARE, comfort: false } });
    game.post({ type: "regimen", regimen: { ...REST, comfort: false } });
    expect(game.undo(card).patient.regimen).toEqual({ ...REST, comfort: false });
  });

  test("of a fight's end brings short maluses back, tires nobody, and ends no timer of the next fight", () => {
    const game = new Game().playTo(1, 1);
    game.post(blow("light", "leftLeg"), CAST);
    game.playTo(3, 1).post(CAST);
    const end = game.endFight();
    game.playTo(1).hit("minor");
    expect([game.undo(end).severities, game.patient.casting.count]).toEqual([["light", "minor"], 0]);
    expect(game.statuses).toContain("limping");
    expect(game.playTo(5).statuses).not.toContain("limping");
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
