import { describe, expect, test } from "vitest";
import { corrected, meetArmour, protectsAsWell } from "../../src/rules/armour/blow";
import { coverOf, layersOf } from "../../src/rules/armour/protection";
import { oddsOfFalling, oddsOfWounds } from "../../src/rules/fight/odds";
import { planAttempt } from "../../src/rules/fight/plan";
import { resolvePlan } from "../../src/rules/fight/resolve";
import { hitPointsLeft } from "../../src/rules/reading/modes";
import { severityOf } from "../../src/rules/severity";
import { BARE_HANDS, blowOf, isTurned } from "../../src/rules/state/blow";
import { NO_AILMENT } from "../../src/rules/state/wound";
import { blowView } from "../../src/views/chat/blow";
import { Game } from "./game";
import { D20, newPatient, Table, TWO_D5, variant } from "./table";

function piece(name, slot, covers = [], [slashing = 0, piercing = 0, blunt = 0, other = 0] = [], more = {}) {
  const protection = { slashing, piercing, blunt, other };
  return { kind: "armour", name, slot, covers, protection, parry: 0, dodge: 0, ...more };
}
const MAIL = piece("Mail", "body", ["chest", "abdomen"], [3, 2, 1]);
const HELMET = piece("Helmet", "head", ["head"], [5, 5, 5, 1]);
const HIDE = piece("Hide", "natural", ["chest", "leg"], [1, 1, 1, 1]);
const BLADE = { ...BARE_HANDS, damageType: "slashing" };

const wearing = (equipped, patient = newPatient()) => ({
  uuid: "hero",
  name: "Hero",
  threshold: null,
  patient,
  equipped,
});
const struck = (margin, location, equipped, harm = {}, rules = D20) =>
  meetArmour(
    blowOf({ ...BLADE, ...harm }, { severity: severityOf(margin, rules), margin, location }),
    wearing(equipped),
    rules,
  );
const result = (blow) => (isTurned(blow) ? "turned" : blow.severity);

describe("a blow on armour", () => {
  test.each([
    [7, "chest", {}, "light"],
    [7, "head", {}, "grave"],
    [2, "chest", {}, "turned"],
    [3, "chest", {}, "minor"],
    [7, "chest", { penetration: 2 }, "grave"],
    [7, "chest", { penetration: 9 }, "grave"],
    [7, "chest", { damageType: "blunt" }, "grave"],
    [7, "heart", {}, "light"],
    [7, "general", {}, "light"],
    [7, "chest", { ignoreArmour: true }, "grave"],
    [7, "general", { origin: "poison" }, "grave"],
    [7, "general", { origin: "exhaustion" }, "grave"],
  ])("margin %i to the %s with %j, in mail: %s", (margin, location, harm, expected) => {
    expect(result(struck(margin, location, [MAIL], harm))).toBe(expected);
  });

  test("2d5 halves the total after penetration, rounding down", () => {
    expect(struck(3, "chest", [MAIL], {}, TWO_D5).severity).toBe("serious");
    expect(struck(3, "chest", [MAIL, HIDE], {}, TWO_D5).absorbed).toBe(2);
    expect(struck(3, "chest", [MAIL, HIDE], { penetration: 1 }, TWO_D5).absorbed).toBe(1);
  });

  test("meets the best worn piece plus hide, and only the last piece of a slot", () => {
    const cloak = piece("Cloak", "other", ["chest"], [2, 4]);
    const names = (...blow) => struck(7, "chest", ...blow).stops.map(({ name }) => name);
    expect(names([cloak, MAIL, HIDE])).toEqual(["Mail", "Hide"]);
    expect(names([cloak, MAIL, HIDE], { damageType: "piercing" })).toEqual(["Cloak", "Hide"]);
    expect(names([MAIL, { ...cloak, slot: "body" }])).toEqual(["Cloak"]);
  });

  test("fire counts as other, and a paw as a leg", () => {
    expect(struck(7, "head", [HELMET], { damageType: "fire" }).absorbed).toBe(1);
    expect(struck(7, "leftForeleg", [HIDE]).absorbed).toBe(1);
  });

  test("costs the hit points that are left, and none when it is turned", () => {
    const boss = new Table(D20, { mode: "hitPoints" });
    const after = (margin) => hitPointsLeft(boss.order(struck(margin, "chest", [MAIL])).patient);
    expect([after(7), after(3), after(2)]).toEqual([16, 15, 15]);
  });

  test("lets no poison in when it is turned", () => {
    const venom = {
      type: "poison",
      name: "Venom",
      dice: 1,
      ailment: { ...NO_AILMENT, key: "venom", origin: "poison" },
    };
    const table = () => new Table({ ...D20, poisonFrom: "minor" });
    expect(table().order(struck(2, "chest", [MAIL]), venom).told).toEqual(["turned"]);
    expect(table().order(struck(3, "chest", [MAIL]), venom).told).toEqual(["wounded", "succumbed", "wounded"]);
  });

  test("shows its sum on the card", () => {
    const { sum } = blowView(struck(7, "chest", [MAIL], { penetration: 1 }), 0, false, []);
    expect(sum.map(({ data }) => data)).toEqual([
      { margin: 7 },
      { name: "Mail", value: "−3" },
      { value: "+1" },
      { left: 5 },
    ]);
  });

  test("shows a sum that adds up when a curse outweighs the armour", () => {
    const curse = piece("Curse", "natural", ["chest"], [-5]);
    const { sum } = blowView(struck(7, "chest", [MAIL, curse]), 0, false, []);
    expect(sum.map(({ data }) => data)).toEqual([
      { margin: 7 },
      { name: "Mail", value: "−3" },
      { name: "Curse", value: "+5" },
      { back: "−2" },
      { left: 7 },
    ]);
  });

  test("cannot be moved under a helmet when wounds have no location", () => {
    const rules = { ...D20, locations: { ...D20.locations, enabled: false } };
    const blow = struck(7, "general", [MAIL, HELMET], {}, rules);
    expect(corrected(blow, { location: "head" }, newPatient(), rules)).toEqual(blow);
  });

  test("meets the armour of whoever takes it, in an exchange", () => {
    const sword = { kind: "weapon", name: "Sword", attack: 0, parry: 0, harm: BLADE };
    const foe = { ...wearing([sword, HIDE], newPatient({ mode: "status" })), uuid: "foe", threshold: 11 };
    const plan = planAttempt(wearing([MAIL]), { action: "attack", targets: [foe], rating: null }, D20);
    const blow = (dice) => resolvePlan(plan, D20, () => 4, dice).orders;
    expect(blow(18)).toMatchObject([{ actor: "foe", order: { margin: 7, absorbed: 1, severity: "grave" } }]);
    expect(blow(4)).toMatchObject([{ actor: "hero", order: { margin: 7, absorbed: 3, severity: "light" } }]);
  });
});

describe("a correction", () => {
  const after = (blow, ...corrections) =>
    corrections.reduce((was, next) => corrected(was, next, newPatient(), D20), blow);
  const blow = struck(7, "chest", [MAIL]);

  test("of the location or the damage type meets the armour of that moment again", () => {
    expect(result(after(blow, { location: "head" }))).toBe("grave");
    expect(result(after(blow, { damageType: "blunt" }))).toBe("grave");
    expect(after(blow, { location: "head" }, { location: "chest" })).toEqual(blow);
  });

  test("of the severity ignores armour until it is made to count again", () => {
    expect(result(after(blow, { severity: "critical" }, { location: "abdomen" }))).toBe("critical");
    expect(result(after(struck(2, "chest", [MAIL]), { severity: "minor" }))).toBe("minor");
    expect(result(after(blow, { ignoreArmour: true }))).toBe("grave");
    expect(after(blow, { severity: "critical" }, { ignoreArmour: false })).toEqual(blow);
  });

  test("opens a wound that was turned, and turns one that was open", () => {
    const game = new Game();
    const moved = game.correct(game.post(struck(2, "chest", [MAIL])), { location: "leftArm" });
    expect(game.severities).toEqual(["light"]);
    game.correct(moved, { location: "abdomen" });
    expect(game.patient.wounds).toEqual({});
  });

  test("gives back a limb when the blow is no longer critical", () => {
    const severing = after(struck(8, "leftArm", [HIDE]), { severed: true });
    expect([severing.severed, after(severing, { location: "leftLeg" }).severed]).toEqual([true, false]);
  });
});

test("the odds count armour location by location", () => {
  const risk = (aim) => ({ victim: wearing([MAIL]), harm: { ...BLADE, aim } });
  const expectOdds = (aim, expected) => {
    const odds = oddsOfWounds(0, 11, risk(aim), D20);
    for (const [outcome, chance] of Object.entries(expected)) expect(odds[outcome]).toBeCloseTo(chance, 9);
  };
  expectOdds("head", { success: 0.45, turned: 0, minor: 0.1, light: 0.15, grave: 0.15, critical: 0.15 });
  expectOdds("chest", { success: 0.45, turned: 0.15, minor: 0.1, light: 0.15, grave: 0.15, critical: 0 });
  // Mail covers 7 faces of the 20.
  expectOdds(null, { success: 0.45, turned: 0.0525, minor: 0.1, light: 0.15, grave: 0.15, critical: 0.0975 });
  expect(oddsOfFalling(0, 11, risk(null), new Table().moment)).toBeCloseTo(0.0975, 9);
});

test("a body says what protects each part", () => {
  const cover = coverOf(wearing([MAIL, HIDE]), D20);
  expect(Object.keys(cover)).toEqual(["heart", "chest", "abdomen", "rightLeg", "leftLeg"]);
  expect(cover.chest).toEqual({
    names: ["Mail", "Hide"],
    protection: { slashing: 4, piercing: 3, blunt: 2, other: 1 },
  });
  expect(Object.keys(coverOf(wearing([MAIL]), variant(D20, { locations: { enabled: false } })))).toEqual(["general"]);
});

test("armour protects as well as other armour only if it does so everywhere", () => {
  const [some, more] = [[MAIL], [MAIL, HELMET]].map((pieces) => layersOf(wearing(pieces), D20));
  expect([protectsAsWell(more, some), protectsAsWell(some, more)]).toEqual([true, false]);
});

describe("a parry", () => {
  const SWORD = { kind: "weapon", name: "Sword", attack: 1, parry: 1, ranged: false, twoHanded: false, harm: BLADE };
  const SHIELD = piece("Shield", "shield", [], [], { parry: 2, dodge: -1 });
  const hurt = (severity, location) => new Table(TWO_D5).hit(severity, location).patient;
  const plan = (equipped, attempt, patient) =>
    planAttempt(wearing(equipped, patient), { action: "parry", rating: null, ...attempt }, TWO_D5);
  const terms = (...given) =>
    plan(...given).modifiers.map(({ name, location, kind, value }) => `${name || location || kind} ${value}`);

  test("is made with the better of weapon and shield, wounds counted", () => {
    expect(terms([SWORD, SHIELD])).toEqual(["Shield 2"]);
    expect(terms([SWORD, SHIELD], {}, hurt("grave", "rightArm"))).toEqual(["Shield 2"]);
    expect(terms([SWORD, SHIELD], {}, hurt("grave", "leftArm"))).toEqual(["Sword 1"]);
    expect(terms([SWORD, SHIELD], { action: "dodge" })).toEqual(["Shield -1"]);
  });

  test("is made with whichever was chosen", () => {
    expect(terms([SWORD, SHIELD], { item: SWORD })).toEqual(["Sword 1"]);
    expect(terms([SWORD, SHIELD], { item: SHIELD }, hurt("grave", "leftArm"))).toEqual(["Shield 2", "leftArm -3"]);
    expect(plan([SHIELD], { item: SHIELD }, hurt("critical", "leftArm")).refusal).toBe("armUseless");
  });

  test("takes no shield beside a two-handed weapon", () => {
    const both = [{ ...SWORD, twoHanded: true }, SHIELD];
    expect(terms(both)).toEqual(["Sword 1"]);
    expect(plan(both, { item: SHIELD }).refusal).toBe("handsFull");
  });

  test("adds every piece of format 1 armour, which stops nothing", () => {
    const old = [2, 3].map((parry) => piece("Old", "other", [], [], { parry }));
    expect(terms([SWORD, ...old])).toEqual(["Sword 1", "Old 2", "Old 3"]);
    expect(struck(7, "chest", old)).toEqual(struck(7, "chest", []));
  });
});
