/** A table to play the rules at: one patient, a clock, loaded dice and, at times, a fight. */
import { change } from "../../src/rules/changes/draft";
import { applyOrders } from "../../src/rules/changes/order-table";
import { livePassage } from "../../src/rules/changes/passages";
import { catchUp } from "../../src/rules/changes/time";
import { RATINGS } from "../../src/rules/ids";
import { isOut } from "../../src/rules/reading/condition";
import { totalMalus } from "../../src/rules/reading/malus";
import { statusesOf } from "../../src/rules/reading/statuses";
import { RULESETS } from "../../src/rules/rulesets/games";
import { BARE_HANDS, blowOf } from "../../src/rules/state/blow";
import { fightPosition } from "../../src/rules/state/moment";
import { NO_REGROWTH, NOT_CASTING, openWounds, PRESENT } from "../../src/rules/state/patient";
import { NO_AILMENT } from "../../src/rules/state/wound";

export const { d20: D20, "2d5": TWO_D5 } = RULESETS;
export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];

export const ACTIVE = { mode: "active", comfort: true, carer: "", knows: [], carerIs: "able" };
export const REST = { ...ACTIVE, mode: "rest" };
export const CARE = { ...ACTIVE, mode: "care" };
export const AWAY = { ...ACTIVE, mode: "away" };
export const HEALER = { uuid: "healer", name: "Healer", self: false, knows: [] };

/** A ruleset with some values of some of its sections replaced. */
export function variant(rules, sections) {
  const merged = Object.entries(sections).map(([name, values]) => [name, { ...rules[name], ...values }]);
  return { ...rules, ...Object.fromEntries(merged) };
}

const ownPart = (id, role, from, to) => ({ id, name: `The ${id}`, role, from, to });

/** Rules with a GM's own body plan: three arms, a heart with no chest, and a second head that must be aimed at. */
export const WITH_KRAKEN = {
  ...D20,
  bodies: [
    ...D20.bodies,
    {
      id: "kraken",
      name: "Kraken",
      parts: [
        ownPart("mantle", "head", 1, 4),
        ownPart("core", "heart", 5, 5),
        ownPart("tentacle1", "arm", 6, 10),
        ownPart("tentacle2", "arm", 11, 15),
        ownPart("tentacle3", "arm", 16, 20),
        ownPart("eye", "head", null, null),
      ],
    },
  ],
};

export const blow = (severity, location = "general", more = {}) => ({
  ...blowOf(BARE_HANDS, { severity, location }),
  ...more,
});

export const ailment = (more = {}) => ({
  type: "ailment",
  name: "Fever",
  ailment: { ...NO_AILMENT, key: "fever", ...more },
});

export function deepFreeze(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** What a spell or a remedy carries. Its name is its id. */
export function effect(id, adds, lasts = "always", length = 0) {
  const amounts = Object.entries(adds).map(([target, value]) => ({ target, value }));
  return { id, name: id, img: "", amounts, extras: [], statuses: [], lasts, length };
}

export function newPatient({ ratings, ...more } = {}) {
  return {
    mode: "track",
    hitPoints: 20,
    handedness: "right",
    body: "humanoid",
    ratings: { ...Object.fromEntries(RATINGS.map((id) => [id, 5])), ...ratings },
    wounds: {},
    marks: {},
    effects: {},
    influences: [],
    traits: {},
    unaffected: false,
    formerRatings: [],
    growth: {},
    unrecordedExperience: 0,
    regimen: ACTIVE,
    absence: PRESENT,
    casting: NOT_CASTING,
    regrowth: NO_REGROWTH,
    fate: { dead: false, unconscious: false },
    ...more,
  };
}

/** All that goes into a rule is frozen, so every test also shows that rules edit none of their inputs. */
export class Table {
  now = 0;
  calendar = { day: DAY, hour: HOUR, minute: MINUTE, round: 6 };
  fight = null;
  /** The faces that the next dice show. After those, each shows its highest: Vigour holds on a d20, a coma goes on. */
  faces = [];
  opened = 0;
  /** What the last change told, and its refusal. */
  events = [];
  refusal = null;

  constructor(rules = D20, patient = {}) {
    this.rules = deepFreeze(rules);
    this.patient = deepFreeze(newPatient(patient));
  }

  die(faces) {
    return this.faces.shift() ?? faces;
  }

  get moment() {
    const { rules, now, calendar, fight, override, byPlayer, allows } = this;
    const [die, newId] = [(faces) => this.die(faces), () => `wound${++this.opened}`];
    return deepFreeze({ rules, now, calendar, fight, override, byPlayer, allows, die, newId });
  }

  get told() {
    return this.events.map(({ type }) => type);
  }

  get severities() {
    return openWounds(this.patient).map(({ severity }) => severity);
  }

  get out() {
    return isOut(this.patient, this.rules);
  }

  get statuses() {
    return statusesOf(this.patient, this.rules);
  }

  wound(id = "wound1") {
    return this.patient.wounds[id];
  }

  malus(action, effort = {}) {
    return totalMalus({ action, ...effort }, this.patient, this.rules);
  }

  #take({ patient, events, refusal = null }) {
    return Object.assign(this, { patient: deepFreeze(patient), events, refusal });
  }

  run(rule) {
    return this.#take(change(this.patient, this.moment, rule));
  }

  pass(passage) {
    return this.run((draft) => livePassage(draft, passage));
  }

  order(...orders) {
    return this.#take(applyOrders(deepFreeze(orders), this.patient, this.moment));
  }

  hit(severity, location, more) {
    return this.order(blow(severity, location, more));
  }

  cast() {
    return this.order({ type: "cast" });
  }

  heal(wound = "wound1", healer = {}) {
    return this.order({ type: "heal", wound, healer: { ...HEALER, ...healer } });
  }

  live(regimen) {
    return this.order({ type: "regimen", regimen });
  }

  wait(seconds) {
    this.now += seconds;
    return this.run(catchUp);
  }

  rest(days, regimen = REST) {
    this.pass({ type: "rest", regimen, seconds: days * this.calendar.day });
    this.now += days * this.calendar.day;
    return this;
  }

  /** Moves the tracker. Unless told otherwise, the patient is second in the order: turn 1 is theirs. */
  turn(round, turn, { place = 1, id = "fight" } = {}) {
    this.fight = fightPosition(id, round, turn, place, this.fight?.id === id ? this.fight.began : this.now);
    return this.run(catchUp);
  }

  endFight() {
    this.pass({ type: "leaveFight" }).fight = null;
    return this;
  }

  become(body) {
    this.patient = deepFreeze({ ...this.patient, body });
    return this;
  }

  useRules(rules) {
    this.pass({ type: "newRules" }).rules = deepFreeze(rules);
    return this;
  }
}
