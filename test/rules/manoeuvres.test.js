import { describe, expect, test } from "vitest";
import { mayPlayerGive } from "../../src/rules/changes/order-table";
import { actionOfManoeuvre, gainsOf, whyNoManoeuvre } from "../../src/rules/fight/manoeuvres";
import { thresholdsOf } from "../../src/rules/fight/thresholds";
import { CONDITIONS } from "../../src/rules/ids";
import { initiativeOf } from "../../src/rules/reading/fighter";
import { sum } from "../../src/rules/rolls/modifier";
import { BARE_HANDS } from "../../src/rules/state/blow";
import { conditionsOf, holderOf } from "../../src/rules/state/conditions";
import { defend, mapWith, planOf, play, under } from "./arena";
import { armour, foe, hero, spell, weapon } from "./contenders";
import { Game } from "./game";
import { AWAY, D20, DAY, effect, MINUTE, Table, TWO_D5, variant } from "./table";

const SWORD = weapon("Sword", { id: "sword" });
const HERO = hero("hero", {}, [SWORD]);
const BANDIT = foe("bandit", 11, {}, [SWORD]);
const WOLF = foe("wolf", 11, { body: "quadruped" }, [weapon("Fangs", { natural: true })]);

const made = (manoeuvre, more) => ({ action: actionOfManoeuvre(manoeuvre), manoeuvre, ...more });
/** At +5 against 11, the die is the margin and 6. */
const by = (margin, manoeuvre, target = BANDIT) => play(HERO, made(manoeuvre, { targets: [target] }), margin + 6);
const set = (id, active = true) => ({ type: "condition", id, active });

describe("a manoeuvre", () => {
  test("subdues with a blunt wound, grave at worst, that carries no poison", () => {
    const poisoned = { ...SWORD, harm: { ...SWORD.harm, poison: { name: "Venom" } } };
    const { orders } = play(HERO, made("subdue", { item: poisoned, targets: [BANDIT] }), 19);
    expect(orders).toMatchObject([{ order: { severity: "grave", margin: 13, damageType: "blunt" } }]);
    const rival = foe("rival", 11, { mode: "track" });
    expect(play(HERO, made("subdue", { targets: [rival] }), 0, TWO_D5).wounds.rival).toEqual(["grave"]);
  });

  test.each([
    ["trip", 2, "conditionGained", ["prone"]],
    ["hold", 2, "conditionGained", ["held"]],
    ["disarm", 5, "disarmed", []],
  ])("to %s needs a margin of %i, whatever the armour, and wounds nobody", (manoeuvre, margin, news, conditions) => {
    const plated = { ...BANDIT, equipped: [SWORD, armour("Plate", "body", ["chest"], 6)] };
    expect(by(margin - 1, manoeuvre, plated).told.bandit).toEqual(["manoeuvreFailed"]);
    expect(by(margin, manoeuvre, plated)).toMatchObject({
      told: { bandit: [news] },
      conditions: { bandit: conditions },
      wounds: { hero: [], bandit: [] },
    });
  });

  test("is made at the same risk as an attack", () => {
    expect(by(-3, "trip")).toMatchObject({ wounds: { hero: ["light"] }, conditions: { hero: [], bandit: [] } });
  });

  test("remembers who holds, and which weapon falls", () => {
    expect(holderOf(by(2, "hold").people.bandit.patient)).toBe("hero");
    const clawed = { ...WOLF, equipped: [weapon("Claws", { natural: true, attack: 3 }), SWORD] };
    expect(by(5, "disarm", clawed).orders).toMatchObject([{ order: { item: "sword", name: "Sword" } }]);
  });

  test("of an NPC works when the defence fails by as much, and a weapon may be made for one", () => {
    const fails = (margin, npc, attempt) => defend(HERO, "dodge", npc, attempt, 6 - margin);
    expect([1, 2].map((margin) => fails(margin, BANDIT, made("trip")).conditions.hero)).toEqual([[], ["prone"]]);
    const snake = foe("snake", 11, {}, [weapon("Coils", { harm: { ...BARE_HANDS, manoeuvre: "hold" } })]);
    expect(holderOf(fails(2, snake, {}).people.hero.patient)).toBe("snake");
  });

  test("breaking free is a physical roll against the holder, and risks nothing", () => {
    const struggle = (holder) => made("breakFree", { ground: { ...mapWith(), holder } });
    const [held, ogre] = [under(HERO, "held", "ogre"), foe("ogre", 14)];
    expect(play(held, struggle(ogre), 2)).toMatchObject({ conditions: { hero: ["held"] }, wounds: { hero: [] } });
    expect(play(held, struggle(ogre), 10).conditions.hero).toEqual([]);
    expect([hero("friend", { vigour: 8 }), undefined].map((one) => planOf(held, struggle(one)).threshold)).toEqual([
      18, 11,
    ]);
  });

  test("fleeing is a dodge against the strongest foe in contact", () => {
    const flight = made("flee", { ground: mapWith([BANDIT, 1], [foe("ogre", 14), 1], [foe("giant", 18), 9]) });
    expect(play(HERO, flight, 10)).toMatchObject({ conditions: { hero: ["distant"] }, wounds: { hero: [] } });
    expect(play(HERO, flight, 6)).toMatchObject({ conditions: { hero: [] }, wounds: { hero: ["light"] } });
  });

  test.each([
    ["guard", "hero", set("guarding")],
    ["standUp", "hero", set("prone", false)],
    ["help", "other", set("helped")],
    ["letGo", "other", set("held", false)],
  ])("to %s takes no roll", (manoeuvre, actor, order) => {
    expect(actionOfManoeuvre(manoeuvre)).toBeNull();
    expect(gainsOf(manoeuvre, "hero", [{ uuid: "other" }])).toEqual([{ actor, order }]);
  });

  test.each([
    ["disarm", HERO, [WOLF], "nothingToDisarm"],
    ["trip", HERO, [foe("ooze", 9, { body: "formless" })], "cannotBeTripped"],
    ["trip", HERO, [foe("snake", 9, { body: "serpent" })], "cannotBeTripped"],
    ["trip", HERO, [under(BANDIT, "prone")], "alreadySo"],
    ["hold", HERO, [under(BANDIT, "held")], "alreadySo"],
    ["subdue", HERO, [], "noTarget"],
    ["help", HERO, [HERO], "helpsOneself"],
    ["help", HERO, [BANDIT], null],
    ["letGo", HERO, [under(BANDIT, "held", "someone")], "holdsNobody"],
    ["letGo", HERO, [under(BANDIT, "held", "hero")], null],
    ["standUp", HERO, [], "notProne"],
    ["standUp", under(under(HERO, "prone"), "held"), [], "held"],
    ["standUp", under(HERO, "prone"), [], null],
    ["breakFree", HERO, [], "notHeld"],
    ["guard", under(HERO, "guarding"), [], "alreadySo"],
    ["guard", HERO, [], null],
    ["flee", HERO, [], "nobodyInContact"],
  ])("to %s, case %#, says why it cannot work", (manoeuvre, fighter, targets, refusal) => {
    expect(whyNoManoeuvre(fighter, made(manoeuvre, { targets }), D20)).toBe(refusal);
  });

  test("is made in melee, whatever else its maker holds", () => {
    const archer = hero("archer", {}, [weapon("Bow", { ranged: true })]);
    const afar = made("trip", { targets: [BANDIT], ground: mapWith([BANDIT, 9]) });
    expect(planOf(archer, afar).refusal).toBe("outOfReach");
    expect(planOf(archer, { ...afar, item: archer.equipped[0] }).refusal).toBe("outOfReach");
    expect(planOf(archer, { ...afar, item: spell("Fire").item }).refusal).toBe("outOfReach");
  });

  test("does nothing if it lands after manoeuvres were switched off", () => {
    const table = new Table(variant(D20, { additions: { manoeuvres: false } }));
    expect(table.order({ type: "manoeuvre", id: "trip", margin: 9 }).refusal).toBe("switchedOff");
  });

  test("on a player's card is believed only as it was rolled, and so is a kindness", () => {
    const claim = { source: "hero", ownsPatient: false, hit: { margin: 2 }, holder: "hero" };
    const hold = { type: "manoeuvre", id: "hold", margin: 2, by: "hero" };
    for (const order of [hold, set("helped"), set("asleep", false), set("held", false)])
      expect(mayPlayerGive(order, claim)).toBe(true);
    for (const order of [{ ...hold, margin: 9 }, { ...hold, by: "other" }, set("asleep"), set("prone", false)])
      expect(mayPlayerGive(order, claim)).toBe(false);
  });
});

describe("a condition", () => {
  const shot = { answers: { threshold: 11, threat: { ...BARE_HANDS, shot: true } } };
  const ROLLS = [{ action: "attack" }, { action: "cast" }, { action: "parry" }, { action: "dodge", ...shot }];

  test.each([
    ["prone", [-2, 0, -2, -2], [9, 9]],
    ["held", [-2, 0, 0, "no roll"], [9, 11]],
    ["asleep", ["asleep", "asleep", "asleep", "no roll"], [11, 11]],
    ["frightened", [-2, -2, 0, 0], [9, 11]],
    ["surprised", ["surprised", "surprised", -2, -2], [11, 9]],
    ["guarding", [0, 0, 4, 4], [11, 15]],
    ["helped", [2, 2, 2, 2], [13, 11]],
    ["covered", [0, 0, 0, 2], [11, 11]],
    ["distant", [0, 0, 0, 0], [11, 11]],
  ])("%s moves an attack, a spell, a parry and the dodge of a shot, or an NPC's thresholds", (id, rolls, npc) => {
    const plans = ROLLS.map((attempt) => planOf(under(HERO, id), attempt));
    expect(plans.map((plan) => plan.refusal ?? (plan.rolls ? sum(plan.modifiers) - 5 : "no roll"))).toEqual(rolls);
    expect(Object.values(thresholdsOf(under(BANDIT, id), D20))).toEqual(npc);
  });

  test("the held cannot move or dodge, and a sleeper is hit with no defence", () => {
    for (const action of ["move", "dodge"]) expect(planOf(under(HERO, "held"), { action }).refusal).toBe("held");
    expect(play(HERO, { action: "attack", targets: [under(BANDIT, "asleep")] }, 4)).toMatchObject({
      wounds: { hero: [], bandit: ["light"] },
      conditions: { bandit: [] },
    });
  });

  test("help is kept for a roll that its bearer chooses to make, and goes with it", () => {
    expect(initiativeOf(under(HERO, "helped").patient, D20)).toBe(5);
    expect(conditionsOf(new Table().order(set("helped")).order({ type: "useHelp" }).patient)).toEqual([]);
  });

  test("ends by itself when its time comes, and never stacks", () => {
    const table = new Table().turn(1, 0).order(...CONDITIONS.map((id) => set(id)), set("prone"));
    const gone = ({ patient }) => CONDITIONS.filter((id) => !conditionsOf(patient).includes(id));
    expect(Object.keys(table.patient.effects)).toHaveLength(CONDITIONS.length);
    expect(gone(table.turn(1, 1))).toEqual(["guarding"]);
    expect(gone(table.turn(1, 2))).toEqual(["surprised", "guarding"]);
    expect(conditionsOf(table.endFight().wait(DAY).patient)).toEqual(["prone", "held", "asleep"]);
    expect(conditionsOf(table.hit("light").patient)).toEqual(["prone", "held"]);
  });

  test.each([
    ["before the fight", (table) => table],
    ["during one's own turn", (table) => table.turn(1, 1)],
  ])("surprise that comes %s ends as the first turn does", (_, begin) => {
    const table = begin(new Table()).order(set("surprised"));
    expect([1, 2].map((turn) => conditionsOf(table.turn(1, turn).patient))).toEqual([["surprised"], []]);
  });

  test("a hold ends when its own holder is down", () => {
    const table = new Table().order({ ...set("held"), by: "ogre" });
    const freedOf = (holder) => conditionsOf(table.pass({ type: "released", holder, cause: "" }).patient);
    expect(["wolf", "ogre"].map(freedOf)).toEqual([["held"], []]);
    table.order({ ...set("held"), by: "ogre" }).live(AWAY);
    expect(freedOf("ogre")).toEqual([]);
  });

  test("comes with a spell, for as long as the spell says", () => {
    const sleep = { ...effect("Sleep", {}, "time", 10 * MINUTE), statuses: ["asleep"] };
    const item = { ...spell("Sleep").item, harm: null, gives: [sleep] };
    const cast = (dice) => play(HERO, { action: "cast", item, targets: [BANDIT], targetsAreMarked: true }, dice);
    expect([6, 7].map((dice) => cast(dice).conditions.bandit)).toEqual([[], ["asleep"]]);
    const table = new Table().order({ type: "effect", effects: [sleep] });
    expect([9, 1].map((minutes) => conditionsOf(table.wait(minutes * MINUTE).patient))).toEqual([["asleep"], []]);
  });

  test("is undone with its card, and comes back when the wound that ended it is undone", () => {
    const game = new Game();
    const [sleep, wound] = [game.post(set("asleep")), game.hit("light")];
    expect(conditionsOf(game.undo(wound).patient)).toEqual(["asleep"]);
    expect(game.undo(sleep).patient.effects).toEqual({});
  });
});
