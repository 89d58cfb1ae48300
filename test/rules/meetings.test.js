/** Where two rules meet, and each was right by itself. */
import { expect, test } from "vitest";
import { meetArmour } from "../../src/rules/armour/blow";
import { applyOrders } from "../../src/rules/changes/order-table";
import { gangsOf, spread } from "../../src/rules/fight/crowd";
import { dealSuccess } from "../../src/rules/fight/resolve";
import { veilOrders } from "../../src/rules/reading/secrets";
import { isTurned } from "../../src/rules/state/blow";
import { after, play } from "./arena";
import { foe, hero, hindering, SETTING, weapon } from "./contenders";
import { ailment, blow, D20, effect } from "./table";

test("a player cannot end what a secret ailment brings until it is revealed", () => {
  const stiffness = effect("Stoneskin", { "bonuses.all": -1 });
  const sick = after(hero("ann"), [{ type: "ailment", ...ailment({ secret: true }), effects: [stiffness] }]);
  const ending = ({ patient }, byPlayer) =>
    applyOrders([{ type: "endEffect", id: stiffness.id }], patient, { ...SETTING, fight: null, byPlayer }).refusal;
  const revealed = after(sick, [{ type: "reveal", wound: Object.keys(sick.patient.wounds)[0] }]);
  expect([ending(sick, true), ending(sick, false), ending(revealed, true)]).toEqual(["forTheGM", null, null]);
});

test.each([
  ["resists", false],
  ["immune", true],
])("a victim who %s does not give a secret poison away", (trait, turned) => {
  const dart = blow("grave", "general", { origin: "poison", secret: true, margin: 6 });
  const order = meetArmour(dart, foe("troll", 11, { traits: { [trait]: ["poison"] } }), D20);
  const [{ order: shown }] = veilOrders([{ actor: "troll", order }], () => null);
  expect(order.met).toMatchObject([{ trait, kind: "poison" }]);
  expect([shown.met, isTurned(shown), shown.severity]).toEqual([undefined, turned, order.severity]);
});

test("a weapon that disarms does so when its success is dealt afterwards", () => {
  const duellist = hero("ann", {}, [hindering("Whip", "disarm")]);
  const bandit = foe("bandit", 11, {}, [weapon("Sword", { id: "sword" })]);
  const { verdicts, threat } = play(duellist, { action: "attack" }, 19);
  const success = { verdict: verdicts[0], dice: 19, modifiers: [], harm: threat };
  const [{ order }] = dealSuccess(success, duellist, bandit, D20, () => 1).orders;
  expect(after(bandit, [order]).events).toEqual([{ type: "disarmed", name: "Sword" }]);
});

const TAIL = weapon("Tail", { id: "tail", thresholdShift: 3, recharge: 2 });
const SPIKES = weapon("Spikes", { ranged: true, ammunition: { stack: "spikes", left: 2 } });

test.each([
  ["a weapon that recharges", [TAIL, weapon("Claws")], ["Tail", "Claws", "Claws"], 0],
  ["nothing else", [TAIL], ["Tail"], 0],
  ["two shots left", [SPIKES], ["Spikes", "Spikes"], 2],
])("three attacks on one card, with %s", (_, equipped, wielded, shots) => {
  const manticore = foe("manticore", 12, { traits: { attacks: 3 } }, equipped);
  const party = ["ann", "bob", "cat"].map((name) => hero(name));
  const gangs = gangsOf(spread([manticore], party, D20), D20);
  expect(gangs.map(({ plan }) => plan.wielded)).toEqual(wielded);
  expect(gangs.flatMap(({ spends }) => spends)).toHaveLength(shots);
});
