import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/rules/limits";
import { prognosisOf, risksInfection } from "../../src/rules/reading/prognosis";
import { canOverride } from "../../src/rules/state/event";
import { ACTIVE, CARE, D20, DAY, HOUR, REST, Table, TWO_D5, variant } from "./table";

const prognosis = (table) => prognosisOf(table.wound(), table.patient, table.moment);
const EXAMINE = { type: "examine", wound: "wound1", by: "Healer" };
const FIRST_AID = { type: "firstAid", by: "Healer" };
const DITCH = { ...CARE, comfort: false };

describe("healing by time", () => {
  test.each([
    ["d20", "critical", "care", 1, "grave"],
    ["d20", "veryGrave", "care", 1, "light"],
    ["d20", "grave", "care", 1, "light"],
    ["d20", "serious", "care", 1, null],
    ["d20", "serious", "active", 3, null],
    ["d20", "light", "care", 1, null],
    ["d20", "light", "care in a ditch", 3, null],
    ["d20", "light", "rest", 3, null],
    ["d20", "light", "active", 3, null],
    ["2d5", "critical", "active", 20, "veryGrave"],
    ["2d5", "veryGrave", "active", 10, "grave"],
    ["2d5", "grave", "active", 10, "serious"],
    ["2d5", "serious", "active", 15, "light"],
    ["2d5", "light", "active", 5, null],
    ["2d5", "light", "care", 5, null],
  ])("%s: %s, %s, takes %i days to become %s", (base, severity, mode, days, to) => {
    const regimen = { care: CARE, rest: REST, active: ACTIVE, "care in a ditch": DITCH }[mode];
    const table = new Table(base === "d20" ? D20 : TWO_D5, { regimen }).hit(severity);
    expect(prognosis(table)).toEqual({ kind: "heals", at: days * DAY, to });
    expect(table.wait(days * DAY - 1).severities).toEqual([severity]);
    expect(table.wait(1).severities).toEqual(to ? [to] : []);
  });

  test.each([
    [ACTIVE, "care"],
    [REST, "care"],
    [DITCH, "rest"],
  ])("d20: worse than light never heals without both good rest and care (%#)", (regimen, lacks) => {
    const table = new Table(D20, { regimen }).hit("grave").hit("critical");
    expect(table.wait(1000 * DAY).severities).toEqual(["grave", "critical"]);
    expect(prognosis(table)).toEqual({ kind: "stalled", lacks });
  });

  test.each(Object.entries({ light: 5, serious: 20, grave: 30, veryGrave: 40, critical: 60 }))(
    "2d5: a %s wound is wholly healed in %i days",
    (severity, days) => {
      const table = new Table(TWO_D5).hit(severity);
      expect(table.wait(days * DAY - 1).severities).toEqual(["light"]);
      expect(table.wait(1).severities).toEqual([]);
    },
  );

  test("a step that the rules give no time for needs magic", () => {
    const steps = { ...D20.healing.steps, grave: { days: null, daysWithCare: null } };
    const table = new Table(variant(D20, { healing: { steps } }), { regimen: CARE }).hit("grave");
    expect(prognosis(table)).toEqual({ kind: "stalled", lacks: "magic" });
  });

  test.each([
    ["abdomen", "slashing", 6],
    ["abdomen", "piercing", 6],
    ["chest", "piercing", 6],
    ["heart", "piercing", 6],
    ["abdomen", "blunt", 3],
    ["chest", "slashing", 3],
    ["leftArm", "piercing", 3],
  ])("a light %s wound by %s takes %i days", (location, damageType, days) => {
    expect(prognosis(new Table().hit("light", location, { damageType })).at).toBe(days * DAY);
  });

  test("wounds heal side by side, a step at a time", () => {
    expect(new Table().hit("critical").hit("grave").hit("light").rest(1, CARE).severities).toEqual(["grave", "light"]);
  });

  test("days need not follow each other, and part of a day is not lost", () => {
    const table = new Table()
      .hit("grave")
      .rest(0.25, CARE)
      .wait(9 * DAY)
      .rest(0.5, CARE);
    expect(table.severities).toEqual(["grave"]);
    expect(table.patient.regimen).toEqual(ACTIVE);
    expect(table.rest(0.25, CARE).severities).toEqual(["light"]);
  });

  test("days before care began do not count as care", () => {
    expect(
      new Table()
        .hit("grave")
        .wait(5 * DAY)
        .live(CARE)
        .wait(DAY - 1).severities,
    ).toEqual(["grave"]);
  });

  test("a rest ends a fight that was left open", () => {
    expect(new Table().turn(1, 0).hit("minor").rest(1).severities).toEqual([]);
  });

  test("a wound's history is bounded, and keeps its first line", () => {
    const { history } = new Table()
      .hit("grave")
      .order(...Array(50).fill(EXAMINE))
      .heal()
      .wound();
    expect(history).toHaveLength(LIMITS.history);
    expect(history[0]).toMatchObject({ event: "inflicted", severity: "grave" });
    expect(history.at(-1)).toMatchObject({ event: "magic", severity: "light", by: "Healer" });
  });
});

describe("infection", () => {
  const closing = (face, rules) => Object.assign(new Table(rules).hit("light", "leftArm"), { faces: [face] });

  test("an untended light wound closes if Vigour beats 8", () => {
    expect(
      closing(4)
        .wait(3 * DAY)
        .events.at(-1),
    ).toMatchObject({ type: "healed", roll: [9, 8] });
  });

  test("otherwise it becomes a light disease in the same slot, which may worsen to grave", () => {
    const table = closing(3).wait(3 * DAY);
    expect(table.wound()).toMatchObject({ state: "open", severity: "light", origin: "disease", location: "general" });
    table.faces = Array(30).fill(1);
    expect(table.wait(30 * DAY).severities).toEqual(["grave"]);
  });

  test("any care treats it, and so does any healer", () => {
    expect(
      closing(1)
        .wait(3 * DAY)
        .rest(1, CARE).severities,
    ).toEqual([]);
    expect(
      closing(1)
        .wait(3 * DAY)
        .heal().severities,
    ).toEqual([]);
  });

  test.each([
    ["an hour of care", (table) => table.rest(1 / 24, CARE)],
    ["first aid", (table) => table.order(FIRST_AID)],
    ["a module's veto", (table) => Object.assign(table, { allows: () => false })],
  ])("%s prevents it", (_, tend) => {
    expect(tend(closing(1)).wait(3 * DAY).severities).toEqual([]);
  });

  test("2d5 has none, and a minor wound risks none", () => {
    expect(closing(6, TWO_D5).wait(5 * DAY).faces).toEqual([6]);
    const table = new Table().hit("minor");
    expect(risksInfection(table.wound(), table.patient, D20)).toBe(false);
  });

  test("first aid is refused when there is nothing left to dress", () => {
    const table = new Table().hit("light").hit("minor").hit("grave", "head", { origin: "magical" });
    expect(table.order(FIRST_AID).told).toEqual(["tended"]);
    expect(table.order(FIRST_AID).refusal).toBe("nothingToTreat");
  });
});

describe("healing magic", () => {
  test.each([
    ["minor", [], []],
    ["light", [], []],
    ["serious", [], ["light"]],
    ["grave", ["light"], ["serious"]],
    ["veryGrave", ["light"], ["grave"]],
    ["critical", ["grave"], ["veryGrave"]],
  ])("turns %s into %j in d20 and %j in 2d5, however slow the wound", (severity, inD20, in2d5) => {
    const healed = (rules) => new Table(rules).hit(severity, "abdomen", { damageType: "piercing" }).heal().severities;
    expect([healed(D20), healed(TWO_D5)]).toEqual([inD20, in2d5]);
  });

  test("in a fight, a minor wound goes at once and a light one after an examination", () => {
    const table = new Table().turn(1, 0).hit("light").hit("minor");
    expect(table.heal("wound2").severities).toEqual(["light"]);
    expect(table.heal().refusal).toBe("needsExamination");
    expect(table.order(EXAMINE).heal().severities).toEqual([]);
  });

  test("in a fight, a grave wound is refused, unless the GM overrides", () => {
    const table = new Table().turn(1, 0).hit("grave");
    expect(table.heal().refusal).toBe("notInFight");
    expect(canOverride("notInFight")).toBe(true);
    expect(Object.assign(table, { override: true }).heal().severities).toEqual(["light"]);
  });

  test("a healer cannot heal the same wound again for 24 hours", () => {
    const table = new Table().hit("critical").hit("grave").heal();
    expect(table.heal("wound2").refusal).toBeNull();
    expect(table.wait(24 * HOUR - 1).heal().refusal).toBe("locked");
    expect(table.wait(1).heal().wound().severity).toBe("light");
  });

  test("rest still can, and so can another healer unless the rules say not", () => {
    const treated = (rules) => new Table(rules).hit("grave").heal();
    const strict = variant(D20, { healing: { lockAllHealers: true } });
    expect(treated(D20).heal("wound1", { uuid: "other" }).severities).toEqual([]);
    expect(treated(strict).heal("wound1", { uuid: "other" }).refusal).toBe("locked");
    expect(treated(strict).rest(1, CARE).severities).toEqual([]);
  });

  test.each([
    ["magical", "magicalWound"],
    ["cursed", "cursed"],
  ])("is all that heals a %s wound, which hinders like any other", (origin, status) => {
    const table = new Table().hit("grave", "head", { origin }).rest(100, CARE);
    expect([table.statuses, table.malus("mental")]).toEqual([["grave", status], -3]);
    expect(prognosis(table)).toEqual({ kind: "stalled", lacks: "magic" });
    expect(table.heal().severities).toEqual(["light"]);
  });

  test("some curses need a ritual first", () => {
    const ritual = { type: "ritual", wound: "wound1" };
    const table = new Table().hit("light", "head", { origin: "cursed", needsRitual: true });
    expect(prognosis(table).lacks).toBe("ritual");
    expect(table.heal().refusal).toBe("needsRitual");
    expect(table.order(ritual).order(ritual).refusal).toBe("nothingToTreat");
    expect(table.heal().severities).toEqual([]);
  });

  test.each(["heal", "examine", "ritual", "edit", "close"])("%s is refused for a wound that is not open", (type) => {
    const table = new Table().hit("light").heal();
    for (const wound of ["wound1", "unknown", "constructor"])
      expect(table.order({ type, wound }).refusal).toBe("noWound");
  });
});
