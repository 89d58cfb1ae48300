/** The forecast takes short cuts: it has no ledger, remembers answers and skips idle turns. None may change a fight. */
import { expect, it } from "vitest";
import { gangsOf, resolveGang } from "../../src/rules/fight/crowd";
import { gainsOf } from "../../src/rules/fight/manoeuvres";
import { planAttempt } from "../../src/rules/fight/plan";
import { resolvePlan } from "../../src/rules/fight/resolve";
import { Fight } from "../../src/rules/forecast/fight";
import { Arena } from "../../src/rules/forecast/arena";
import { enter } from "../../src/rules/ledger/enter";
import { stepAt } from "../../src/rules/ledger/step";
import { whyHelpless } from "../../src/rules/reading/ability";
import { diceOf } from "../../src/rules/rolls/dice";
import { holderOf } from "../../src/rules/state/conditions";
import { fightPosition } from "../../src/rules/state/moment";
import { BANDIT, CAPTAIN, foe, hero, hindering, lulling, PARTY, SETTING, spell, weapon } from "./contenders";
import { ailment, D20, effect, Table, TWO_D5, variant } from "./table";

const FANG = weapon("Fang");
const { type, ...venom } = ailment({ origin: "poison", threshold: 14 });
const ALLY = foe("guard", 12, {}, [weapon("Spear")]);
const HEXER = hero("hexer", {}, [], [spell("Slow", 3, { effects: [effect("slow", { threshold: -2 }, "turns", 1)] })]);
const { item: flame } = spell("Breath", 0, { area: true });
const BREATH = { action: "cast", item: { ...flame, id: "breath", recharge: 2 } };
const WRESTLER = hero("wrestler", { combat: 9 }, [weapon("Cestus"), hindering("Net", "hold")]);
const SANDMAN = hero("sandman", { magic: 9 }, [weapon("Staff")], [lulling("Sleep", "asleep")]);
const FOES = [
  CAPTAIN,
  BANDIT,
  foe("spider", 12, { mode: "track", body: "spider" }, [{ ...FANG, harm: { ...FANG.harm, poison: venom } }]),
  foe(
    "witch",
    13,
    { mode: "track" },
    [],
    [spell("Hex", 2, { effects: [effect("hex", { "bonuses.all": -2 }, "turns", 2)] })],
  ),
  hero("traitor", { combat: 6 }, [weapon("Axe")]),
  foe("troll", 13, { mode: "hitPoints", traits: { regeneration: 2, attacks: 2, weakTo: ["fire"] } }, [
    weapon("Claws"),
    hindering("Grip", "hold"),
    weapon("Rock", { ranged: true, thresholdShift: -1 }),
  ]),
  foe("wolf", 14, { body: "quadruped", traits: { resists: ["slashing"] } }, [FANG, hindering("Pounce", "trip")]),
  foe("drake", 12, { mode: "hitPoints", hitPoints: 8 }, [FANG], [BREATH, lulling("Fear", "frightened")]),
];

/** Plays the deeds of a fight as a table does: each roll is planned afresh, and each card and turn enters a ledger. */
class Cards {
  made = 0;
  turns = 0;

  constructor(battle, order, die) {
    Object.assign(this, { battle, order, die });
    const everyone = [...battle.party, ...battle.foes];
    this.seats = new Map(
      everyone.map((one) => [one.uuid, { one, ledger: { patient: one.patient, receipts: [], horizon: 0 } }]),
    );
    this.tick(order[0]);
  }

  fighter(uuid) {
    const { one, ledger } = this.seats.get(uuid);
    const { patient } = ledger;
    // As Foundry prepares it, from the effects that mirror the records.
    const shifts = Object.values(patient.effects).flatMap(({ amounts }) => amounts);
    const shift = shifts.reduce((total, { target, value }) => total + (target === "threshold" ? value : 0), 0);
    return { ...one, patient, threshold: one.threshold && one.threshold + shift };
  }

  post(uuid, deed) {
    const { rules, calendar } = this.battle;
    const [round, turn] = [Math.floor(this.turns / this.order.length), this.turns % this.order.length];
    const fight = fightPosition("forecast", round + 1, turn, this.order.indexOf(uuid), 0);
    const seat = this.seats.get(uuid);
    const step = stepAt({ rules, calendar, now: round * calendar.round, fight }, seat.ledger.patient, deed);
    const key = `card${++this.made}`;
    const card = { key, card: key, at: this.made, revision: 0, undone: false, answers: "", step };
    seat.ledger = enter(seat.ledger, card, null, { die: this.die }).ledger;
  }

  tick(uuid) {
    this.post(uuid, { passage: { type: "tick", seconds: 0 } });
  }

  play({ round, turn, by, attempt, items }) {
    const {
      order,
      die,
      battle: { rules },
    } = this;
    while (this.turns < (round - 1) * order.length + order.indexOf(turn)) {
      this.turns++;
      for (const back of [1, 0]) this.tick(order[(this.turns - back) % order.length]);
    }
    const fresh = (one) => one && this.fighter(one.uuid);
    const [targets, fighters] = [attempt.targets?.map(fresh), by.map((uuid) => this.fighter(uuid))];
    const ground = attempt.ground && {
      ...attempt.ground,
      foes: attempt.ground.foes.map(fresh),
      holder: fresh(attempt.ground.holder),
    };
    const pairings = () => fighters.map((attacker, place) => ({ attacker, target: targets[0], item: items[place] }));
    const { orders } = items
      ? resolveGang(gangsOf(pairings(), rules)[0], rules, die)
      : attempt.manoeuvre === "standUp"
        ? { orders: gainsOf("standUp", by[0], []) }
        : resolvePlan(planAttempt(fighters[0], { ...attempt, targets, ground }, rules), rules, die);
    for (const uuid of new Set(orders.map(({ actor }) => actor)))
      this.post(uuid, { orders: orders.filter(({ actor }) => actor === uuid).map(({ order }) => order) });
    for (const uuid of order) {
      const holder = holderOf(this.fighter(uuid).patient);
      if (holder && whyHelpless(this.fighter(holder).patient, rules))
        this.post(uuid, { passage: { type: "released", holder, cause: "" } });
    }
  }
}

/** A ledger gives its own ids, and writes down healing at each of its steps. */
const stateOf = ({ wounds, marks, effects, casting }) => ({
  wounds: Object.values(wounds)
    .filter(({ state }) => state === "open")
    .map(({ progress, since, ...wound }) => wound),
  marks: Object.values(marks),
  effects,
  casting,
});

it.each([
  ["d20", D20],
  ["2d5", TWO_D5],
  ["a variant", variant(D20, { track: { stunTurns: 2, lightMalusTurns: 1 }, roll: { failedAttackWounds: false } })],
])("leaves the party as the cards do with the same dice, under %s", (_name, rules) => {
  const ambushed = new Table(rules, { ratings: { combat: 8 } }).hit("light", "head").hit("minor", "chest").patient;
  const party = [
    ...PARTY,
    ALLY,
    HEXER,
    WRESTLER,
    SANDMAN,
    { ...hero("ambushed", {}, [weapon("Mace")]), patient: ambushed },
  ];
  const battle = { ...SETTING, rules, party, foes: FOES, rounds: 100 };
  const arena = new Arena(battle);
  const seen = new Set();
  let wounds = 0;
  for (let run = 0; run < 10; run++) {
    const [deeds, luck] = [[], diceOf("cards", run)];
    const thrown = [];
    const die = (faces) => {
      const face = luck(faces);
      if (deeds.length > 0) thrown.push({ faces, face });
      return face;
    };
    const fight = new Fight(arena, die, (deed) => deeds.push(deed));
    while (fight.goesOn) fight.playRound();
    const { order, after } = fight.end();

    const cards = new Cards(battle, order, (faces) => {
      expect(thrown[0].faces).toBe(faces);
      return thrown.shift().face;
    });
    for (const deed of deeds) cards.play(deed);
    for (const { attempt } of deeds) seen.add(attempt.manoeuvre ?? attempt.item?.name);
    for (const { uuid } of party) {
      cards.post(uuid, { passage: { type: "leaveFight" } });
      const state = stateOf(after.get(uuid).patient);
      expect(state, `${uuid} in fight ${run}`).toEqual(stateOf(cards.fighter(uuid).patient));
      wounds += state.wounds.length;
    }
    expect(thrown).toEqual([]);
  }
  expect(wounds).toBeGreaterThan(30);
  expect([...seen]).toEqual(expect.arrayContaining(["Breath", "Sleep", "Net", "Pounce", "breakFree", "standUp"]));
});
