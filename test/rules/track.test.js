import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/rules/limits";
import { whyUnable } from "../../src/rules/reading/ability";
import { assess } from "../../src/rules/reading/assessment";
import { gaugeOf } from "../../src/rules/reading/gauge";
import { hitPointsLeft, npcState } from "../../src/rules/reading/modes";
import { canOverride } from "../../src/rules/state/event";
import { blow, CARE, D20, DAY, Table, TWO_D5, variant } from "./table";

const hurt = (severities, rules, patient) => new Table(rules, patient).order(...severities.map((id) => blow(id)));

describe("the d20 track", () => {
  test.each([
    [["light", "light", "light"]],
    [["light", "light", "minor"]],
    [["light", "serious", "serious"]],
    [["grave", "grave"]],
    [["grave", "veryGrave"]],
    [["critical"]],
  ])("the last wound of %j takes a character out", (severities) => {
    const table = hurt(severities.slice(0, -1));
    expect(table.out).toBe(false);
    expect(table.hit(severities.at(-1)).told).toContain("out");
    expect(whyUnable({ action: "mental" }, table.patient, D20)).toBe("out");
    expect(whyUnable({ action: "resist" }, table.patient, D20)).toBeNull();
  });

  test("rows do not combine", () => {
    expect(hurt(["light", "light", "grave"]).out).toBe(false);
  });

  test("no wound is discarded, and a character is only back once no row is full", () => {
    const table = hurt(["light", "light", "light", "light"]);
    expect(table.severities).toHaveLength(4);
    expect(table.heal("wound4").out).toBe(true);
    expect(table.heal("wound1").told).toEqual(["healed", "back"]);
  });

  test("healing that fills the row below puts nobody out, but the next wound in it does", () => {
    const table = hurt(["grave", "light", "light"]).heal();
    expect(table.severities).toEqual(["light", "light", "light"]);
    expect(table.out).toBe(false);
    expect(table.hit("grave").out).toBe(false);
    expect(table.hit("minor").out).toBe(true);
  });

  test("healing one full row into another leaves a character out", () => {
    expect(hurt(["critical", "grave"]).heal().out).toBe(true);
  });

  test("an old fall is not revived by later healing", () => {
    const table = hurt(["grave", "light", "light", "minor"]).order({ type: "breather" });
    expect(table.heal().out).toBe(false);
  });

  test("being back is judged once all the healing of an instant is done", () => {
    const table = hurt(["grave", "grave", "light", "light"]).rest(1, CARE);
    expect(table.severities).toEqual(["light", "light"]);
    expect(table.out).toBe(false);
  });

  test("a wound healed down to light brings no new malus", () => {
    expect(hurt(["grave"]).heal().malus("physical")).toBe(0);
  });

  test("a module may veto a wound", () => {
    const table = Object.assign(new Table(), { allows: ({ severity }) => severity !== "critical" });
    expect(table.hit("critical").told).toEqual(["vetoed"]);
    expect(table.hit("light").severities).toEqual(["light"]);
  });

  test("past the limit on wounds a whole card is refused, for good", () => {
    const table = hurt(Array(LIMITS.openWounds - 1).fill("light"));
    const { patient } = table;
    expect(table.order(blow("light"), blow("light")).refusal).toBe("tooManyWounds");
    expect(table.patient).toBe(patient);
    expect(canOverride("tooManyWounds")).toBe(false);
  });

  test("an assessment lists the open wounds and what they forbid", () => {
    const { patient } = new Table().hit("light").heal().hit("grave", "leftLeg");
    expect(assess(patient, D20)).toEqual({
      wounds: [{ id: "wound2", severity: "grave", location: "leftLeg", origin: "physical" }],
      out: false,
      coma: false,
      canStand: true,
      canCast: true,
      loss: { walk: 60, run: 90, sprint: 100, jump: 90, load: 60 },
    });
  });
});

describe("the 2d5 track", () => {
  test("has no limit on its rows", () => {
    expect(hurt(["light", "light", "light", "grave", "grave", "critical"], TWO_D5).out).toBe(false);
  });

  test("keeps a light wound's malus until it heals, and does not stun", () => {
    const table = new Table(TWO_D5).hit("light", "head");
    expect(table.statuses).toEqual(["light"]);
    expect(table.wait(4 * DAY).malus("mental")).toBe(-1);
    expect(table.wait(DAY).malus("mental")).toBe(0);
  });
});

describe("an NPC", () => {
  test.each([
    [["minor", "minor", "minor"], "unhurt", []],
    [["light"], "wounded", ["wounded"]],
    [["serious"], "wounded", ["wounded"]],
    [["light", "light"], "defeated", ["defeated"]],
    [["grave"], "defeated", ["defeated"]],
  ])("with a status is, after %j, %s", (severities, state, statuses) => {
    const table = hurt(severities, D20, { mode: "status" });
    expect(npcState(table.patient, D20)).toBe(state);
    expect(table.statuses).toEqual(statuses);
    expect(whyUnable({ action: "attack" }, table.patient, D20)).toBe(state === "defeated" ? "defeated" : null);
  });

  test("with hit points loses the margin, at least 1; is wounded at half and defeated at 0", () => {
    const table = new Table(D20, { mode: "hitPoints" });
    expect(hitPointsLeft(table.hit("minor", "head", { margin: 0 }).patient)).toBe(19);
    expect(table.hit("critical", "head", { margin: 8 }).statuses).toEqual([]);
    expect(table.hit("minor", "head", { margin: 1 }).told).toEqual(["wounded", "npcWounded"]);
    expect(table.hit("critical", "heart", { margin: 12 }).told).toEqual(["wounded", "npcDefeated"]);
    expect(hitPointsLeft(table.patient)).toBe(0);
  });

  test("gets hit points back as its wounds heal", () => {
    const table = new Table(D20, { mode: "hitPoints" }).hit("grave", "head", { margin: 7 }).hit("minor");
    expect(hitPointsLeft(table.heal().patient)).toBe(17);
    expect(hitPointsLeft(table.wait(3 * DAY).patient)).toBe(20);
  });

  test("off the track has no malus and no useless limb, unless wounds weaken everyone", () => {
    const rules = variant(D20, { npc: { woundsWeaken: false } });
    const table = new Table(rules, { mode: "hitPoints" }).hit("critical", "rightArm");
    expect(table.malus("attack")).toBe(0);
    expect(whyUnable({ action: "attack" }, table.patient, rules)).toBeNull();
    expect(whyUnable({ action: "attack" }, table.patient, D20)).toBe("armUseless");
  });
});

describe("the token bar", () => {
  const bar = (severities, rules = D20, patient) => gaugeOf(hurt(severities, rules, patient).patient, rules);

  test("is full when unhurt, lower with each wound, and empty only when out", () => {
    const values = [0, 1, 2, 3].map((count) => bar(Array(count).fill("light")).value);
    expect(values).toEqual([100, 67, 33, 0]);
    expect(gaugeOf(hurt(["grave", "light", "light"]).heal().patient, D20).value).toBe(1);
    expect(bar(["critical"], TWO_D5).value).toBeGreaterThan(0);
  });

  test("follows an NPC's mode", () => {
    expect(bar([], D20, { mode: "status" }).value).toBe(100);
    expect(bar(["light"], D20, { mode: "status" }).value).toBe(50);
    expect(bar(["grave"], D20, { mode: "hitPoints" })).toEqual({ value: 15, max: 20 });
    expect(bar(["critical"], D20, { mode: "hitPoints", hitPoints: 8 })).toEqual({ value: 0, max: 8 });
  });
});

describe("changing the rules", () => {
  test("puts nobody out, and loses no wound", () => {
    const table = hurt(["serious", "serious", "light", "grave", "veryGrave", "critical"], TWO_D5).useRules(D20);
    expect(table.severities).toHaveLength(6);
    expect(table.out).toBe(false);
    expect(hurt(["light"]).useRules(variant(D20, { track: { slots: { ...D20.track.slots, light: 1 } } })).out).toBe(
      false,
    );
  });

  test("there and back leaves out someone who was out, unless something has happened to them meanwhile", () => {
    expect(hurt(["grave", "grave"]).useRules(TWO_D5).useRules(D20).out).toBe(true);
    expect(hurt(["grave", "grave"]).useRules(TWO_D5).hit("light").useRules(D20).out).toBe(false);
  });

  test("keeps the share of healing that was done", () => {
    const table = hurt(["light"]).wait(1.5 * DAY);
    expect(table.useRules(TWO_D5).wait(2.5 * DAY - 1).severities).toEqual(["light"]);
    expect(table.wait(1).severities).toEqual([]);
  });

  test("does not count days that healed nothing under the old rules", () => {
    const table = hurt(["grave"]).wait(100 * DAY);
    expect(table.useRules(TWO_D5).wait(9 * DAY).severities).toEqual(["grave"]);
  });
});
