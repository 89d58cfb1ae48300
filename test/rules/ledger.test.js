import { describe, expect, test } from "vitest";
import { derivedId } from "../../src/rules/ledger/derived-id";
import { isSame } from "../../src/rules/ledger/difference";
import { receiptsToForget, recordsToForget } from "../../src/rules/ledger/forgetting";
import { standingOf } from "../../src/rules/ledger/receipts";
import { isOvertaken } from "../../src/rules/ledger/revert";
import { LIMITS } from "../../src/rules/limits";
import { marksOf, openWounds } from "../../src/rules/state/patient";
import { ailment, blow, CARE, D20, DAY, HEALER, MINUTE, REST, Table } from "./table";

const CAST = { type: "cast" };
const POTION = { type: "manaPotion", name: "Potion", steps: 1 };
const heal = (uuid = "healer") => ({ type: "heal", wound: "wound1", healer: { ...HEALER, uuid, knows: ["fever"] } });
const standing = (table, card) => standingOf(card, table.receipts[card.at], table.horizon);
const overtaken = (table, card) => isOvertaken(table.patient, table.receipts[card.at].changes);

describe("a card", () => {
  test("is applied once, undone once, and can be applied again", () => {
    const table = new Table();
    const card = table.post(blow("critical", "head"));
    const [applied, undone] = [table.patient, { ...card, undone: true }];
    expect([standing(table, card), table.settle(card)]).toEqual(["applied", false]);
    expect([standing(table, undone), table.settle(undone), table.settle(undone)]).toEqual(["undoing", true, false]);
    expect([standing(table, card), table.settle(card)]).toEqual(["pending", true]);
    expect(table.patient).toEqual(applied);
    expect([table.undo(card).statuses, marksOf(table.patient)]).toEqual([[], []]);
  });

  test("opens the same wound on every client, and another card another", () => {
    const [tab, otherTab] = [new Table(), new Table()];
    otherTab.settle(tab.post(blow("light"), blow("light")));
    expect(otherTab.patient).toEqual(tab.patient);
    const ids = Array.from({ length: 5000 }, (_, index) => derivedId("card", index));
    expect(new Set(ids).size).toBe(5000);
    expect(ids.join("")).toMatch(/^[A-Za-z0-9]{80000}$/);
  });

  test("that is corrected replaces what it did", () => {
    const table = new Table();
    const card = table.post(blow("critical", "head"));
    const corrected = { ...card, revision: 1, orders: [blow("light", "leftLeg")] };
    expect([table.settle(corrected), table.settle(corrected)]).toEqual([true, false]);
    expect([table.statuses, marksOf(table.patient)]).toEqual([["light", "limping"], []]);
    expect(table.undo(corrected).severities).toEqual([]);
  });

  test("that is refused keeps its reason and changes nothing", () => {
    const table = new Table();
    const card = table.post(blow("light"), POTION);
    expect(table.receipts[card.at]).toMatchObject({ changes: [], events: [{ refusal: "nothingToTreat" }] });
    expect(table.severities).toEqual([]);
  });

  test("undone before it was applied does nothing", () => {
    expect(new Table().settle({ revision: 0, undone: true, at: 1, orders: [blow("light")], skip: 0 })).toBe(false);
  });
});

describe("undo", () => {
  test("takes back a wound with its fall, bleeding and stump, and nothing later", () => {
    const table = new Table();
    const card = table.post(blow("critical", "leftArm", { severed: true }));
    table.post(blow("light", "head"));
    expect([table.undo(card).statuses, marksOf(table.patient)]).toEqual([["light", "stunned"], []]);
  });

  test("of an early wound gets up someone whom a later one put out", () => {
    const table = new Table();
    const card = table.post(blow("grave"));
    expect(table.hit("grave").undo(card).out).toBe(false);
  });

  test("of healing puts the patient back as they were", () => {
    const table = new Table().hit("critical", "chest").wait(MINUTE);
    const { patient } = table;
    expect(table.undo(table.post(heal())).patient).toEqual(patient);
  });

  test("keeps later lines of history and later locks", () => {
    const table = new Table().hit("critical");
    const card = table.post(heal("first"));
    table.post(heal("second"));
    expect(table.undo(card).wound()).toMatchObject({ severity: "light", locks: [{ healer: "second" }] });
    expect(table.wound().history.map(({ severity }) => severity)).toEqual(["critical", "light"]);
  });

  test("of an earlier spell leaves the later one counted, with its deadline", () => {
    const table = new Table().turn(1, 1);
    const [first] = [table.post(CAST), table.post(CAST)];
    expect(table.undo(first).patient.casting).toMatchObject({ streak: 1, count: 1, fight: "fight" });
    expect(table.turn(2, 2).patient.casting.streak).toBe(0);
  });

  test("of a spell whose row has ended starts no row", () => {
    const table = new Table();
    const card = table.post(CAST);
    expect(table.wait(MINUTE).undo(card).patient.casting).toMatchObject({ streak: 0, streakEnds: null });
  });

  test("of a regimen leaves a later one whole", () => {
    const table = new Table();
    const card = table.post({ type: "regimen", regimen: { ...CARE, comfort: false } });
    expect(table.live({ ...REST, comfort: false }).undo(card).patient.regimen).toEqual({ ...REST, comfort: false });
  });

  test("into a finished fight strands no timer, and ends none of the present fight", () => {
    const table = new Table().turn(1, 1).hit("light", "leftLeg").cast();
    const card = table.report(() => table.endFight());
    table.turn(1, 0, { id: "next" }).hit("minor").order({ type: "fate", fate: "unconscious" }).undo(card);
    expect([table.severities, table.malus("move"), table.out]).toEqual([["light", "minor"], 0, true]);
    expect(table.patient.casting.count).toBe(0);
  });

  test("of a rest steps over its days, which stay on the clock", () => {
    const table = new Table(D20, { regimen: CARE }).hit("critical");
    const card = table.report(() => table.rest(3, CARE));
    expect(standing(table, card)).toBe("applied");
    expect(table.undo(card).wait(DAY - 1).severities).toEqual(["critical"]);
    expect(table.wait(1).severities).toEqual(["grave"]);
    expect(standing(table, card)).toBe("undone");
  });

  test("of days that gave an infection leaves no later roll against it, and no time counted ahead", () => {
    const table = Object.assign(new Table(), { faces: [1] }).hit("light");
    const card = table.report(() => table.wait(3 * DAY));
    table.wait(DAY).live(REST).undo(card);
    expect(table.wound()).toMatchObject({ origin: "physical", worsensAt: null, since: 4 * DAY });
  });

  test("of a correction leaves no timer of the corrected wound", () => {
    const table = new Table().hit("grave");
    const edit = { severity: "minor", location: "general", origin: "physical", needsRitual: false };
    const card = table.post({ type: "edit", wound: "wound1", edit });
    expect(table.turn(1, 0).undo(card).turn(1, 1).severities).toEqual(["grave"]);
  });

  test("gives no timer back to a wound that has closed since, which would cut every later fight short", () => {
    const table = new Table().turn(1, 0).hit("light", "leftArm");
    const breather = table.post({ type: "breather" });
    table.order({ type: "close", wound: "wound1" }).undo(breather).endFight();
    expect(table.wound().hindersUntil).toBeNull();
    table.turn(1, 0, { id: "next" }).hit("light", "chest").turn(1, 1, { id: "next" });
    expect(table.malus("dodge")).toBe(D20.malus.light);
  });

  test("revives no wound that has been undone or forgotten since", () => {
    const table = new Table();
    const hit = table.post(blow("light"));
    const [rested, again] = [table.report(() => table.rest(1)), table.report(() => table.rest(1, CARE))];
    expect(overtaken(table.undo(hit), again)).toBe(false);
    expect(table.undo(again).severities).toEqual([]);
    table.patient = { ...table.patient, wounds: {} };
    expect(table.undo(rested).patient.wounds).toEqual({});
  });

  test("compares saved data whatever the order of its keys", () => {
    expect(isSame([{ at: 1, by: "" }], [{ by: "", at: 1 }])).toBe(true);
    expect(isSame([{ at: 1 }], [{ at: 1, by: "" }])).toBe(false);
  });
});

describe("a card is overtaken", () => {
  test("by a later step of the same wound, until that one is undone", () => {
    const table = new Table().hit("grave");
    const [first, second] = [table.post(heal("first")), table.post(heal("second"))];
    expect([overtaken(table, first), overtaken(table, second)]).toEqual([true, false]);
    expect(overtaken(table.undo(second), first)).toBe(false);
  });

  test("by the spell that turned its fatigue into mana burn", () => {
    const table = new Table().cast();
    const card = table.post(CAST);
    expect(overtaken(table, card)).toBe(false);
    expect(overtaken(table.cast(), card)).toBe(true);
  });

  test("by a new bout of what it cured", () => {
    const tired = new Table().cast().cast();
    const potion = tired.post(POTION);
    expect([overtaken(tired, potion), overtaken(tired.cast(), potion)]).toEqual([false, true]);
    const ill = new Table().order(ailment());
    const cure = ill.post(heal());
    expect([overtaken(ill, cure), overtaken(ill.order(ailment()), cure)]).toEqual([false, true]);
  });

  test("never by the healing of a wound that it opened", () => {
    const table = new Table();
    const card = table.post(blow("critical"));
    expect(overtaken(table.rest(2, CARE), card)).toBe(false);
    expect(openWounds(table.undo(card).patient)).toEqual([]);
  });
});

describe("history is bounded", () => {
  test("the oldest cards are forgotten, and are then inert", () => {
    const table = new Table();
    const cards = Array.from({ length: LIMITS.receipts }, () => table.post(blow("light")));
    const { ids, horizon } = receiptsToForget(table.receipts, table.horizon);
    expect(ids).toEqual([String(cards[0].at)]);
    delete table.receipts[ids[0]];
    table.horizon = horizon;
    expect([standing(table, cards[0]), table.settle(cards[0])]).toEqual(["expired", false]);
    expect(standing(table, cards[1])).toBe("applied");
    expect(receiptsToForget(table.receipts, horizon)).toEqual({ ids: [], horizon });
  });

  test("undone wounds go first, then the oldest healed ones, but none that still matters", () => {
    const table = new Table().hit("critical", "head").rest(3, CARE);
    for (let count = 0; count <= LIMITS.closedWounds; count++) table.hit("minor").wait(MINUTE);
    table.undo(table.post(blow("light")));
    const undone = Object.keys(table.patient.wounds).at(-1);
    expect(recordsToForget(table.hit("light").patient, new Set()).wounds).toEqual([undone, "wound2"]);
    expect(recordsToForget(table.patient, new Set([undone])).wounds).toEqual(["wound2"]);
  });

  test("so do the oldest removed marks", () => {
    const marks = Array.from({ length: LIMITS.closedWounds + 2 }, (_, index) => [
      `mark${index}`,
      { removed: index > 0 },
    ]);
    expect(recordsToForget({ wounds: {}, marks: Object.fromEntries(marks) }, new Set()).marks).toEqual(["mark1"]);
  });
});
