import { describe, expect, it } from "vitest";
import { applyOrders } from "../../src/rules/changes/order-table";
import { aftermathOf } from "../../src/rules/forecast/aftermath";
import { Fight } from "../../src/rules/forecast/fight";
import { Arena } from "../../src/rules/forecast/arena";
import { forecast, forecasting, whyNoForecast } from "../../src/rules/forecast/forecast";
import { diceOf } from "../../src/rules/rolls/dice";
import { armour, BANDIT, CAPTAIN, foe, hero, hindering, lulling, PARTY, SETTING, spell, weapon } from "./contenders";
import { D20, deepFreeze, effect, Table, TWO_D5, variant } from "./table";

const ask = (party, foes, more = {}) => forecast(deepFreeze({ ...SETTING, party, foes, ...more }));

function deedsOf(party, foes, more = {}, seed = 0) {
  const deeds = [];
  const arena = new Arena({ ...SETTING, party, foes, rounds: 6, ...more });
  const fight = new Fight(arena, diceOf(seed, 0), (deed) => deeds.push(deed));
  while (fight.goesOn) fight.playRound();
  const ending = fight.end();
  return { deeds, ending, of: (uuid) => deeds.filter(({ by }) => by[0] === uuid).map(({ attempt }) => attempt) };
}

const BOW = weapon("Bow", { ranged: true });
/** Always acts first, and is never hit unless a case says so. */
const archer = (combat, more = {}) => hero("archer", { combat, agility: 100, ...more }, [BOW]);
const DUMMY = foe("dummy", -50, { mode: "hitPoints", hitPoints: 100_000 });

const LUCKLESS = variant(D20, { roll: { extremeFaces: false } });
const IN_CONTACT = variant(LUCKLESS, { additions: { reach: false } });
const SAFE_SHOTS = variant(D20, { reach: { risksShots: false } });

describe("cases that can be worked out by hand", () => {
  const RUNS = 4000;
  /** Three and a half standard errors of that chance. */
  const expectNear = (found, exact) =>
    expect(Math.abs(found - exact)).toBeLessThanOrEqual(3.5 * Math.sqrt((exact * (1 - exact)) / RUNS));

  it("one shot fells a foe on a margin of 5: a d20 of 11 or more, at +5 against 11", () => {
    const { win, stopped, lose } = ask([archer(5)], [foe("rat", 11)], { rounds: 1, runs: RUNS });
    expectNear(win, 10 / 20);
    expect([lose, win + stopped]).toEqual([0, 1]);
  });

  it("two shots also fell it with two light wounds, each on 8 to 10", () => {
    const { win, rounds } = ask([archer(5)], [foe("rat", 11)], { rounds: 2, runs: RUNS });
    expectNear(win, 1 - (10 / 20) ** 2 + (3 / 20) ** 2);
    expectNear(rounds.chances[1], 10 / 20);
  });

  it("armour takes its points off the margin", () => {
    const hide = armour("Hide", "natural", ["head", "chest", "abdomen", "arm", "leg"], 4);
    expectNear(ask([archer(5)], [foe("boar", 11, {}, [hide])], { rounds: 1, runs: RUNS }).win, 6 / 20);
  });

  it("the quicker of two strikes first, and ties are even", () => {
    const arena = new Arena({ ...SETTING, party: [hero("killer", { combat: 100 })], foes: [foe("rat", 11)] });
    const firsts = Array.from({ length: RUNS }, (_, run) => new Fight(arena, diceOf(0, run)).end().order[0]);
    expectNear(firsts.filter((uuid) => uuid === "killer").length / RUNS, 1 / 2);
  });

  it("a defence at +5 against 20 is a critical wound on 1 to 7, and bleeds anywhere but on the head", () => {
    const giant = foe("giant", 20, { mode: "hitPoints", hitPoints: 1000 });
    const result = ask([hero("archer", {}, [BOW])], [{ ...giant, equipped: [BOW] }], {
      rules: SAFE_SHOTS,
      rounds: 1,
      runs: RUNS,
    });
    expectNear(result.lose, 7 / 20);
    expectNear(result.anyMarked, 7 / 20);
    expectNear(result.anyDying, (7 / 20) * (18 / 20));
    expectNear(result.anyHurt, 13 / 20);
    expect([result.anyOut, result.win, result.mostAtRisk]).toEqual([result.lose, 0, "archer"]);
  });

  it("a gang of three asks for one defence, at 2 more", () => {
    const giant = foe("giant", 20, { mode: "hitPoints", hitPoints: 1000 });
    const giants = Array(3).fill({ ...giant, equipped: [BOW] });
    expectNear(ask([hero("archer", {}, [BOW])], giants, { rules: SAFE_SHOTS, rounds: 1, runs: RUNS }).lose, 9 / 20);
  });

  it("under 2d5, a shot at 5 succeeds on 21 throws of 36", () => {
    const rat = foe("rat", TWO_D5.roll.threshold - TWO_D5.npc.thresholdShift, { mode: "hitPoints", hitPoints: 1 });
    expectNear(ask([archer(5)], [rat], { rules: TWO_D5, rounds: 1, runs: RUNS }).win, 21 / 36);
  });

  it("a variant in which one wound defeats is won on 8 or more", () => {
    const rules = variant(D20, { npc: { woundsToDefeat: 1 } });
    expectNear(ask([archer(5)], [foe("rat", 11)], { rules, rounds: 1, runs: RUNS }).win, 13 / 20);
  });
});

describe("tactics", () => {
  const attacks = (attempts) => attempts.filter(({ answers }) => !answers).map(({ item }) => item?.name);

  it("a mage stops short of mana burn, and is tired but not hurt", () => {
    const mage = hero("mage", { magic: 9, combat: 1 }, [weapon("Staff")], [spell("Spark"), spell("Fire", 2)]);
    expect(attacks(deedsOf([mage], [DUMMY], { rules: LUCKLESS }).of("mage"))).toEqual([
      "Fire",
      "Fire",
      "Staff",
      "Fire",
      "Fire",
      "Staff",
    ]);
    expect(ask([mage], [DUMMY], { rules: LUCKLESS, rounds: 3, runs: 5 })).toMatchObject({
      anyHurt: 0,
      days: { median: 1 },
    });
  });

  it("an archer draws a knife once the arrows are gone", () => {
    const bow = { ...BOW, attack: 1, ammunition: { stack: "arrows", left: 2 } };
    const { of } = deedsOf([hero("archer", {}, [bow, weapon("Knife")])], [DUMMY], { rounds: 4 });
    expect(attacks(of("archer"))).toEqual(["Bow", "Bow", "Knife", "Knife"]);
  });

  it("takes the better defence, but never parries an area", () => {
    const fencer = hero("fencer", { combat: 9 }, [weapon("Sword")]);
    const dragon = { ...DUMMY, moves: [spell("Breath", 5, { area: true })] };
    const defence = (enemy) =>
      deedsOf([fencer], [enemy])
        .of("fencer")
        .find(({ answers }) => answers).action;
    expect([defence(DUMMY), defence(dragon)]).toEqual(["parry", "dodge"]);
  });

  it("spreads the foes evenly", () => {
    const foes = Array.from({ length: 6 }, (_, place) => ({ ...DUMMY, uuid: `dummy${place}` }));
    const gangs = deedsOf(PARTY, foes, { rules: IN_CONTACT, rounds: 1 }).deeds.filter(({ by }) =>
      by[0].startsWith("dummy"),
    );
    expect(gangs.map(({ by }) => by.length).sort()).toEqual([1, 1, 2, 2]);
    expect(new Set(gangs.map(({ attempt }) => attempt.targets[0].uuid)).size).toBe(4);
  });

  it("goes by the side that someone is on, be they a character or an NPC", () => {
    const preyOf = (uuids, party, foes) => {
      const { of } = deedsOf(party, foes, { rounds: 1 });
      return uuids.map((uuid) => of(uuid).find(({ targets }) => targets).targets[0].uuid).sort();
    };
    const dummies = [-50, -40].map((threshold) => ({ ...DUMMY, uuid: `dummy${-threshold}`, threshold }));
    const two = ["one", "two"];
    const [guards, rivals] = [two.map((uuid) => foe(uuid, 11)), two.map((uuid) => hero(uuid))];
    expect(preyOf(two, guards, dummies)).toEqual(["dummy50", "dummy50"]);
    expect(preyOf(two, dummies, rivals)).toEqual(["dummy40", "dummy50"]);
  });
});

describe("reach, traits and conditions", () => {
  const SWORD = weapon("Sword");
  const knight = (uuid) => hero(uuid, { combat: 100, agility: 100 }, [SWORD]);
  const brute = (equipped, moves, traits = {}) => ({
    ...DUMMY,
    equipped,
    moves,
    patient: { ...DUMMY.patient, traits },
  });
  const under = (condition, fighter) => {
    const { patient } = applyOrders(
      [{ type: "condition", id: condition, active: true }],
      fighter.patient,
      new Table().moment,
    );
    return { ...fighter, patient };
  };
  /** What they did in each round, apart from defending. */
  function story(uuid, party, foes, rounds = 4) {
    const { deeds } = deedsOf(party, foes, { rules: LUCKLESS, rounds });
    const own = deeds.filter(({ by, attempt }) => by[0] === uuid && !attempt.answers);
    const said = ({ attempt, items = [attempt.item] }) =>
      attempt.manoeuvre ?? items.map((item) => item?.name).join("+");
    return Array.from({ length: rounds }, (_, past) =>
      own
        .filter(({ round }) => round === past + 1)
        .map(said)
        .join(),
    );
  }

  it("opens from afar only if someone can shoot, and a shooter keeps away while a friend holds the line", () => {
    const foes = [brute([SWORD])];
    expect(story("one", [knight("one")], foes, 2)).toEqual(["Sword", "Sword"]);
    expect(story("one", [knight("one"), archer(5)], foes, 2)).toEqual(["", "Sword"]);
    const struck = (party) =>
      deedsOf(party, foes, { rules: LUCKLESS })
        .of("archer")
        .some(({ answers }) => answers);
    expect([struck([knight("one"), archer(5)]), struck([archer(5)])]).toEqual([false, true]);
  });

  it("breathes on three whenever it has recharged, and makes all its attacks in between", () => {
    const { item } = spell("Breath", 0, { area: true });
    const dragon = brute([weapon("Jaws")], [{ action: "cast", item: { ...item, id: "fire", recharge: 3 } }], {
      attacks: 2,
    });
    const party = ["a", "b", "c", "d"].map(knight);
    expect(story("dummy", party, [dragon])).toEqual(["Breath", "Jaws,Jaws", "Jaws,Jaws", "Breath"]);
    expect(deedsOf(party, [dragon]).of("dummy")[0].targets).toHaveLength(3);
    expect(ask(party, [dragon], { runs: 1, rounds: 1 }).attacks.at(-1)).toMatchObject({
      near: ["Jaws"],
      far: [],
      whenReady: ["Breath"],
      times: 2,
    });
  });

  it("takes the weapon that a foe fears, and none that it is immune to", () => {
    const club = weapon("Club", { harm: { ...SWORD.harm, damageType: "blunt" } });
    const against = (traits) => ask([hero("one", {}, [SWORD, club])], [brute([], [], traits)], { runs: 1, rounds: 1 });
    const traits = [{}, { weakTo: ["blunt"] }, { resists: ["slashing"] }, { immune: ["mundane"] }];
    expect(traits.map((one) => against(one).attacks[0].near)).toEqual([["Sword"], ["Club"], ["Club"], []]);
  });

  it("never fells what regenerates faster than it is hurt, unless it is weak to the blow", () => {
    const troll = (traits) =>
      foe("troll", -50, { mode: "hitPoints", hitPoints: 100, traits: { regeneration: 100, ...traits } });
    const wins = (traits) =>
      ask([hero("one", { agility: 100 }, [SWORD])], [troll(traits)], { rules: LUCKLESS, runs: 5, rounds: 5 }).win;
    expect([wins(), wins({ weakTo: ["slashing"] })]).toEqual([0, 1]);
  });

  it("tries to hinder once, and its victim loses a turn getting up or getting free", () => {
    const victim = hero("one", { combat: 0, agility: -30, vigour: 100 }, [SWORD]);
    for (const [manoeuvre, recovery] of Object.entries({ trip: "standUp", hold: "breakFree" })) {
      const beast = brute([weapon("Fangs"), hindering("Trick", manoeuvre, { thresholdShift: 80 })]);
      expect(story("dummy", [victim], [beast], 2)).toEqual(["Trick", "Fangs"]);
      expect(story("one", [victim], [beast], 2)).toEqual([recovery, "Sword"]);
    }
  });

  it("puts a foe to sleep until it is hit", () => {
    const mage = hero("mage", { combat: 50, magic: 100, agility: 100 }, [SWORD], [lulling("Sleep", "asleep")]);
    const foes = [brute([BOW])];
    expect([story("mage", [mage], foes, 2), story("dummy", [mage], foes, 2)]).toEqual([
      ["Sleep", "Sword"],
      ["", "Bow"],
    ]);
  });

  it("goes on from the conditions that fighters are in", () => {
    const first = (condition) => story("one", [under(condition, knight("one"))], [brute([SWORD])], 2);
    expect(["surprised", "distant", "prone"].map(first)).toEqual([
      ["", "Sword"],
      ["", "Sword"],
      ["standUp", "Sword"],
    ]);
    expect(ask([under("surprised", knight("one"))], [BANDIT], { runs: 1 }).attacks[0].near).toEqual(["Sword"]);
  });

  it("counts help for one roll", () => {
    // Only a 20 at +7 fells it. At +5, a hit is a light wound at best.
    const rules = variant(LUCKLESS, { npc: { woundsToDefeat: 9, woundsWeaken: false }, reach: { risksShots: false } });
    const { rounds } = ask([under("helped", archer(5))], [foe("rat", 22)], { rules, rounds: 3, runs: 200 });
    expect([rounds.chances[1] > 0, rounds.chances[2]]).toEqual([true, 0]);
  });
});

describe("effects that start or end in the fight", () => {
  const WALL = foe("wall", 0, { mode: "hitPoints", hitPoints: 100_000 });
  const defences = (deeds, uuid) => deeds.of(uuid).filter(({ answers }) => answers);

  it("move an NPC's threshold for as long as they last", () => {
    const hex = spell("Hex", 50, { effects: [effect("hex", { threshold: -3 }, "turns", 1)] });
    const mage = hero("mage", { agility: 100 }, [], [hex]);
    const rules = variant(IN_CONTACT, { npc: { woundsWeaken: false } });
    const faced = defences(deedsOf([mage], [WALL], { rules, rounds: 4 }), "mage").map(
      ({ answers }) => answers.threshold,
    );
    expect(faced).toEqual([-3, -3, 0, -3]);
  });

  it("change what someone can carry", () => {
    const curse = spell("Lead", 50, { effects: [effect("lead", { "movement.carry": -20 }, "fight")] });
    const witch = { ...WALL, threshold: 22, moves: [curse] };
    const porter = { ...hero("porter", { combat: 0, agility: 1 }, [BOW]), load: { weight: 10, carry: 25, shift: 75 } };
    porter.patient = { ...porter.patient, mode: "hitPoints", hitPoints: 1000 };
    const actions = defences(deedsOf([porter], [witch], { rounds: 2 }), "porter").map(({ action }) => action);
    expect(actions).toEqual(["dodge", "parry"]);
  });
});

describe("a forecast", () => {
  const FOES = [CAPTAIN, BANDIT, BANDIT];

  it("gives the same answer for the same seed, and another for another", () => {
    const [first, again, other] = [7, 7, "seven"].map((seed) => ask(PARTY, FOES, { runs: 50, seed }));
    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it("gives the same answer in whatever order the sides are listed", () => {
    const { members, attacks, ...figures } = ask(PARTY, FOES, { runs: 50 });
    expect(ask(PARTY.toReversed(), FOES.toReversed(), { runs: 50 })).toEqual({
      ...figures,
      members: members.toReversed(),
      attacks: expect.arrayContaining(attacks.slice(0, PARTY.length + 1)),
    });
  });

  it("has a margin of error that halves with four times the fights", () => {
    const margins = [25, 100].map((runs) => ask([archer(100)], [BANDIT], { runs }).margin);
    expect(margins).toEqual([expect.closeTo(0.196), expect.closeTo(0.098)]);
  });

  it("does not blame the fight for the wounds that someone came with", () => {
    const { patient } = new Table().hit("critical", "chest");
    const result = ask([archer(100), { ...hero("fallen"), patient }], [BANDIT], { runs: 20 });
    expect(result).toMatchObject({ verdict: "nuisance", win: 1, anyOut: 0, anyDying: 0, anyMarked: 0 });
    expect(ask([{ ...hero("fallen"), patient }], [BANDIT], { runs: 3 })).toMatchObject({ verdict: "deadly", lose: 1 });
  });

  it("does not count as hurt someone whose wound heals a step during the fight", () => {
    const { patient } = new Table().hit("grave", "leftLeg");
    const [[id, wound]] = Object.entries(patient.wounds);
    const healed = { ...patient, wounds: { [id]: { ...wound, severity: "light" } } };
    expect(aftermathOf(patient, healed, false, D20)).toMatchObject({ hurt: false, days: 0 });
    expect(aftermathOf(healed, patient, false, D20)).toMatchObject({ hurt: true });
  });

  it("pauses within a fight that goes on and on", () => {
    const question = { ...SETTING, rules: LUCKLESS, party: [archer(5)], foes: [DUMMY], runs: 1, rounds: 30 };
    expect([...forecasting(question)]).toHaveLength(30);
  });

  it("has an estimate on the way, which is what that many fights would have given", () => {
    const work = forecasting({ ...SETTING, party: PARTY, foes: FOES });
    let { value: progress } = work.next();
    while (progress.runs < 10) progress = work.next().value;
    expect(progress.forecast).toEqual(ask(PARTY, FOES, { runs: 10 }));
  });

  it("makes the same choices, to the same end, whatever earlier fights have left in its memory", () => {
    const twins = ["one", "two", "three", "four"].map((uuid) => ({ ...BANDIT, uuid }));
    const battle = { ...SETTING, party: PARTY, foes: [CAPTAIN, ...twins], rounds: 20 };
    const play = (arena, run) => {
      const choices = [];
      const note = ({ by, attempt: { action, item, hand } }) => choices.push([by, action, item?.name, hand]);
      const fight = new Fight(arena, diceOf(0, run), note);
      while (fight.goesOn) fight.playRound();
      return { choices, ...fight.end() };
    };
    const shared = new Arena(battle);
    for (let run = 0; run < 30; run++) expect(play(shared, run)).toEqual(play(new Arena(battle), run));
  });

  it("is refused for an empty side or too many combatants", () => {
    const sizes = [
      [0, 1],
      [1, 0],
      [4, 97],
      [4, 96],
    ];
    expect(sizes.map((size) => whyNoForecast(...size))).toEqual(["noParty", "noFoes", "tooManyCombatants", null]);
  });
});
