import { describe, expect, it } from "vitest";
import { idsFrom } from "../../src/rules/derived-id";
import { prognosisOf } from "../../src/rules/reading/prognosis";
import { waitBefore, workTime } from "../../src/rules/reading/surgery";
import { craftOdds, daysToNurse, planCraft } from "../../src/rules/fight/craft";
import { FIRST_AID, Game, heal } from "./game";
import { CARE, D20, DAY, HOUR, MINUTE, newPatient, TWO_D5, variant } from "./table";

const operation = (wound, outcome = {}) => ({
  type: "operate",
  wound,
  by: "Brune",
  self: false,
  success: true,
  margin: 0,
  ...outcome,
});
const eventsOf = (game, card) => game.receipt(card).details.events;

/** In 2d5, a grave wound takes 10 days to become serious. */
function wounded(days = 0) {
  const game = new Game(TWO_D5);
  const id = game.woundOf(game.hit("grave", "leftLeg"));
  if (days > 0) game.wait(days * DAY);
  const daysLeft = () => (prognosisOf(game.patient.wounds[id], game.patient, game.moment).at - game.now) / DAY;
  return { game, id, daysLeft };
}

describe("an operation", () => {
  it.each([
    [{ success: true }, 3],
    [{ success: false, margin: 4 }, 8],
    [{ success: false, margin: 5 }, 10],
  ])("%o leaves %i of the 8 days, and is undone exactly", (outcome, left) => {
    const { game, id, daysLeft } = wounded(2);
    const card = game.post(operation(id, outcome));
    expect(daysLeft()).toBeCloseTo(left);
    expect(workTime(eventsOf(game, card), false, game.moment)).toBe(HOUR);
    game.undo(card);
    expect(daysLeft()).toBeCloseTo(8);
  });

  it("finishes a step that was half done, and may then be tried at the new severity", () => {
    const { game, id } = wounded(6);
    game.post(operation(id));
    expect(game.severities).toEqual(["serious"]);
    expect(game.refusal(game.post(operation(id)))).toBeNull();
    expect(game.refusal(game.post(operation(id)))).toBe("alreadyOperated");
  });

  it("stops a bleeding on a success only, and never saves a heart", () => {
    const dying = (location, success) => {
      const game = new Game();
      game.post(operation(game.woundOf(game.hit("critical", location)), { success }));
      return game.statuses.includes("dying");
    };
    expect([dying("leftLeg", true), dying("leftLeg", false), dying("heart", true)]).toEqual([false, true, true]);
  });

  it("is refused with its reason", () => {
    const game = new Game(TWO_D5);
    const tried = (card, outcome) => game.refusal(game.post(operation(game.woundOf(card), outcome)));
    expect(tried(game.hit("light", "leftLeg"))).toBe("tooSlight");
    expect(tried(game.hit("grave", "leftLeg", { origin: "magical" }))).toBe("inoperable");
    expect(tried(game.hit("grave", "leftLeg"), { self: true })).toBe("ownSurgeon");
    game.nextTurn();
    expect(tried(game.hit("grave", "leftLeg"))).toBe("longWork");
  });
});

it("rolls the best skill, else Agility, with the wound's malus", () => {
  const healer = { uuid: "a", name: "Brune", patient: newPatient(), threshold: null, equipped: [] };
  const skill = (bonus) => ({ action: "handle", item: { kind: "skill", name: "Surgery", rating: null, bonus } });
  const odds = (skills) => craftOdds(planCraft(healer, { skills, severity: "grave" }, D20), D20);
  expect(odds([])).toEqual({ success: 0.55, failure: 0.25, setback: 0.2 });
  expect(odds([skill(1), skill(4)])).toEqual({ success: 0.75, failure: 0.25, setback: 0 });
  const away = { ...healer, patient: { ...healer.patient, regimen: { ...CARE, mode: "away" } } };
  expect(planCraft(away, { skills: [] }, D20).refusal).toBe("away");
});

it("takes time to heal a grave wound by magic, and none for a light one", () => {
  const game = new Game();
  const took = (severity) =>
    workTime(eventsOf(game, game.post(heal(game.woundOf(game.hit(severity, "leftLeg"))))), true, game.moment);
  expect([took("light"), took("grave")]).toEqual([0, 10 * MINUTE]);
});

it.each([
  ["nothing before it", [], 0],
  [
    "two brews begun just now",
    [
      [10, 4],
      [10, 4],
    ],
    8,
  ],
  ["a brew that is half done", [[8, 4]], 2],
  [
    "a brew that had to wait for another",
    [
      [4, 4],
      [5, 4],
    ],
    2,
  ],
  [
    "work that is over",
    [
      [0, 4],
      [9, 1],
    ],
    0,
  ],
  ["work from before the clock was set back", [[30, 4]], 0],
])("a healer's task at the tenth hour waits for %s", (_name, earlier, hours) => {
  const shift = ([at, length]) => ({ at: at * HOUR, seconds: length * HOUR });
  expect(waitBefore(shift([10, 1]), earlier.map(shift))).toBe(hours * HOUR);
});

describe("rolled care", () => {
  const ROLLED = variant(D20, { surgery: { rolledCare: true } });
  const nursing = (days, successes) => ({ type: "nurse", days, successes, name: "Care", img: "" });

  it("heals only for the days that were won, and undoing them takes the healing back", () => {
    const game = new Game(ROLLED);
    game.hit("critical", "leftLeg");
    game.post(FIRST_AID);
    game.rest(2, CARE);
    expect(game.severities).toEqual(["critical"]);
    const card = game.post(nursing(3, 1));
    game.rest(3, CARE);
    expect(game.severities).toEqual(["grave"]);
    expect(game.undo(card).severities).toEqual(["critical"]);
  });

  it("gives a player one roll a day", () => {
    const game = new Game(ROLLED);
    game.hit("grave", "leftLeg");
    const roll = () => {
      const card = game.card({ orders: [nursing(1, 0)], byPlayer: true });
      return game.apply(card).refusal(card);
    };
    expect([roll(), roll()]).toEqual([null, "alreadyNursed"]);
    game.wait(DAY);
    expect(roll()).toBeNull();
  });

  it("leaves a bleeding as it was when first aid fails", () => {
    const game = new Game(ROLLED);
    game.hit("critical", "leftLeg");
    expect(game.refusal(game.post({ ...FIRST_AID, failed: true }))).toBeNull();
    expect(game.statuses).toContain("dying");
  });

  it("counts the days that care is of use, which in 2d5 is none", () => {
    const days = (rules) => {
      const game = new Game(rules);
      game.hit("grave", "leftLeg");
      return daysToNurse(game.patient, CARE, 30, { ...game.moment, die: () => 10, newId: idsFrom("trial") }).length;
    };
    expect([days(ROLLED), days(TWO_D5)]).toEqual([2, 0]);
  });
});
