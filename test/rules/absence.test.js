import { expect, test } from "vitest";
import { followCarer, nextDue, ownMoment, prognosisOf } from "../../src/rules";
import { Game, timeToLive } from "./game";
import { ACTIVE, ailment, AWAY, CARE, DAY, effect, HOUR, MINUTE, Table } from "./table";

const live = (game, regimen) => game.post({ type: "regimen", regimen });

test("a wound keeps the time that it had left", () => {
  const table = new Table().hit("light", "leftArm").wait(DAY).live(AWAY);
  expect(table.told).toEqual(["wentAway"]);
  expect(nextDue(table.patient, table.moment)).toBe(Infinity);
  table.wait(30 * DAY).rest(5, CARE);
  expect(prognosisOf(table.wound(), table.patient, table.moment)).toEqual({ kind: "stalled", lacks: "presence" });
  expect(table.live(ACTIVE).told).toEqual(["cameBack"]);
  expect(table.wait(2 * DAY - 1).severities).toEqual(["light"]);
  expect(table.wait(1).severities).toEqual([]);
});

test("so do a bleeding, an effect and an ailment that worsens", () => {
  const game = new Game();
  game.hit("critical", "leftLeg");
  game.post({ type: "effect", effects: [effect("salve", { "bonuses.all": 1 }, "time", HOUR)] });
  game.post(ailment({ worsenHours: 2, ceiling: "grave" }));
  game.wait(4 * MINUTE);
  live(game, AWAY);
  expect(game.wait(9 * DAY)).toBeNull();
  expect(ownMoment(game.moment, game.patient).now).toBe(4 * MINUTE);
  live(game, ACTIVE);
  expect(timeToLive(game)).toBe(6 * MINUTE);
  expect(game.patient.effects.salve.endsAt - game.now).toBe(56 * MINUTE);
  expect(game.wounds[1].worsensAt - game.now).toBe(116 * MINUTE);
});

test("someone who misses rounds of a fight keeps their turns", () => {
  const game = new Game().playTo(1);
  game.hit("light", "leftArm");
  const turnsLeft = () => game.wounds[0].hindersUntil - game.moment.fight.started;
  game.playTo(2);
  expect(turnsLeft()).toBe(2);
  live(game, AWAY);
  live(game.playTo(9), ACTIVE);
  expect(turnsLeft()).toBe(2);
});

test("a wound given during an absence starts to heal on the return", () => {
  const table = new Table().live(AWAY).wait(DAY).hit("light", "leftArm").wait(DAY).live(ACTIVE);
  expect(prognosisOf(table.wound(), table.patient, table.moment).at).toBe(table.now + 3 * DAY);
});

test("undoing an absence has its days lived, and redoing it takes them back", () => {
  const game = new Game();
  game.hit("light", "leftArm");
  const absence = live(game, AWAY);
  game.wait(5 * DAY);
  expect(game.undo(absence).severities).toEqual([]);
  expect(game.apply(absence).severities).toEqual(["light"]);
});

test("only the GM begins or ends an absence", () => {
  const table = Object.assign(new Table(), { byPlayer: true });
  expect(table.live(AWAY).refusal).toBe("awayByGM");
  Object.assign(table, { byPlayer: false }).live(AWAY).byPlayer = true;
  expect(table.live(ACTIVE).refusal).toBe("awayByGM");
  expect(table.order({ type: "breather" }).refusal).toBe("away");
});

test("a carer who is away gives no care", () => {
  const [patient, nurse] = [new Game(), new Game()];
  live(patient, { ...CARE, carer: "nurse" });
  nurse.made = patient.made;
  const carerIs = () => {
    const label = { key: `news${nurse.made}`, card: "", at: nurse.made + 0.5, revision: 0, undone: false, answers: "" };
    const carer = { ledger: nurse.ledger, knows: [] };
    patient.ledger = followCarer(patient.ledger, carer, label, patient.moment, patient.luck);
    return patient.patient.regimen.carerIs;
  };
  live(nurse, AWAY);
  expect(carerIs()).toBe("away");
  live(nurse, ACTIVE);
  expect(carerIs()).toBe("able");
});
