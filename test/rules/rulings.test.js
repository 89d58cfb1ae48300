import { describe, expect, test } from "vitest";
import { consequencesAtStake } from "../../src/rules/changes/edit";
import { LIMITS } from "../../src/rules/limits";
import { whyUnable } from "../../src/rules/reading/ability";
import { marksOf } from "../../src/rules/state/patient";
import { ailment, CARE, D20, DAY, MINUTE, Table, TWO_D5, variant } from "./table";

const declare = (table, fate) => table.order({ type: "fate", fate });

function edit(table, changes, id = "wound1") {
  const { severity, location, damageType, origin, name, note, needsRitual } = table.wound(id);
  const current = { severity, location, damageType, origin, name, note, needsRitual };
  return table.order({ type: "edit", wound: id, edit: { ...current, ...changes } });
}

describe("the GM declares a character", () => {
  test("dead: nothing heals them, and they can do nothing", () => {
    const table = declare(new Table().hit("critical", "chest").hit("light").order(ailment()).cast().cast(), "dead");
    expect(table.rest(30, CARE).statuses).toEqual(["dead"]);
    expect(table.severities).toHaveLength(4);
    expect(table.heal().refusal).toBe("dead");
    for (const type of ["firstAid", "manaPotion", "antidote"]) expect(table.order({ type }).refusal).toBe("dead");
    for (const action of ["resist", "mental"]) expect(whyUnable({ action }, table.patient, D20)).toBe("dead");
  });

  test("alive again: the days spent dead healed nothing", () => {
    const table = declare(new Table(TWO_D5).hit("light"), "dead").wait(30 * DAY);
    expect(declare(table, "conscious").wait(4 * DAY).severities).toEqual(["light"]);
  });

  test("dying: of their worst wound, in 10 minutes", () => {
    const table = declare(new Table().hit("serious").hit("grave"), "dying");
    expect(table.wait(10 * MINUTE).events).toMatchObject([{ type: "deathDue", severity: "grave" }]);
    expect(declare(table, "dying").wait(10 * MINUTE).told).toEqual(["deathDue"]);
    expect(declare(new Table(), "dying").refusal).toBe("noWound");
  });

  test("dying: a breather does not wake them, but help does", () => {
    const dying = () => declare(new Table().hit("grave"), "dying");
    expect(dying().order({ type: "breather" }).out).toBe(true);
    expect(dying().order({ type: "firstAid", by: "" }).statuses).toEqual(["grave"]);
    expect(dying().rest(0.5, CARE).statuses).toEqual(["grave"]);
  });

  test("unconscious: which saves even a heart, and ends as they heal", () => {
    const table = declare(new Table().hit("critical", "heart"), "unconscious");
    expect(table.statuses).toEqual(["critical", "out"]);
    expect(table.live(CARE).wait(DAY).statuses).toEqual(["grave"]);
  });

  test("unconscious with no wound: until a breather or first aid", () => {
    for (const type of ["breather", "firstAid"])
      expect(declare(new Table(), "unconscious").order({ type }).told).toEqual(["back"]);
  });

  test("conscious: despite a full row or a coma", () => {
    expect(declare(new Table().hit("critical", "head"), "conscious").statuses).toEqual(["critical"]);
  });
});

describe("editing a wound", () => {
  test("for the worse brings all that follows, unless a module vetoes it", () => {
    const grazed = () => new Table().hit("light", "head");
    expect(edit(grazed(), { severity: "critical" }).statuses).toEqual(["critical", "out", "coma"]);
    expect(edit(Object.assign(grazed(), { allows: () => false }), { severity: "grave" }).severities).toEqual(["light"]);
  });

  test("for the better keeps the coma, the stump and its peg", () => {
    expect(edit(new Table().hit("critical", "head"), { severity: "grave" }).statuses).toContain("coma");
    const table = new Table()
      .hit("critical", "leftLeg", { severed: true })
      .order({ type: "prosthesis", name: "Peg", limb: "leg" });
    expect(consequencesAtStake("wound1", { severity: "grave" }, table.patient, D20)).toEqual(["dying", "severed"]);
    expect(marksOf(edit(table, { severity: "grave" }).patient)).toMatchObject([{ kind: "severed", prosthesis: "Peg" }]);
  });

  test("to the other side does not make a stable wound bleed, and can sever it", () => {
    const table = new Table().hit("critical", "leftLeg").order({ type: "firstAid", by: "" });
    expect(edit(table, { location: "rightLeg", severed: true }).statuses).not.toContain("dying");
    expect(marksOf(table.patient)).toMatchObject([{ kind: "severed", location: "rightLeg" }]);
    expect(marksOf(edit(table, { severed: false }).patient)).toMatchObject([{ kind: "scar" }]);
  });

  test("for the better takes back the coma, the fall and the scar, if told to", () => {
    const table = edit(new Table().hit("critical", "head"), { severity: "grave", clears: true });
    expect([table.statuses, marksOf(table.patient)]).toEqual([["grave"], []]);
  });

  test("keeps a mark that someone has named", () => {
    const table = new Table().hit("critical", "head");
    table.order({ type: "mark", id: "wound1", mark: { ...table.patient.marks.wound1, name: "Split brow" } });
    expect(marksOf(edit(table, { severity: "grave", clears: true }).patient)).toHaveLength(1);
  });

  test("to another location moves its consequences and its mark", () => {
    const table = new Table().hit("critical", "leftArm", { severed: true });
    expect(marksOf(edit(table, { location: "leftLeg" }).patient)).toMatchObject([
      { kind: "severed", location: "leftLeg" },
    ]);
    expect(edit(table, { location: "head", clears: true }).statuses).toEqual(["critical", "out", "coma"]);
    expect(marksOf(table.patient)).toMatchObject([{ kind: "scar", location: "head" }]);
  });

  test("in its note alone restarts nothing", () => {
    const table = new Table().hit("light", "head").wait(2 * DAY);
    table.useRules(variant(D20, { locations: { enabled: false } }));
    expect(edit(table, { note: "A bad fall" }).wound()).toMatchObject({ location: "head", note: "A bad fall" });
    expect(table.statuses).toEqual(["light"]);
    expect(table.wait(DAY).severities).toEqual([]);
  });

  test("to another origin drops what no longer applies", () => {
    const cursed = new Table().hit("light", "head", { origin: "cursed", needsRitual: true });
    expect(edit(cursed, { origin: "poison" }).wound()).toMatchObject({ location: "general", needsRitual: false });
    const ill = new Table().order(ailment({ worsenHours: 1 }));
    expect(edit(ill, { origin: "physical" }).wound()).toMatchObject({ ailment: { key: "" }, worsensAt: null });
  });

  test("cannot make a second exhaustion wound", () => {
    const table = edit(new Table().hit("light").cast().cast(), { origin: "exhaustion" });
    expect([table.told, table.wound().origin]).toEqual([["alreadyAffected"], "physical"]);
  });

  test("changes what it costs an NPC", () => {
    const table = new Table(D20, { mode: "hitPoints" }).hit("critical", "head", { margin: 30 });
    expect(edit(table, { severity: "light" }).statuses).toEqual([]);
  });
});

test("closing a wound by hand ends its coma, and offers no mark", () => {
  const table = new Table(TWO_D5).hit("critical", "head").order({ type: "close", wound: "wound1" });
  expect([table.told, table.statuses]).toEqual([["healed", "back"], []]);
});

test("past the limit on marks, one can be changed or removed but not added", () => {
  const mark = (id, more) => ({
    type: "mark",
    id,
    mark: { kind: "scar", location: "leftArm", removed: false, ...more },
  });
  const table = new Table().order(...Array.from({ length: LIMITS.marks }, (_, index) => mark(`mark${index}`)));
  expect(table.order(mark("more")).refusal).toBe("tooManyMarks");
  expect(table.order(mark("mark0", { kind: "severed" })).told).toEqual(["severed"]);
  expect(table.order(mark("mark0", { removed: true }), mark("more")).told).toEqual(["unmarked", "marked"]);
  expect(table.order(mark("mark0")).refusal).toBe("tooManyMarks");
});

test("harsher rules alone defeat no NPC, and its next wound does", () => {
  const table = new Table(D20, { mode: "status" }).hit("light");
  table.rules = variant(D20, { npc: { woundsToDefeat: 1 } });
  expect(table.statuses).toEqual(["wounded"]);
  expect(table.hit("light").statuses).toEqual(["defeated"]);
});

describe("what is the GM's to do", () => {
  const asPlayer = (table) => Object.assign(table, { byPlayer: true });
  const FIRST_AID = { type: "firstAid", by: "" };

  test("a player takes no breather in a fight", () => {
    const table = asPlayer(new Table().turn(1, 0).hit("light", "head"));
    expect([table.order({ type: "breather" }).refusal, table.statuses]).toEqual([
      "breatherInFight",
      ["light", "stunned"],
    ]);
    expect(table.endFight().order({ type: "breather" }).refusal).toBeNull();
  });

  test("a player does not stop a bleeding by choosing care", () => {
    const table = asPlayer(new Table().hit("critical", "chest"));
    expect([table.live(CARE).refusal, table.statuses.includes("dying")]).toEqual(["careForBleeding", true]);
    expect(table.order(FIRST_AID).live(CARE).refusal).toBeNull();
  });

  test("a player neither edits away a ritual nor closes a failing heart, but may name either", () => {
    const cursed = asPlayer(new Table().hit("light", "head", { origin: "cursed", needsRitual: true }));
    const heart = asPlayer(new Table().hit("critical", "heart"));
    expect([edit(cursed, { origin: "physical" }).refusal, edit(heart, { location: "chest" }).refusal]).toEqual([
      "forTheGM",
      "forTheGM",
    ]);
    for (const table of [cursed, heart]) {
      expect(table.order({ type: "close", wound: "wound1" }).refusal).toBe("forTheGM");
      expect(edit(table, { name: "Hex" }).wound().name).toBe("Hex");
    }
  });

  test("a death that is due waits for the GM, and its wound does not heal meanwhile", () => {
    for (const table of [new Table().hit("critical", "heart"), new Table().hit("critical", "chest").wait(DAY)]) {
      expect([table.rest(3, CARE).severities, table.wound().dyingAsked]).toEqual([["critical"], true]);
      expect([asPlayer(table).order(FIRST_AID).refusal, table.heal().refusal]).toEqual(["deathDue", "deathDue"]);
      table.byPlayer = false;
      expect(table.order({ type: "fate", fate: "unconscious" }).rest(0.5, CARE).severities).toEqual(["critical"]);
      expect(table.rest(0.5, CARE).severities).toEqual(["grave"]);
    }
  });

  test("a defeated NPC stays defeated until it is treated, and its days meanwhile do not count", () => {
    const boss = new Table(D20, { mode: "hitPoints", hitPoints: 8 }).hit("light", "chest", { margin: 4 });
    expect(
      boss
        .wait(DAY)
        .hit("light", "head", { margin: 4 })
        .wait(30 * DAY).statuses,
    ).toEqual(["defeated"]);
    expect(boss.heal("wound2").wait(2 * DAY - 1).severities).toEqual(["light"]);
    expect(boss.wait(1).severities).toEqual([]);
  });
});
