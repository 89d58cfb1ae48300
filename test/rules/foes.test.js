import { describe, expect, test } from "vitest";
import { corrected, meetArmour } from "../../src/rules/armour/blow";
import { nextTurnDue } from "../../src/rules/changes/time";
import { spread } from "../../src/rules/fight/crowd";
import { oddsOfWounds } from "../../src/rules/fight/odds";
import { thresholdsOf } from "../../src/rules/fight/thresholds";
import { hitPointsLeft } from "../../src/rules/reading/modes";
import { lossesOf } from "../../src/rules/reading/movement";
import { judgeVigour } from "../../src/rules/reading/prognosis";
import { traitsOf } from "../../src/rules/reading/traits";
import { BARE_HANDS } from "../../src/rules/state/blow";
import { defend, hurt, planOf, play } from "./arena";
import { armour, foe, hero, weapon } from "./contenders";
import { Game } from "./game";
import { ailment, blow, CARE, D20, DAY, effect, MINUTE, newPatient, Table, TWO_D5 } from "./table";

const KNIGHT = foe("knight", 15, { mode: "track" }, [weapon("Sword")]);
const BOSS = foe("boss", 14, { mode: "hitPoints" });
const MAIL = armour("Mail", "body", ["chest"], 4);

describe("wounds weaken everyone", () => {
  test.each([
    ["a full track at 15, grave chest", KNIGHT, "chest", { attack: 12, defence: 12 }],
    ["the same, grave main arm", KNIGHT, "rightArm", { attack: 14, defence: 15 }],
    ["hit points at 14, grave chest", BOSS, "chest", { attack: 12, defence: 12 }],
  ])("%s", (_, npc, location, thresholds) => {
    const wounded = hurt(npc, "grave", location);
    expect(thresholdsOf(wounded, D20)).toEqual(thresholds);
    expect(planOf(wounded, { action: "attack", targets: [hero("hero")] }).imposes).toBe(thresholds.attack);
    expect(planOf(hero("hero"), { action: "attack", targets: [wounded] }).threshold).toBe(thresholds.defence);
  });

  test("a dragon with hit points and a grave wing loses 90% of its flight", () => {
    const dragon = foe("dragon", 16, { mode: "hitPoints", body: "dragon" });
    expect(lossesOf(hurt(dragon, "grave", "leftWing").patient, D20)).toMatchObject({ fly: 90, walk: 0 });
  });

  test("with no track it is −3 at most, and there is neither bleeding nor coma", () => {
    const giant = foe("giant", 14, { mode: "hitPoints", hitPoints: 99 });
    const battered = hurt(hurt(giant, "critical", "chest"), "critical", "head");
    expect(thresholdsOf(battered, D20)).toEqual({ attack: 11, defence: 11 });
    for (const wound of Object.values(battered.patient.wounds))
      expect(wound).toMatchObject({ dyingAt: null, comaSince: null });
  });

  test("the plan names the wound that moved a threshold", () => {
    const { shifts } = planOf(hero("hero"), { action: "attack", targets: [hurt(BOSS, "grave", "chest")] });
    expect(shifts).toMatchObject([
      { kind: "wound", location: "chest", value: -3, of: "boss" },
      { kind: "toughness", value: 1 },
    ]);
  });
});

describe("an NPC's attacks", () => {
  const breath = weapon("Breath", { id: "breath", thresholdShift: 2, recharge: 2 });
  const dragon = foe("dragon", 14, { traits: { attacks: 3 } }, [weapon("Bite", { id: "bite" }), breath]);
  const attack = { action: "attack", targets: [hero("hero")] };

  test("each has its threshold, and one that recharges gives way to another", () => {
    const { challenges, people } = play(dragon, attack);
    expect(challenges).toEqual([{ target: "hero", threshold: 16 }]);
    expect(planOf(people.dragon, attack)).toMatchObject({ wielded: "Bite", imposes: 14, refusal: null });
    expect(planOf(people.dragon, { ...attack, item: breath }).refusal).toBe("recharging");
  });

  test("it is ready again as its bearer's turn starts, so many rounds later", () => {
    const table = new Table().turn(1, 1).order({ type: "recharge", item: "breath", name: "Breath", rounds: 2 });
    expect(table.told).toEqual([]);
    const isReady = (round, turn) => Object.keys(table.turn(round, turn).patient.effects).length === 0;
    expect([isReady(2, 1), isReady(3, 0), isReady(3, 1)]).toEqual([false, false, true]);
  });

  test("several are spread among those who can be reached", () => {
    const party = ["a", "b", "far"].map((name) => hero(name));
    const pairings = spread([dragon], party, D20, (_, { uuid }) => uuid !== "far");
    expect(pairings.map(({ target }) => target.uuid)).toEqual(["a", "b", "a"]);
  });
});

describe("traits", () => {
  const met = (traits, more, rules = D20, equipped = []) =>
    meetArmour(blow("grave", "chest", { margin: 6, ...more }), { patient: newPatient({ traits }), equipped }, rules);
  const severities = (order, rules = D20) => new Table(rules).order(order).severities;
  const FIRE = { damageType: "fire" };

  test.each([
    ["immune", []],
    ["resists", ["light"]],
    ["weakTo", ["critical"]],
  ])("margin 6, fire: %s", (trait, expected) => {
    expect(severities(met({ [trait]: ["fire"] }, FIRE))).toEqual(expected);
    expect(severities(met({ [trait]: ["cold"] }, FIRE))).toEqual(["grave"]);
  });

  test("each counts once, with armour, and 2d5 halves it", () => {
    expect(severities(met({ resists: ["fire", "mundane"] }, FIRE))).toEqual(["light"]);
    expect(severities(met({ resists: ["mundane"], weakTo: ["fire"] }, FIRE))).toEqual(["grave"]);
    expect(severities(met({ weakTo: ["blunt"] }, {}, D20, [MAIL]))).toEqual(["grave"]);
    expect(severities(met({ resists: ["fire"] }, { ...FIRE, margin: 3 }, TWO_D5), TWO_D5)).toEqual(["serious"]);
  });

  test("magic is not mundane", () => {
    expect(severities(met({ immune: ["mundane"] }, {}))).toEqual([]);
    expect(severities(met({ immune: ["mundane"] }, { origin: "magical" }))).toEqual(["grave"]);
  });

  test("a correction meets them again, and a severity given by hand does not", () => {
    const fix = (order, correction) => corrected(order, correction, { body: "humanoid" }, D20);
    const turned = met({ immune: ["fire"] }, FIRE);
    expect(severities(fix(turned, { damageType: "cold" }))).toEqual(["grave"]);
    expect(severities(fix(fix(turned, { severity: "light" }), { location: "head" }))).toEqual(["light"]);
  });

  test("against an ailment they go on the Vigour roll, and immunity needs none", () => {
    const venom = ailment({ origin: "poison" });
    const total = (traits) => judgeVigour(5, newPatient({ traits }), venom.ailment, D20).total;
    expect([{ resists: ["poison"] }, {}, { weakTo: ["poison"] }].map(total)).toEqual([13, 10, 7]);
    const skeleton = new Table(D20, { traits: { immune: ["poison"] } });
    expect(skeleton.order(venom).told).toEqual(["immune"]);
    expect(skeleton.order(blow("light"), { ...venom, type: "poison", dice: 1 }).severities).toEqual(["light"]);
  });

  test("an effect gives them", () => {
    const ward = effect("ward", { "bonuses.resists_fire": 1, "bonuses.regeneration": 2, "bonuses.attacks": 1 });
    const { patient } = new Table(D20, { traits: { resists: ["cold"] } }).order({ type: "effect", effects: [ward] });
    expect(traitsOf(patient, D20)).toMatchObject({ resists: ["fire", "cold"], regeneration: 2, attacks: 2 });
  });

  test("an effect that gave one cannot be undone under a blow that met it", () => {
    const game = new Game();
    const ward = game.post({ type: "effect", effects: [effect("ward", { "bonuses.immune_blunt": 1 })] });
    const hit = game.post(meetArmour(blow("grave", "chest", { margin: 6 }), { ...game.ledger, equipped: [] }, D20));
    expect([game.severities, game.undo(ward).blocked]).toEqual([[], [hit.card]]);
  });

  test("the odds count them", () => {
    const odds = (traits) =>
      oddsOfWounds(0, 11, { victim: foe("foe", 11, { traits }), harm: { ...BARE_HANDS, ...FIRE } }, D20);
    expect(odds({ immune: ["fire"] })).toMatchObject({ turned: 0.55, critical: 0 });
    expect(odds({ weakTo: ["fire"] })).toMatchObject({ minor: 0, critical: 0.3 });
  });

  test("the bloodless fall, but neither bleed, nor lie in a coma, nor fester", () => {
    const skeleton = (rules) => new Table(rules, { traits: { bloodless: true }, ratings: { vigour: -50 } });
    for (const location of ["head", "heart", "chest"])
      expect(skeleton(TWO_D5).hit("critical", location).statuses).toEqual(["critical", "out"]);
    const scratched = skeleton(D20).hit("light", "chest");
    expect(scratched.wait(3 * DAY).severities).toEqual([]);
  });
});

describe("regeneration", () => {
  const TROLL = { mode: "hitPoints", traits: { regeneration: 3, weakTo: ["fire"] } };
  const cut = (margin, more) => blow("grave", "chest", { margin, ...more });

  test("gives back hit points as each turn starts, once, and never those lost to a weakness", () => {
    const table = new Table(D20, TROLL).turn(1, 2).order(cut(7), cut(5, { damageType: "fire" }));
    const left = (round, turn) => hitPointsLeft(table.turn(round, turn).patient);
    expect([left(2, 0), left(2, 1), left(2, 0), left(2, 1), left(3, 1), left(9, 1)]).toEqual([8, 11, 11, 11, 14, 15]);
  });

  test("does not count the turns before the wound, nor raise whoever is down", () => {
    const table = new Table(D20, TROLL).turn(1, 1).turn(5, 2).order(cut(7));
    expect(hitPointsLeft(table.turn(6, 1).patient)).toBe(16);
    expect(nextTurnDue(table.patient, "fight", D20)).toBe(7);
    expect(table.order(cut(7), cut(7), cut(7)).turn(9, 1).out).toBe(true);
  });

  test("with no hit points, heals the lightest wound by a step", () => {
    const table = new Table(D20, { traits: { regeneration: 1 } }).turn(1, 0).hit("grave", "chest").hit("light");
    expect([1, 2, 3].map((round) => table.turn(round, 1).severities)).toEqual([["grave"], ["light"], []]);
  });

  test("whoever gets back up by the clock makes up for no turn", () => {
    const table = new Table(D20, { traits: { regeneration: 1 } }).order({ type: "regimen", regimen: CARE });
    table.hit("grave", "chest").hit("grave", "leftArm").turn(1, 1);
    expect(table.out).toBe(true);
    const events = [];
    while (table.out) events.push(...table.wait(DAY).events);
    expect([...events, ...table.wait(1).events].map(({ type }) => type)).not.toContain("regenerated");
  });

  test("switched on in the middle of a fight, it starts with the next turn", () => {
    const game = new Game({ ...D20, additions: { ...D20.additions, foes: false } }, TROLL).playTo(1, 2);
    game.post(cut(7));
    game.playTo(3, 2).useRules(D20).wait(0);
    expect([hitPointsLeft(game.patient), hitPointsLeft(game.playTo(4, 1).patient)]).toEqual([13, 16]);
  });
});

describe("a quiet jump of the clock between two turns", () => {
  test("is lived again by a card that is redone, under an effect that counts rounds", () => {
    const given = { ...effect("balm", { "bonuses.healing": 300 }), lasts: "rounds", length: 2 };
    function woundsLeft(isRedone) {
      const game = new Game();
      const cut = game.hit("light", "chest");
      if (isRedone) game.undo(cut);
      game.playTo(1, 0).post({ type: "effect", effects: [given] });
      game.wait(DAY);
      game.playTo(4, 0).post({ type: "useHelp" });
      return game.apply(cut).patient.wounds;
    }
    expect(woundsLeft(true)).toEqual(woundsLeft(false));
  });
});

describe("nobody is safe", () => {
  const bandit = foe("bandit", 11);
  const dodger = (agility, equipped) => hero("hero", { agility }, equipped);

  test("dodge +15 against 11, die 1, protection 4: light, and the sum stays true", () => {
    const { wounds, verdicts } = defend(dodger(15, [MAIL]), "dodge", bandit, {}, 1);
    expect(wounds.hero).toEqual(["light"]);
    expect(verdicts).toMatchObject([{ success: false, face: "worst", luck: -7, total: 1 + 15 - 7 }]);
  });

  test("dodge +0 against 11, die 1: a failure by 10, critical as ever", () => {
    const { wounds, verdicts } = defend(dodger(0), "dodge", bandit, {}, 1);
    expect([wounds.hero, verdicts[0].margin, verdicts[0].luck]).toEqual([["critical"], 10, undefined]);
  });

  test("attack +0 against 25, die 20: a light wound, unless the target is immune", () => {
    const strike = (traits) =>
      play(hero("hero", { combat: 0 }), { action: "attack", targets: [foe("wall", 25, { traits }, [MAIL])] }, 20);
    expect(strike({}).wounds).toEqual({ hero: [], wall: ["light"] });
    expect(strike({ immune: ["mundane"] }).wounds).toEqual({ hero: [], wall: [] });
  });

  test("in 2d5 the worst face is 10 and the best is 0", () => {
    expect(defend(dodger(15), "dodge", bandit, {}, 10, TWO_D5).wounds.hero).toEqual(["light"]);
    expect(defend(dodger(-5), "dodge", bandit, {}, 0, TWO_D5).wounds.hero).toEqual([]);
  });

  test("the worst face leaves a character nothing to defend against, and decides no plain check", () => {
    const champion = hero("hero", { combat: 30, agility: 30 });
    expect(play(champion, { action: "attack", targets: [hero("rival")] }, 1)).toMatchObject({
      challenges: [],
      wounds: { hero: [], rival: [] },
    });
    expect(play(champion, { action: "move" }, 1).verdicts[0].success).toBe(true);
  });
});

test("bleeding leaves 10 minutes at Resistance 5, 2 more or fewer a point, and 2 at least", () => {
  const minutes = (resistance) =>
    new Table(D20, { ratings: { resistance } }).hit("critical", "chest").wound().dyingAt / MINUTE;
  expect([0, 3, 5, 8].map(minutes)).toEqual([2, 6, 10, 16]);
});
