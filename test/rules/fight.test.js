/** Everything here goes through the rules' index, on plain data: no Foundry is needed to play a fight. */
import { describe, expect, test } from "vitest";
import { change } from "../../src/rules/changes/draft";
import { applyOrders } from "../../src/rules/changes/order-table";
import { livePassage } from "../../src/rules/changes/passages";
import { catchUp } from "../../src/rules/changes/time";
import { idsFrom } from "../../src/rules/derived-id";
import { handFor, planAttempt, targetsFor } from "../../src/rules/fight/plan";
import { resolvePlan } from "../../src/rules/fight/resolve";
import { isOut } from "../../src/rules/reading/condition";
import { initiativeOf } from "../../src/rules/reading/fighter";
import { burdenOf } from "../../src/rules/reading/movement";
import { statusesOf } from "../../src/rules/reading/statuses";
import { sum } from "../../src/rules/rolls/modifier";
import { RULESETS } from "../../src/rules/rulesets/games";
import { BARE_HANDS, blowOf } from "../../src/rules/state/blow";
import { fightPosition } from "../../src/rules/state/moment";
import { openWounds } from "../../src/rules/state/patient";

import { newPatient, variant } from "./table";

const { d20: D20, "2d5": TWO_D5 } = RULESETS;
const CALENDAR = { day: 86_400, hour: 3600, minute: 60, round: 6 };
const [HEAD, CHEST, LEFT_LEG] = [1, 5, 18];

const weapon = (name, more) => ({
  kind: "weapon",
  name,
  attack: 0,
  parry: 0,
  ranged: false,
  twoHanded: false,
  harm: { ...BARE_HANDS, source: name, damageType: "slashing" },
  ...more,
});
const SWORD = weapon("Sword", { attack: 2, parry: 1 });
const AXE = weapon("Axe", { attack: 3, twoHanded: true });
const BOW = weapon("Bow", { attack: 4, ranged: true, twoHanded: true });
const MAIL = { kind: "armour", name: "Mail", slot: "other", covers: [], parry: 1, dodge: -1 };
const BOLT = { kind: "spell", name: "Bolt", bonus: 1, gestures: true, harm: { ...BARE_HANDS, origin: "magical" } };

function fighter(name, { threshold = null, equipped = [], mode = threshold ? "status" : "track", ratings } = {}) {
  return { uuid: name, name, threshold, equipped, patient: newPatient({ mode, ratings }) };
}

const newId = idsFrom("fight");
const at = (rules, fight = null) => ({ rules, now: 0, calendar: CALENDAR, fight, die: () => CHEST, newId });

function hurt(victim, severity, location, rules = D20) {
  const { patient } = applyOrders([blowOf(BARE_HANDS, { severity, location })], victim.patient, at(rules));
  return { ...victim, patient };
}

const play = (who, attempt, dice, rules = D20) =>
  resolvePlan(planAttempt(who, attempt, rules), rules, () => CHEST, dice);
const blows = ({ orders }) => orders.map(({ actor, order }) => `${actor} ${order.severity} ${order.margin}`);
const woundsOf = ({ patient }) => openWounds(patient).map(({ severity, location }) => `${severity} ${location}`);

test("a knight and a mage fight a bandit and a boss, from initiative to the last blow", () => {
  const knight = fighter("knight", { equipped: [BOW, SWORD, MAIL], ratings: { combat: 6, agility: 8 } });
  const mage = fighter("mage");
  const bandit = fighter("bandit", { threshold: 11, equipped: [SWORD], ratings: { agility: 7 } });
  const boss = fighter("boss", { threshold: 14, mode: "hitPoints", equipped: [AXE], ratings: { agility: 4 } });
  const order = [mage, boss, bandit, knight].sort(
    (a, b) => initiativeOf(b.patient, D20) - initiativeOf(a.patient, D20),
  );
  expect(order.map(({ name }) => name)).toEqual(["knight", "bandit", "mage", "boss"]);

  let [round, turn] = [1, 0];
  const named = (uuid) => order.find((one) => one.uuid === uuid);
  const now = (one) => at(D20, fightPosition("fight", round, turn, order.indexOf(one), 0));
  const act = (who, attempt, ...faces) => {
    const plan = planAttempt(who, { hand: handFor(who, attempt, D20), ...attempt }, D20);
    expect(plan.refusal).toBeNull();
    const resolution = resolvePlan(plan, D20, () => faces.shift());
    expect(faces, "every die is used").toEqual([]);
    for (const { actor, order } of resolution.orders)
      named(actor).patient = applyOrders([order], named(actor).patient, now(named(actor))).patient;
    return resolution;
  };
  const attack = (npc, victim, action, ...faces) => {
    const { challenges, threat } = act(npc, { action: "attack", targets: [victim] });
    act(victim, { action, answers: { threshold: challenges[0].threshold, threat } }, ...faces);
  };
  const giveTurnTo = (next) => {
    if (order.indexOf(next) <= turn) round++;
    turn = order.indexOf(next);
    for (const one of order) one.patient = change(one.patient, now(one), catchUp).patient;
  };

  act(knight, { action: "attack", targets: [bandit] }, 6, LEFT_LEG);
  expect(statusesOf(bandit.patient, D20)).toEqual(["wounded", "limping"]);
  giveTurnTo(bandit);
  attack(bandit, mage, "dodge", 1, LEFT_LEG);
  expect(openWounds(mage.patient)).toMatchObject([{ severity: "grave", source: "bandit · Sword" }]);
  expect(initiativeOf(mage.patient, D20)).toBe(2);
  giveTurnTo(mage);
  act(mage, { action: "cast", item: BOLT, targets: [bandit] }, 8, CHEST);
  expect(isOut(bandit.patient, D20)).toBe(true);
  giveTurnTo(boss);
  attack(boss, knight, "parry", 12);
  expect(woundsOf(knight)).toEqual([]);

  giveTurnTo(knight);
  act(knight, { action: "attack", targets: [boss] }, 3, LEFT_LEG);
  expect(openWounds(knight.patient)).toMatchObject([{ severity: "light", source: "boss · Axe" }]);
  giveTurnTo(mage);
  act(mage, { action: "cast", item: BOLT, targets: [boss] }, 20, HEAD);
  expect(statusesOf(boss.patient, D20)).toEqual(["wounded", "magicalWound"]);
  expect(woundsOf(mage)).toEqual(["grave leftLeg", "light general"]);

  giveTurnTo(knight);
  act(knight, { action: "attack", item: BOW, targets: [boss] }, 12, CHEST);
  for (const one of order)
    one.patient = change(one.patient, at(D20), (draft) => livePassage(draft, { type: "leaveFight" })).patient;
  expect(order.map(({ patient }) => isOut(patient, D20))).toEqual([false, true, false, true]);
  expect(statusesOf(knight.patient, D20)).toEqual(["light"]);
});

describe("equipment", () => {
  const armed = fighter("hero", { equipped: [BOW, SWORD, AXE, MAIL] });
  const items = (who, attempt) => planAttempt(who, attempt, D20).modifiers.flatMap(({ name }) => name || []);

  test("a roll takes the best melee weapon for its use, and a defence adds armour", () => {
    expect(items(armed, { action: "attack" })).toEqual(["Axe"]);
    expect(items(armed, { action: "attack", item: BOW })).toEqual(["Bow"]);
    expect(items(armed, { action: "parry" })).toEqual(["Sword", "Mail"]);
    expect(items(armed, { action: "dodge" })).toEqual(["Mail"]);
  });

  test("one good arm holds no two-handed weapon", () => {
    expect(items(hurt(armed, "serious", "leftArm"), { action: "attack" })).toEqual(["Axe"]);
    expect(items(hurt(armed, "critical", "leftArm", TWO_D5), { action: "attack" })).toEqual(["Sword"]);
  });

  test("a load is weighed against what the wounded can still carry", () => {
    expect(burdenOf([12, 10], 25, armed.patient, D20)).toEqual({ weight: 22, limit: 25, over: false });
    expect(burdenOf([12, 10], 25, hurt(armed, "light", "leftArm").patient, D20)).toMatchObject({
      limit: 20,
      over: true,
    });
  });
});

describe("an NPC's attack", () => {
  const [hero, ogre, rat] = [fighter("hero"), fighter("ogre", { threshold: 11 }), fighter("rat", { threshold: 8 })];

  test("is only a threshold to a character, whatever else it targets", () => {
    for (const targets of [[hero], [hero, rat]]) {
      const attempt = { action: "attack", aim: "head", targets };
      expect(planAttempt(ogre, attempt, D20).rolls).toBe(targets.length > 1);
      expect(play(ogre, attempt, 20).challenges).toEqual([{ target: "hero", threshold: targets.length > 1 ? 5 : 7 }]);
    }
  });

  test("still costs a spell", () => {
    const { orders, threat } = play(ogre, { action: "cast", item: BOLT, bonus: 2, targets: [hero] });
    expect([orders, threat.origin]).toEqual([[{ actor: "ogre", order: { type: "cast" } }], "magical"]);
  });
});

describe("the defeated", () => {
  const hero = fighter("hero");
  const beaten = hurt(fighter("boss", { threshold: 14 }), "grave", "chest");
  const bandit = fighter("bandit", { threshold: 11 });

  test("strike nobody back", () => {
    for (const action of ["attack", "parry"]) expect(blows(play(hero, { action, targets: [beaten] }, 1))).toEqual([]);
    expect(blows(play(hero, { action: "attack", targets: [beaten, bandit] }, 1))).toEqual(["hero grave 7"]);
  });

  test("are no more defended against than a friend is", () => {
    const marked = [hero, beaten, fighter("friend"), bandit];
    expect(targetsFor(hero, { action: "parry" }, marked, D20)).toEqual([bandit]);
    expect(targetsFor(hero, { action: "attack" }, marked, D20)).toEqual(marked.slice(1));
    expect(targetsFor(hero, { action: "move" }, marked, D20)).toEqual([]);
  });
});

describe("someone who cannot defend", () => {
  const down = (who) => ({ ...who, patient: { ...who.patient, fate: { dead: false, unconscious: true } } });
  const sleeper = down(fighter("sleeper", { equipped: [SWORD] }));
  const ogre = fighter("ogre", { threshold: 11 });
  const attack = { action: "attack", targets: [sleeper] };

  test("is hit as if their dodge had shown the worst face, and is asked nothing", () => {
    expect(play(ogre, attack)).toMatchObject({ challenges: [], threat: null });
    expect(blows(play(ogre, attack))).toEqual(["sleeper grave 5"]);
    const unshifted = { ...TWO_D5, npc: { ...TWO_D5.npc, thresholdShift: 0 } };
    expect(blows(play(ogre, attack, undefined, unshifted))).toEqual(["sleeper critical 5"]);
    expect(blows(play(fighter("rival"), attack, 10))).toEqual(["sleeper critical 9"]);
  });

  test("is hit even by a blow that the worst face would have avoided", () => {
    expect(blows(play(ogre, { ...attack, threshold: 3 }))).toEqual(["sleeper light 2"]);
    const plain = variant(D20, { roll: { extremeFaces: false } });
    expect(blows(play(ogre, { ...attack, threshold: 3 }, undefined, plain))).toEqual(["sleeper minor 0"]);
  });

  test("is hit in the same way if they are an NPC with a track", () => {
    const rival = down(fighter("rival", { threshold: 14, mode: "track" }));
    expect(blows(play(fighter("hero"), { action: "attack", targets: [rival] }, 4))).toEqual(["rival light 3"]);
  });

  test("takes a blow that was already coming, unless the GM has them roll", () => {
    const parry = { action: "parry", answers: { threshold: 11, threat: BARE_HANDS } };
    expect(planAttempt(sleeper, parry, D20)).toMatchObject({ rolls: false, refusal: null });
    expect(blows(play(sleeper, parry))).toEqual(["sleeper grave 5"]);
    const forced = planAttempt(sleeper, { ...parry, override: true }, D20);
    expect([forced.rolls, sum(forced.modifiers)]).toEqual([true, 6]);
  });
});
