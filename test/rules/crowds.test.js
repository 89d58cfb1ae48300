import { describe, expect, test } from "vitest";
import { gangsOf, resolveGang, spread, whyCannotAttack } from "../../src/rules/fight/crowd";
import { planAttempt } from "../../src/rules/fight/plan";
import { dealSuccess, resolvePlan } from "../../src/rules/fight/resolve";
import { hitPointsLeft, npcState } from "../../src/rules/reading/modes";
import { sum } from "../../src/rules/rolls/modifier";
import { BARE_HANDS } from "../../src/rules/state/blow";
import { blow, D20, newPatient, Table, TWO_D5, variant } from "./table";

const CHEST = () => 5;
const weapon = (name, more) => ({
  kind: "weapon",
  name,
  attack: 0,
  parry: 0,
  harm: { ...BARE_HANDS, source: name, damageType: "slashing" },
  ...more,
});
const MAIL = {
  kind: "armour",
  name: "Mail",
  slot: "body",
  covers: ["chest"],
  protection: { slashing: 3, piercing: 0, blunt: 0, other: 0 },
  parry: 0,
  dodge: 0,
};

function fighter(name, threshold = null, ...equipped) {
  return { uuid: name, name, threshold, equipped, patient: newPatient({ mode: threshold ? "status" : "track" }) };
}
const down = (who) => ({ ...who, patient: { ...who.patient, fate: { dead: false, unconscious: true } } });
const goblins = (count) => Array.from({ length: count }, (_, place) => fighter(`goblin${place}`, 9));
const [ann, bob] = [fighter("ann"), fighter("bob")];
const blows = ({ orders }) => orders.map(({ actor, order }) => `${actor} ${order.severity}`);

describe("a crowd", () => {
  const victims = (...args) => spread(...args, D20).map(({ target }) => target.name);
  const gangUp = (attackers, target = ann, rules = D20) => gangsOf(spread(attackers, [target], rules), rules)[0];

  test("is dealt out evenly among those who stand", () => {
    expect(victims(goblins(3), [ann, bob])).toEqual(["ann", "bob", "ann"]);
    expect(victims(goblins(2), [down(ann), bob])).toEqual(["bob", "bob"]);
    expect(victims(goblins(1), [down(ann)])).toEqual(["ann"]);
    expect(victims(goblins(2), [])).toEqual([]);
    expect([goblins(1)[0], down(goblins(1)[0])].map((one) => whyCannotAttack(one, D20))).toEqual([null, "defeated"]);
  });

  test("adds 1 for each other attacker, and 3 at most", () => {
    expect([1, 2, 4, 10].map((count) => gangUp(goblins(count)).plan.imposes)).toEqual([9, 10, 12, 12]);
    expect(gangUp(goblins(4), ann, variant(D20, { crowd: { gangBonus: 2, gangMax: 5 } })).plan.imposes).toBe(14);
  });

  test("asks for one defence, against the threshold and the weapon of its best", () => {
    const gang = gangUp([...goblins(2), fighter("orc", 13, weapon("Axe"))]);
    expect(resolveGang(gang, D20, CHEST)).toMatchObject({
      orders: [],
      challenges: [{ target: "ann", threshold: 15 }],
      threat: { source: "orc · Axe" },
    });
  });

  test("hits someone who cannot defend once", () => {
    const hit = resolveGang(gangUp(goblins(3), down(ann)), D20, CHEST);
    expect([blows(hit), hit.challenges]).toEqual([["ann grave"], []]);
  });
});

test("one melee blow takes −2 for each target after the first, and a shot does not", () => {
  const total = (item, count, rules = D20) =>
    sum(planAttempt(ann, { action: "attack", item, targets: goblins(count) }, rules).modifiers);
  expect([0, 1, 2, 3].map((count) => total(weapon("Sword"), count))).toEqual([5, 5, 3, 1]);
  expect(total(weapon("Bow", { ranged: true }), 3)).toBe(5);
  expect(total(weapon("Sword"), 3, variant(D20, { crowd: { extraTarget: 0 } }))).toBe(5);
  expect(planAttempt(fighter("ogre", 14), { action: "attack", targets: [ann, bob] }, D20).imposes).toBe(12);
});

test("an NPC that attacks nobody cannot wound itself, even if a wound is put at stake", () => {
  for (const action of ["attack", "kick", "throw"]) {
    const plan = planAttempt(fighter("captain", 14), { action, atStake: true }, D20);
    expect([plan.aimless, resolvePlan(plan, D20, CHEST, 1).orders]).toEqual([true, []]);
  }
});

describe("a success that is dealt afterwards", () => {
  function deal(roller, target, { dice = 12, rules = D20, ...terms } = {}) {
    const plan = planAttempt(roller, { action: "attack", item: weapon("Sword"), ...terms }, rules);
    const { verdicts, threat: harm } = resolvePlan(plan, rules, CHEST, dice);
    return dealSuccess({ verdict: verdicts[0], dice, modifiers: plan.modifiers, harm }, roller, target, rules, CHEST);
  }

  test("wounds an NPC by its margin, through armour", () => {
    expect(blows(deal(ann, fighter("orc", 13)))).toEqual(["orc grave"]);
    expect(blows(deal(ann, fighter("orc", 13, MAIL)))).toEqual(["orc light"]);
  });

  test("asks a character for the defence that a targeted attack would have", () => {
    expect(deal(ann, bob)).toMatchObject({ orders: [], challenges: [{ target: "bob", threshold: 17 }] });
    expect(deal(ann, bob, { dice: 3, rules: TWO_D5 }).challenges[0].threshold).toBe(15);
    expect(deal(fighter("orc", 13), bob, { bonus: 2 }).challenges[0].threshold).toBe(15);
    expect(blows(deal(ann, down(bob)))).toEqual(["bob critical"]);
  });
});

describe("the GM's word on an NPC", () => {
  const npc = (mode, rules = D20) => new Table(rules, { mode });
  const after = (table, change) => (table.order({ type: "hitPoints", change }), hitPointsLeft(table.patient));

  test("takes and gives hit points exactly, from 0 to the maximum", () => {
    const boss = npc("hitPoints");
    expect([-3, -9, 4, -50, 5, 99].map((change) => after(boss, change))).toEqual([17, 8, 12, 0, 5, 20]);
    expect(boss.severities).toEqual([]);
  });

  test("tells only of the hit points that were really given back", () => {
    const boss = npc("hitPoints");
    for (const change of [-2, 9]) after(boss, change);
    expect(boss.events.findLast(({ type }) => type === "hitPointsGained").points).toBe(2);
  });

  test("is refused where it can do nothing", () => {
    const refused = (table, order) => (table.order(order), table.events.at(-1).refusal);
    expect(refused(npc("hitPoints"), { type: "hitPoints", change: 1 })).toBe("noChange");
    expect(refused(npc("status"), { type: "hitPoints", change: -1 })).toBe("noHitPoints");
    expect(refused(npc("track"), { type: "npcState", state: "wounded" })).toBe("hasTrack");
  });

  test.each([
    ["status", D20],
    ["hitPoints", D20],
    ["status", variant(D20, { npc: { woundsToDefeat: 1 } })],
  ])("leads from any state to any other, in %s mode", (mode, rules) => {
    const table = npc(mode, rules);
    table.order(blow("critical", "chest"));
    table.order({ type: "fate", fate: "dead" });
    for (const state of ["wounded", "defeated", "unhurt", "defeated", "wounded", "unhurt", "wounded"]) {
      table.order({ type: "npcState", state });
      expect([npcState(table.patient, rules), table.out]).toEqual([state, state === "defeated"]);
    }
  });
});
