import { expect, test } from "vitest";
import { nextDue } from "../../src/rules/changes/time";
import { followCarer, regimenOnReturn } from "../../src/rules/ledger/carer";
import { whyCannotTend } from "../../src/rules/reading/ability";
import { prognosisOf } from "../../src/rules/reading/prognosis";
import { triage } from "../../src/rules/reading/triage";
import { ownMoment } from "../../src/rules/state/patient";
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

test("care that is taken up again stops no bleeding", () => {
  const game = new Game();
  live(game, CARE);
  game.hit("critical", "leftLeg");
  live(game, AWAY);
  game.wait(DAY);
  live(game, regimenOnReturn(game.patient, null, game.moment.rules));
  expect(game.patient.regimen).toEqual(CARE);
  expect(timeToLive(game)).toBe(10 * MINUTE);
});

test("someone comes back to their carer as that carer now is", () => {
  const [patient, nurse] = [new Game(), new Game()];
  const onReturn = (carer) => regimenOnReturn(patient.patient, carer, patient.moment.rules);
  live(patient, { ...CARE, carer: "nurse" });
  live(patient, AWAY);
  expect(onReturn({ ledger: nurse.ledger, knows: ["flu"] })).toEqual({ ...CARE, carer: "nurse", knows: ["flu"] });
  live(nurse, AWAY);
  expect(onReturn({ ledger: nurse.ledger, knows: [] }).carerIs).toBe("away");
  expect(onReturn(null)).toMatchObject({ mode: "care", carerIs: "gone" });
});

test("someone who is away tends nobody", () => {
  const table = new Table();
  expect(whyCannotTend(table.patient, table.moment.rules)).toBeNull();
  expect(whyCannotTend(table.live(AWAY).patient, table.moment.rules, { action: "cast" })).toBe("away");
});

test("someone who is away can wait, however badly hurt", () => {
  const [away, here] = [new Table().hit("critical", "leftLeg").live(AWAY), new Table()];
  expect(triage([away, here], here.moment.rules)[0]).toBe(here);
});

test("a coma waits, and so does its roll to wake", () => {
  const game = new Game();
  game.hit("critical", "head");
  live(game, CARE);
  game.wait(HOUR);
  const untilRoll = () => game.wounds[0].comaRollAt - game.now;
  expect(untilRoll()).toBe(DAY - HOUR);
  live(game, AWAY);
  expect(game.wait(30 * DAY)).toBeNull();
  live(game, CARE);
  expect(untilRoll()).toBe(DAY - HOUR);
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
