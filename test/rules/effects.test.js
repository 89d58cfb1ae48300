import { describe, expect, it } from "vitest";
import { meetArmour } from "../../src/rules/armour/blow";
import { planAttempt } from "../../src/rules/fight/plan";
import { resolvePlan } from "../../src/rules/fight/resolve";
import { amountsOn, ratingOf } from "../../src/rules/reading/effects";
import { initiativeOf } from "../../src/rules/reading/fighter";
import { afterLoss } from "../../src/rules/reading/movement";
import { prognosisOf } from "../../src/rules/reading/prognosis";
import { BARE_HANDS } from "../../src/rules/state/blow";
import { Game } from "./game";
import { ailment, blow, D20, DAY, effect, HOUR, MINUTE, newPatient, Table } from "./table";

const give = (...effects) => ({ type: "effect", effects });
const SALVE = effect("salve", { "bonuses.healing": 100 }, "time", DAY);
const running = ({ patient }) => Object.values(patient.effects).flatMap(({ id, over }) => (over ? [] : id));
const news = (game, card) => game.receipt(card).details.events.map(({ type }) => type);

function bearing(...effects) {
  const game = new Game();
  game.post(give(...effects));
  return game;
}

const fighter = (uuid, patient = newPatient(), threshold = null) => ({
  uuid,
  name: uuid,
  patient,
  threshold,
  equipped: [],
});

describe("the numbers that effects change", () => {
  it("names each effect among the terms of a roll", () => {
    const { patient } = bearing(effect("Rage", { "ratings.combat": 2, "bonuses.parry": -1 }));
    const ring = { id: "ring", name: "Ring", target: "bonuses.all", value: 1 };
    const { modifiers } = planAttempt(fighter("a", { ...patient, influences: [ring] }), { action: "parry" }, D20);
    expect(modifiers.map(({ name, rating, value }) => [name ?? rating, value])).toEqual([
      ["combat", 5],
      ["Rage", 2],
      ["Rage", -1],
      ["Ring", 1],
    ]);
  });

  it("counts them in initiative, in protection and in a Vigour roll that time calls for", () => {
    const game = bearing(effect("Draught", { "ratings.agility": 2, "bonuses.resist": 3, "bonuses.protection": 2 }));
    expect(initiativeOf(game.patient, D20)).toBe(7);
    expect(amountsOn(game.patient, "bonuses.protection")).toEqual([{ name: "Draught", value: 2 }]);
    game.post(ailment({ ceiling: "grave", worsenHours: 24, threshold: 11 }));
    game.faces = [4];
    expect(game.receipt(game.wait(DAY)).details.events.at(-1)).toMatchObject({ type: "ailmentHolds", roll: [12, 11] });
  });

  it("takes protection off a blow, by name", () => {
    const victim = fighter("a", bearing(effect("Ward", { "bonuses.protection": 3 })).patient);
    const hit = meetArmour(blow("grave", "head", { margin: 7 }), victim, D20);
    expect(hit).toMatchObject({ severity: "light", stops: [{ name: "Ward", value: 3 }] });
  });

  it("slows a gait to a standstill at most", () => {
    expect(afterLoss(8 - 10, 25)).toBe(0);
  });

  it("moves what an NPC's attack imposes, and names what moved it", () => {
    const { patient } = bearing(effect("Fury", { threshold: 2, "bonuses.attack": 1, "ratings.combat": 4 }));
    const plan = planAttempt(fighter("npc", patient, 13), { action: "attack", targets: [fighter("hero")] }, D20);
    expect(plan.imposes).toBe(14);
    expect(plan.shifts.map(({ value }) => value)).toEqual([2, 1]);
  });
});

describe("a spell's effects", () => {
  const gives = [effect("Blessing", { "bonuses.all": 1 })];
  const spell = { kind: "spell", name: "Spell", bonus: 0, gestures: false, harm: null, gives };
  const hex = { ...spell, gives: [effect("Hex", { "bonuses.all": -1 })] };
  const receivers = (item, targets, thrown) =>
    resolvePlan(planAttempt(fighter("mage"), { action: "cast", item, targets }, D20), D20, () => 10, thrown)
      .orders.filter(({ order }) => order.type === "effect")
      .map(({ actor }) => actor);

  it("go to each target that the roll beats, or to the caster when there is none", () => {
    const targets = [fighter("friend"), fighter("boss", newPatient(), 14)];
    expect(receivers(spell, targets, 20)).toEqual(["friend", "boss"]);
    expect(receivers(spell, targets, 8)).toEqual(["friend", "boss"]);
    expect(receivers(hex, targets, 8)).toEqual(["friend"]);
    expect(receivers(spell, [], 8)).toEqual(["mage"]);
    expect(receivers(spell, [], 2)).toEqual([]);
  });

  it("meet an NPC's threshold if they do it harm, and a spell with none only if a macro names the NPC", () => {
    const targets = [fighter("boss", newPatient(), 14)];
    const blinding = { ...spell, gives: [{ ...effect("Glare", {}), statuses: ["blind"] }] };
    const thresholds = (targetsAreMarked) =>
      [spell, hex, blinding, { ...spell, gives: [] }].map(
        (item) => planAttempt(fighter("mage"), { action: "cast", item, targets, targetsAreMarked }, D20).threshold,
      );
    expect(thresholds(true)).toEqual([11, 14, 14, 11]);
    expect(thresholds(false)).toEqual([11, 14, 14, 14]);
  });

  it("draw no blow from the friend that they are meant for", () => {
    const attempt = { action: "cast", item: spell, targets: [fighter("friend")], atStake: true };
    expect(planAttempt(fighter("mage"), attempt, D20).risk.harm).toEqual(BARE_HANDS);
  });

  it("follow an attack only when it hits", () => {
    const bolt = { ...spell, gives: undefined, harm: { ...BARE_HANDS, effects: gives } };
    const targets = [fighter("bandit", newPatient(), 11), fighter("hero")];
    expect(receivers(bolt, targets, 15)).toEqual(["bandit"]);
    expect(receivers(bolt, targets, 2)).toEqual([]);
  });

  it("are renewed by a second casting, whose undo puts the first deadline back", () => {
    const game = bearing(SALVE);
    game.wait(HOUR);
    const again = game.post(give(SALVE));
    expect(news(game, again)).toEqual(["effectRenewed"]);
    expect(Object.values(game.patient.effects)).toMatchObject([{ endsAt: DAY + HOUR }]);
    expect(game.undo(again).patient.effects.salve.endsAt).toBe(DAY);
  });
});

describe("when effects end", () => {
  it("counts the bearer's turns, those of a fight that starts just after included", () => {
    const game = bearing(effect("Haste", {}, "turns", 2), effect("Blessing", {}, "fight"));
    expect(running(game.playTo(2, 1))).toEqual(["Haste", "Blessing"]);
    expect(running(game.playTo(2, 2))).toEqual(["Blessing"]);
    expect(running(game.playTo(15))).toEqual(["Blessing"]);
    const end = game.endFight();
    expect([running(game), news(game, end)]).toEqual([[], ["effectFaded"]]);
  });

  it("gives them a minute when no fight comes", () => {
    const game = bearing(effect("Haste", {}, "turns", 2), effect("Blessing", {}, "fight"));
    game.wait(MINUTE - 1);
    expect(running(game)).toHaveLength(2);
    game.wait(1);
    expect(running(game)).toEqual([]);
  });

  it("keeps the moment of a card that is redone", () => {
    const game = new Game();
    const card = game.post(give(SALVE));
    game.undo(card).wait(HOUR);
    expect(game.apply(card).patient.effects.salve.endsAt).toBe(DAY);
    game.undo(card).wait(DAY);
    expect(running(game.apply(card))).toEqual([]);
  });

  it("brings back what ran out in a rest that is undone", () => {
    const game = bearing(SALVE);
    const rest = game.rest(2);
    expect([running(game), news(game, rest)]).toEqual([[], ["effectEnded"]]);
    expect(game.undo(rest).patient.effects.salve.endsAt - game.now).toBe(DAY);
  });

  it("ends an ailment's with the ailment", () => {
    const game = new Game();
    game.post({ ...ailment({ passDays: 2, worsenHours: 0 }), effects: [effect("Chills", { "bonuses.healing": -50 })] });
    game.wait(4 * DAY - 1);
    expect(running(game)).toEqual(["Chills"]);
    expect(news(game, game.wait(1))).toEqual(["healed", "effectEnded"]);
  });

  it.each(["leaveFight", "breather"])("ends that of a minor ailment as it fades, at a %s", (type) => {
    const game = new Game();
    const fever = game.post({ ...ailment({ worsenHours: 0 }), effects: [effect("Chills", { "bonuses.all": -1 })] });
    game.post({ type: "edit", wound: game.receipt(fever).details.events[0].wound, edit: { severity: "minor" } });
    expect(running(game)).toEqual(["Chills"]);
    expect(news(game, game.pass({ type }))).toEqual(["faded", "effectEnded"]);
    expect(running(game)).toEqual([]);
  });

  it("counts from now an outside effect that was dated by another world's clock", () => {
    const game = new Game();
    const charm = { id: "charm", name: "Charm", healing: 0, lasts: "time", length: HOUR, start: 400 * DAY };
    game.pass({ type: "effects", outside: [charm] });
    expect(game.patient.effects.charm).toMatchObject({ since: game.now, endsAt: game.now + HOUR });
  });

  it("refuses to end one that is not there", () => {
    const game = new Game();
    expect(game.refusal(game.post({ type: "endEffect", id: "constructor" }))).toBe("noEffect");
  });
});

describe("the speed of healing", () => {
  const closesAt = (game) => {
    game.wait(30 * DAY);
    return Object.values(game.patient.wounds)[0].history.at(-1).at / DAY;
  };
  const wounded = () => {
    const game = new Game();
    game.hit("light", "leftLeg");
    game.wait(DAY / 2);
    return game;
  };

  it("counts from the start of an effect to its end, inside one jump", () => {
    const game = wounded();
    game.post(give(SALVE));
    // Of three days, half a day is done, and the salve does two.
    expect(prognosisOf(game.wounds[0], game.patient, game.moment).at).toBe(2 * DAY);
    expect(closesAt(game)).toBe(2);
  });

  it("stops altogether at −100%", () => {
    const game = wounded();
    game.post(give(effect("Curse", { "bonuses.healing": -100 }, "time", 5 * DAY)));
    expect(closesAt(game)).toBe(8);
  });

  it("counts an outside effect in the same way, and does not start it again once it is over", () => {
    const game = wounded();
    const outside = [{ id: "charm", name: "Charm", healing: 100, lasts: "time", length: DAY, start: null }];
    game.pass({ type: "effects", outside });
    expect(closesAt(game)).toBe(2);
    game.pass({ type: "effects", outside });
    expect(running(game)).toEqual([]);
  });
});

it("an effect on a rating that was removed counts for its replacement", () => {
  const formerRatings = [{ id: "agility", replacedBy: "grace" }];
  const effects = [effect("Cat", { "ratings.agility": 2 }), effect("Poise", { "ratings.grace": 1 })];
  const { patient } = new Table(D20, { formerRatings }).order({ type: "effect", effects });
  expect(["grace", "will"].map((id) => ratingOf(patient, id))).toEqual([8, 5]);
});
