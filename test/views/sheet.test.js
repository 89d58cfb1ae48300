import { describe, expect, test } from "vitest";
import { coverOf } from "../../src/rules/armour/protection";
import { applyOrders } from "../../src/rules/changes/order-table";
import { triage } from "../../src/rules/reading/triage";
import { D20 } from "../../src/rules/rulesets/d20";
import { TWO_D5 } from "../../src/rules/rulesets/games";
import { BARE_HANDS, blowOf } from "../../src/rules/state/blow";
import { blankMark } from "../../src/rules/state/patient";
import { bodyView } from "../../src/views/body/body";
import { oddsView } from "../../src/views/dialogs/odds";
import { listed, severityChoices } from "../../src/views/sheet/choices";
import { alertsOf, statusViews } from "../../src/views/sheet/condition";
import { numberEntry, textEntry, typedNumber } from "../../src/views/sheet/entry";
import { distantView, glanceView } from "../../src/views/sheet/glance";
import { immobility, movementView } from "../../src/views/sheet/movement";
import { npcView } from "../../src/views/sheet/npc";
import { trackView } from "../../src/views/sheet/track";
import { openWoundViews } from "../../src/views/sheet/wound";

import { newPatient, Table } from "../rules/table";

const moment = { rules: D20, now: 0, calendar: { day: 86_400, hour: 3600, minute: 60, round: 6 }, fight: null };

/** Someone who has taken these blows, each written "severity location". */
function hurt(blows, traits = {}) {
  const orders = blows
    .map((blow) => blow.split(" "))
    .map(([severity, location]) => blowOf(BARE_HANDS, { severity, location }));
  let count = 0;
  return applyOrders(orders, newPatient(traits), { ...moment, die: () => 1, newId: () => `wound${count++}` }).patient;
}

describe("the body", () => {
  test("shows each region's worst wound, and how many it has", () => {
    const { regions } = bodyView(hurt(["light leftLeg", "grave leftLeg"]), D20);
    expect(regions.filter(({ severity }) => severity)).toMatchObject([
      { location: "leftLeg", severity: "grave", malus: "−3", several: 2 },
    ]);
  });

  test.each([
    ["quadruped", ["leftForeleg", "general"]],
    ["serpent", ["tail", "general"]],
    ["formless", ["general"]],
  ])("hides no wound or mark of a person who becomes a %s", (body, shown) => {
    const marks = { scar: blankMark("scar", "leftLeg"), stump: blankMark("severed", "leftArm") };
    const { regions } = bodyView({ ...hurt(["grave leftLeg", "light rightArm"], { marks }), body }, D20);
    const having = (key) => regions.filter((region) => region[key]).map(({ location }) => location);
    expect([having("severity"), having("scarred"), having("limb")]).toEqual([shown, shown, []]);
  });

  test("shows what covers each part, and how well", () => {
    const piece = (name, slot, covers, slashing) => ({
      kind: "armour",
      name,
      slot,
      covers,
      protection: { slashing, piercing: 1, blunt: 0, other: 0 },
    });
    const patient = { ...hurt([]), body: "bird" };
    const equipped = [
      piece("Hood", "head", ["head"], 2),
      piece("Barding", "body", ["chest"], 3),
      piece("Hide", "natural", ["chest", "wing"], 3),
    ];
    const { regions } = bodyView(patient, D20, coverOf({ patient, equipped }, D20));
    const covered = regions.filter(({ armour }) => armour);
    expect(Object.fromEntries(covered.map(({ location, armour }) => [location, armour]))).toEqual({
      head: "light",
      chest: "heavy",
      heart: "heavy",
      rightWing: "medium",
      leftWing: "medium",
    });
    const { names, figures } = covered.find(({ location }) => location === "chest").description.data.cover.data;
    expect([names, figures.map(({ data }) => data.value)]).toEqual([
      ["Barding", "Hide"],
      [6, 2, 0, 0],
    ]);
  });

  test("gives every wound to the whole body when locations are off", () => {
    const rules = { ...D20, locations: { ...D20.locations, enabled: false } };
    expect(bodyView(hurt(["grave leftLeg"]), rules).regions).toMatchObject([
      { location: "general", severity: "grave" },
    ]);
  });
});

describe("the track", () => {
  const shape = (patient, rules) =>
    trackView(patient, rules).map(({ held, free, full }) => [held.length, free.length, full]);

  test("keeps the wounds that overflow a row", () => {
    expect(shape(hurt(["grave head", "grave chest", "grave leftArm"]), D20)).toEqual([
      [0, 3, false],
      [3, 0, true],
      [0, 1, false],
    ]);
  });

  test("leaves out a row without limit", () => {
    const rules = { ...D20, track: { ...D20.track, slots: { light: null, grave: 2, critical: null } } };
    expect(trackView(hurt(["light chest"]), rules).map(({ row }) => row)).toEqual(["grave"]);
  });
});

test("a wound says when a worse one takes the place of its malus", () => {
  const costs = openWoundViews(hurt(["light leftLeg", "grave leftLeg"]), moment).map(({ cost }) => [
    cost.counts,
    cost.why.key,
  ]);
  expect(costs).toEqual([
    [true, "BLESSURES.Record.hinders.leg"],
    [false, "BLESSURES.Record.malus.outweighed"],
  ]);
});

test("a coma gives its exact odds", () => {
  const [coma] = alertsOf(hurt(["critical head"]), moment);
  expect(coma.detail).toMatchObject({ count: 1, data: { target: 0, throws: 36 } });
});

test("gaits and loads show what is left of them", () => {
  const base = { walk: 10, run: 20, sprint: 30, jump: 2, carry: 25, shift: 75 };
  expect(movementView(base, hurt(["grave leftLeg"]), D20).map(({ left }) => left)).toEqual([4, 2, 0, 0.2, 10, 30]);
});

test("someone who is out, in a coma or dying has no speeds to show", () => {
  const down = [
    ["light chest", "light chest", "light chest"],
    ["critical head"],
    ["critical leftArm"],
    ["veryGrave heart"],
  ];
  for (const wounds of down) expect(immobility(hurt(wounds), D20).key).toBe("BLESSURES.Movement.immobile");
  expect(immobility(hurt(["grave leftLeg"]), D20)).toBeNull();
});

test("hit points are left out for those who may not see them", () => {
  const boss = hurt(["grave chest"], { mode: "hitPoints" });
  expect([npcView(boss, D20, true).hitPoints.left, npcView(boss, D20, false).hitPoints]).toEqual([15, null]);
});

test("the odds list only the severities that the rules can roll", () => {
  const risk = { victim: { patient: hurt([]), equipped: [] }, harm: BARE_HANDS };
  expect(oddsView(3, 11, risk, D20).map(({ percent }) => percent.data.value)).toEqual([60, 10, 15, 15, 0]);
  expect(oddsView(3, 11, null, D20).map(({ percent }) => percent.data.value)).toEqual([60, 40]);
});

test("triage puts the dying first, soonest first, and the dead last", () => {
  const patients = {
    dead: hurt(["grave head"], { fate: { dead: true, unconscious: false } }),
    well: hurt([]),
    grave: hurt(["grave chest"]),
    coma: hurt(["critical head"]),
    bleeding: hurt(["critical leftLeg"]),
    heart: hurt(["critical heart"]),
  };
  const entries = Object.entries(patients).map(([name, patient]) => ({ name, patient }));
  expect(triage(entries, D20).map(({ name }) => name)).toEqual(["heart", "bleeding", "coma", "grave", "well", "dead"]);
});

describe("lists", () => {
  const names = (search) =>
    listed(
      ["Œil", "Esquive", "Épée", "Dague"].map((name) => ({ name })),
      "fr",
      search,
    ).map(({ name }) => name);

  test("follow the French alphabet", () => expect(names("")).toEqual(["Dague", "Épée", "Esquive", "Œil"]));
  test.each([
    ["epee", "Épée"],
    ["oeil", "Œil"],
    [" ÉPÉ ", "Épée"],
  ])("find %s", (search, name) => expect(names(search)).toEqual([name]));
});

describe("typed entries", () => {
  const weight = { min: 0, max: 5000, integer: false };

  test.each(["", "abc", "-1", "5001"])("refuse the weight %j", (text) =>
    expect(numberEntry(text, weight, "fr").problem).toBeDefined(),
  );
  test("refuse a fraction of a whole number", () =>
    expect(numberEntry("1,5", { ...weight, integer: true }, "fr").problem).toBeDefined());
  test("refuse text that is too long", () => expect(textEntry("abcd", 3).problem.data).toEqual({ max: 3, length: 4 }));
  test.each(["fr", "en"])("read back what they show in %s", (lang) => {
    for (const value of [0.125, 1.5, 1234.5])
      expect(numberEntry(typedNumber(value, lang), weight, lang)).toEqual({ value });
  });
});

test("a boss with an open wound never reads as unhurt, however many hit points are left", () => {
  const table = new Table(D20, { mode: "hitPoints" });
  const shown = ({ patient }) => [
    npcView(patient, D20, true)
      .states.map(({ id, current }) => (current ? `[${id}]` : id))
      .join(" "),
    statusViews(patient, D20).map(({ label }) => label),
  ];
  expect(shown(table)).toEqual(["[unhurt] wounded defeated", []]);
  expect(shown(table.hit("grave"))).toEqual(["unhurt [hurt] wounded defeated", ["BLESSURES.Sheet.hurt"]]);
  expect(shown(table.hit("grave"))).toEqual(["unhurt [wounded] defeated", ["BLESSURES.Status.wounded"]]);
});

describe("someone at a glance", () => {
  test("has a notch for each slot, and names the worst trouble", () => {
    const { gauge, trouble } = glanceView(hurt(["light head", "grave leftLeg"]), moment, true);
    expect(gauge.rows).toEqual([["light", "", ""], ["grave", ""], [""]]);
    expect(trouble.severity).toBe("grave");
    expect(glanceView(hurt(["critical leftLeg"]), moment, true).trouble).toMatchObject({
      tone: "danger",
      counts: true,
    });
  });

  test("shows hit points only to who may see them, and no body to a stranger", () => {
    const boss = hurt(["grave chest"], { mode: "hitPoints", hitPoints: 20 });
    expect(glanceView(boss, moment, true).hitPoints.share).toBe(75);
    expect(glanceView(boss, moment, false).hitPoints).toBeFalsy();
    expect(JSON.stringify(distantView(boss, D20))).not.toMatch(/chest|grave/i);
  });
});

test("a game offers the severities that its rolls give, and folds the rest", () => {
  const ids = (choices) => choices.map(({ id }) => id);
  expect(ids(severityChoices(D20).rolled)).toEqual(["minor", "light", "grave", "critical"]);
  expect(ids(severityChoices(D20).others)).toEqual(["serious", "veryGrave"]);
  expect(ids(severityChoices(TWO_D5).rolled)).toEqual(expect.arrayContaining(["serious", "veryGrave"]));
});
