import { describe, expect, test } from "vitest";
import { ACTIONS, BODY_PARTS } from "../../src/rules/ids";
import { whyUnable } from "../../src/rules/reading/ability";
import { modifiersOf } from "../../src/rules/reading/check";
import { beautyOf, isOut } from "../../src/rules/reading/condition";
import { betterHand } from "../../src/rules/reading/malus";
import { canStand, gaitFor, lossesOf } from "../../src/rules/reading/movement";
import { fitted, marksOf } from "../../src/rules/state/patient";
import { blow, CARE, D20, DAY, effect, MINUTE, Table, TWO_D5, variant } from "./table";

/** Wounds are written "grave leftLeg". */
const hurt = (wounds, rules = TWO_D5, patient) =>
  new Table(rules, patient).order(...wounds.map((wound) => blow(...wound.split(" "))));
const losses = ({ patient, rules }) => lossesOf(patient, rules);
const refusal = ({ patient, rules }, action, effort) => whyUnable({ action, ...effort }, patient, rules);

describe("malus", () => {
  test.each(Object.entries({ minor: 0, light: -1, serious: -2, grave: -3, veryGrave: -4, critical: -5 }))(
    "of a %s wound is %i in both games",
    (severity, malus) => {
      for (const rules of [D20, TWO_D5]) expect(hurt([severity], rules).malus("mental")).toBe(malus);
    },
  );

  const TRUNK = ["head", "heart", "chest", "abdomen", "general"];
  const ARMED = [...TRUNK, "rightArm"];
  const ON_FOOT = [...TRUNK, "rightLeg", "leftLeg"];
  const MIND = ["head", "general"];
  const BEARING = {
    attack: ARMED,
    parry: ARMED,
    handle: ARMED,
    dodge: ON_FOOT,
    kick: ON_FOOT,
    throw: ON_FOOT,
    move: ON_FOOT,
    physical: TRUNK,
    mental: MIND,
    perception: MIND,
    cast: MIND,
    resist: [],
  };

  test.each(ACTIONS)("on %s comes from its own locations", (action) => {
    const bearing = [...BODY_PARTS, "general"].filter((location) => hurt([`grave ${location}`]).malus(action) === -3);
    expect(new Set(bearing)).toEqual(new Set(BEARING[action]));
  });

  test("only the worst of a location counts, the heart being the chest; locations add up", () => {
    expect(hurt(["light chest", "grave heart", "serious chest"]).malus("physical")).toBe(-3);
    expect(hurt(["light chest", "grave head", "serious abdomen", "light general"]).malus("physical")).toBe(-7);
  });

  test("once locations are switched off, old wounds are all general", () => {
    const table = hurt(["grave leftLeg", "light head"]).useRules(variant(TWO_D5, { locations: { enabled: false } }));
    expect(table.malus("mental")).toBe(-3);
    expect(losses(table).walk).toBe(0);
  });

  test.each([
    [["grave rightArm"], 0],
    [["grave rightArm", "light leftArm"], -1],
    [["light rightArm", "grave leftArm"], -1],
    [["grave chest", "light abdomen"], -2],
    [["minor chest"], 0],
  ])("gestures with %j cost %i", (wounds, malus) => {
    expect(hurt(wounds).malus("cast", { gestures: true })).toBe(malus);
  });

  test("gestures are free again once a light chest wound stops hindering", () => {
    expect(hurt(["light chest"], D20).wait(MINUTE).malus("cast", { gestures: true })).toBe(0);
  });
});

describe.each([D20, TWO_D5])("limbs in $base", (rules) => {
  test.each([
    [["light leftLeg"], -1, { walk: 20, run: 30, sprint: 40, jump: 30, load: 20 }, true],
    [["light leftLeg", "grave leftLeg"], -3, { walk: 60, run: 90, sprint: 100 }, true],
    [["light leftLeg", "grave rightLeg"], -4, { walk: 80, run: 100 }, true],
    [["serious leftLeg", "grave rightLeg"], -5, { walk: 100 }, false],
  ])("%j: %i, losing %j", (wounds, malus, lost, stands) => {
    const table = hurt(wounds, rules);
    expect(table.malus("move")).toBe(malus);
    expect(losses(table)).toMatchObject(lost);
    expect(canStand(losses(table), rules)).toBe(stands);
    expect(table.statuses).toContain(stands ? "limping" : "cannotStand");
  });

  test.each([
    [["light leftArm"], 20],
    [["serious leftArm", "serious rightArm"], 80],
    [["light leftArm", "serious leftLeg"], 60],
    [["grave leftArm", "grave leftLeg"], 100],
  ])("%j: weights lose %i percent", (wounds, load) => {
    expect(losses(hurt(wounds, rules)).load).toBe(load);
  });

  test("a grave main arm: −3 with it, −1 with the other, 0 if ambidextrous", () => {
    expect(hurt(["grave rightArm"], rules).malus("attack")).toBe(-3);
    expect(hurt(["grave leftArm"], rules, { handedness: "left" }).malus("attack")).toBe(-3);
    expect(hurt(["grave rightArm"], rules).malus("attack", { hand: "off" })).toBe(-1);
    expect(hurt(["grave rightArm"], rules, { handedness: "ambidextrous" }).malus("attack", { hand: "off" })).toBe(0);
  });

  test("the other hand adds its own malus, and two hands add both", () => {
    const table = hurt(["grave rightArm", "light leftArm"], rules);
    expect(table.malus("parry", { hand: "off" })).toBe(-2);
    expect(table.malus("parry", { twoHanded: true })).toBe(-4);
  });
});

test("a move takes the slowest gait that covers it", () => {
  const lost = losses(hurt(["light leftLeg"]));
  const gaits = [8, 14, 24, 25].map((distance) => gaitFor(distance, { walk: 10, run: 20, sprint: 40 }, lost));
  expect(gaits).toEqual(["walk", "run", "sprint", null]);
});

test.each([
  ["light rightArm", "main"],
  ["serious rightArm", "off"],
  ["critical rightArm", "off"],
  ["critical leftArm", "main"],
])("with a %s, the better hand is the %s one", (wound, hand) => {
  expect(betterHand({ action: "attack" }, hurt([wound]).patient, TWO_D5)).toBe(hand);
});

describe("a critical limb", () => {
  test("bleeds, and is useless until wholly healed", () => {
    const table = hurt(["critical rightArm"]);
    expect(table.statuses).toEqual(["critical", "armUseless", "dying"]);
    expect(table.rest(59, CARE).severities).toEqual(["light"]);
    expect(table.malus("attack")).toBe(-5);
    expect(refusal(table, "attack")).toBe("armUseless");
    expect(refusal(table, "attack", { twoHanded: true })).toBe("needsBothArms");
    expect(refusal(table, "attack", { hand: "off" })).toBeNull();
    expect(refusal(table.rest(1), "attack")).toBeNull();
  });

  test("on both sides forbids all that needs an arm", () => {
    const table = hurt(["critical rightArm", "critical leftArm"]);
    expect(refusal(table, "parry")).toBe("noArm");
    expect(refusal(table, "cast", { gestures: true })).toBe("noArm");
    expect(refusal(table, "cast")).toBeNull();
    expect(refusal(table, "kick")).toBeNull();
  });

  test("once severed counts −5 until a prosthesis, which leaves −1", () => {
    const table = new Table().hit("critical", "leftLeg", { severed: true, damageType: "slashing" }).rest(3, CARE);
    expect([table.severities, table.malus("move")]).toEqual([[], -5]);
    expect(table.order({ type: "prosthesis", name: "Hook", limb: "arm" }).refusal).toBe("noSeveredLimb");
    expect(table.order({ type: "prosthesis", name: "Peg", limb: "leg" }).malus("move")).toBe(-1);
    expect(table.order({ type: "prosthesis", name: "Peg", limb: "leg" }).refusal).toBe("noSeveredLimb");
  });

  test("is never severed by piercing", () => {
    const table = new Table(TWO_D5).hit("critical", "leftLeg", { severed: true, damageType: "piercing" });
    expect(table.told).toEqual(["wounded", "bleeding", "useless"]);
  });
});

describe.each([D20, TWO_D5])("dying in $base", (rules) => {
  const FIRST_AID = { type: "firstAid", by: "" };

  test.each(["chest", "abdomen"])("a critical %s puts out, and the GM is asked once after 10 minutes", (location) => {
    const table = hurt([`critical ${location}`], rules);
    expect(refusal(table, "mental")).toBe("out");
    expect(table.wait(10 * MINUTE - 1).told).toEqual([]);
    expect(table.wait(1).told).toEqual(["deathDue"]);
    expect(table.wait(DAY).told).toEqual([]);
    expect(table.patient.fate.dead).toBe(false);
  });

  test.each([
    ["first aid", (table) => table.order(FIRST_AID)],
    ["care", (table) => table.live(CARE)],
    ["magic in a fight", (table) => table.turn(1, 0).heal()],
  ])("%s stops the bleeding, and no more", (_, help) => {
    expect(help(hurt(["critical chest"], rules)).statuses).toEqual(["critical", "out"]);
  });

  test("standing care stops a new bleeding in time, but not during a fight", () => {
    const cared = () => hurt(["critical chest"], rules, { regimen: CARE });
    expect(cared().wait(10 * MINUTE).told).toEqual(["stabilised"]);
    expect(
      cared()
        .turn(1, 0)
        .wait(10 * MINUTE).told,
    ).toEqual(["deathDue"]);
  });

  test.each(["veryGrave", "critical"])("a %s heart gives 3 rounds, and only magic saves it", (severity) => {
    const table = hurt([`${severity} heart`], rules)
      .order(FIRST_AID)
      .live(CARE);
    expect(table.out).toBe(true);
    expect(table.wait(17).told).toEqual([]);
    expect(table.wait(1).told).toEqual(["deathDue"]);
    expect(table.heal().statuses).not.toContain("dying");
  });

  test("a grave heart is only a grave chest", () => {
    expect(hurt(["grave heart"], rules).statuses).toEqual(["grave"]);
  });
});

describe("marks", () => {
  test("in d20 a critical wound always leaves one, which outlives it", () => {
    const table = hurt(["critical chest"], D20).rest(3, CARE);
    expect(table.statuses).toEqual([]);
    expect(marksOf(table.patient)).toMatchObject([{ kind: "scar", location: "chest" }]);
    expect(table.told).not.toContain("markOffered");
  });

  test.each([
    ["critical", true],
    ["veryGrave", true],
    ["grave", false],
  ])("in 2d5 a healed %s wound offers one: %s", (severity, offered) => {
    const table = hurt([severity]).rest(60);
    expect(marksOf(table.patient)).toEqual([]);
    expect(table.told.includes("markOffered")).toBe(offered);
  });

  test.each(["magical", "cursed"])("a healed %s wound offers one", (origin) => {
    expect(new Table().hit("light", "head", { origin }).heal().told).toContain("markOffered");
  });

  test("one may lower beauty, down to 0", () => {
    const scar = (beauty, removed = false) => ({ kind: "scar", location: "head", beauty, removed });
    const table = new Table().order({ type: "mark", id: "scar", mark: scar(2) });
    expect(modifiersOf({ action: "mental", rating: "beauty" }, table.patient, D20)[0].value).toBe(3);
    expect(beautyOf(table.order({ type: "mark", id: "scar", mark: scar(9) }).patient, D20)).toBe(0);
    expect(beautyOf(table.order({ type: "mark", id: "scar", mark: scar(9, true) }).patient, D20)).toBe(5);
  });
});

describe("what a blow cannot do", () => {
  test("a peg neither bleeds nor comes off", () => {
    const table = new Table().hit("critical", "rightLeg", { damageType: "slashing", severed: true });
    table.order({ type: "close", wound: "wound1" }, { type: "prosthesis", name: "Peg", limb: "leg" });
    table.hit("critical", "rightLeg", { damageType: "slashing", severed: true });
    expect(table.told).toEqual(["wounded", "stumpHit", "out"]);
    expect(Object.values(table.patient.marks)).toMatchObject([{ prosthesis: "Peg" }]);
  });

  test("one that armour turns leaves no effect", () => {
    const chill = { type: "effect", effects: [effect("Chill", { "bonuses.all": -1 })] };
    const table = new Table().order(blow("minor", "chest", { margin: 1, absorbed: 3 }), chill);
    expect([table.told, table.patient.effects]).toEqual([["turned"], {}]);
  });

  test("a body with no parts still falls where rows never fill", () => {
    expect(new Table(TWO_D5, { body: "formless" }).hit("critical").out).toBe(true);
  });

  test("a wound on a part that the body has lost is read alike on the sheet and in the ledger", () => {
    const { patient } = new Table(D20).hit("critical", "leftArm").become("formless");
    expect(isOut(fitted(patient, TWO_D5), TWO_D5)).toBe(isOut(patient, TWO_D5));
  });
});
