import { describe, expect, it } from "vitest";
import { loadRuleset, readRuleset } from "../../src/migrations/rulesets";
import { planOf } from "../../src/rules/bodies";
import { checkRuleset } from "../../src/rules/file/check";
import { writeRuleset } from "../../src/rules/file/json";
import { parseLink } from "../../src/views/chat/link-syntax";
import { isBird } from "../../src/views/parts";
import { bodyChangeLines } from "../../src/views/rules-editor/change";
import { copyOfPlan, draftsIn, newPart } from "../../src/views/rules-editor/plan-drafts";
import { facesOf, HUMANOID_INDEX, planAt } from "../../src/views/rules-editor/plans";
import { checkValues, formValues } from "../../src/views/rules-editor/values";
import { D20, Table, WITH_KRAKEN } from "../rules/table";
import FORMAT_1 from "./format-1.json";

function edited(edit) {
  const values = formValues(WITH_KRAKEN);
  const plans = draftsIn(values);
  edit(plans, values);
  return checkValues({ ...values, bodies: JSON.stringify(plans) });
}

describe("body plans in a rules file", () => {
  it("come back from an export as they were", () => {
    expect(readRuleset(writeRuleset(WITH_KRAKEN)).rules).toEqual(WITH_KRAKEN);
  });

  it("are added to rules of format 1, whose own table stays the humanoid's", () => {
    const old = structuredClone(FORMAT_1);
    old.locations.table = [{ location: "head", from: 1, to: 20 }];
    const { rules } = loadRuleset(old);
    expect(rules.bodies).toEqual(D20.bodies);
    expect(planOf({ body: "humanoid" }, rules).parts.slice(0, 2)).toMatchObject([
      { id: "head", from: 1, to: 20 },
      { id: "heart", from: null, to: null },
    ]);
  });

  it.each([
    ["bodies.6.parts.1.from faceTaken", ({ parts }) => (parts[0].to = 5)],
    ["bodies.6.parts faceFree", ({ parts }) => parts.splice(2, 1)],
    ["bodies.6.parts.5.to number", ({ parts }) => (parts[5].from = 3)],
    ["bodies.6.parts.1.id repeated", ({ parts }) => (parts[1].id = "mantle")],
    ["bodies.6.parts.1.id reserved", ({ parts }) => (parts[1].id = "general")],
    ["bodies.6.parts.1.id id", ({ parts }) => (parts[1].id = "a.b")],
    ["bodies.6.parts.1.name nameless", ({ parts }) => (parts[1].name = " ")],
    ["bodies.6.parts.1.name namedElsewhere", ({ parts }) => (parts[1].id = "heart")],
    ["bodies.6.parts.1.role choice", ({ parts }) => (parts[1].role = "fin")],
    ["bodies.6.id repeated", (plan) => (plan.id = "dragon")],
    ["bodies.6.id reserved", (plan) => (plan.id = "humanoid")],
    ["bodies.6.name nameless", (plan) => (plan.name = "")],
  ])("are refused with %s", (fault, spoil) => {
    const rules = structuredClone(WITH_KRAKEN);
    spoil(rules.bodies[6]);
    expect(checkRuleset(rules).problems.map(({ field, key }) => `${field} ${key.split(".").at(-1)}`)).toEqual([fault]);
  });
});

describe("body plans in the editor", () => {
  it("get their ids from their names, and keep them when renamed", () => {
    const { rules } = edited((plans, values) => {
      plans[6].parts[0].name = "Hood";
      const copy = copyOfPlan(planAt(values, HUMANOID_INDEX), "Homme-lézard");
      copy.parts[0].name = "Head";
      copy.parts.push({ ...newPart(), name: "Œil gauche" }, { ...newPart(), name: "尾" });
      plans.push(copy);
    });
    expect(rules.bodies[6].parts[0]).toMatchObject({ id: "mantle", name: "Hood" });
    const { id, parts } = rules.bodies[7];
    expect([id, parts[0].id, parts[1].id, parts[8].id, parts[9].id]).toEqual([
      "hommeLezard",
      "head2",
      "heart",
      "oeilGauche",
      "part",
    ]);
  });

  it("are still birds when copied from the bird, or from a copy of it", () => {
    const { rules } = edited((plans) => {
      const bird = plans.find(({ id }) => id === "bird");
      plans.push(copyOfPlan(bird, "Harpie", plans));
      plans.push(copyOfPlan(plans.at(-1), "Roc", plans));
    });
    expect(rules.bodies.filter(({ id }) => isBird(id)).map(({ name }) => name)).toEqual(["", "Harpie", "Roc"]);
  });

  it("show which faces give no part, and which give two", () => {
    const plan = planAt(formValues(WITH_KRAKEN), 6);
    Object.assign(plan.parts[0], { from: "2", to: "5" });
    expect(
      facesOf(plan)
        .slice(0, 6)
        .map(({ state }) => state),
    ).toEqual(["gap", "one", "one", "one", "overlap", "one"]);
  });

  it("name who loses a plan or a wounded part", () => {
    const [whole, maimed] = [0, 1].map(() => new Table(WITH_KRAKEN, { body: "kraken" }));
    const people = [
      { name: "Whole", patient: whole.patient },
      { name: "Maimed", patient: maimed.hit("grave", "tentacle3").patient },
    ];
    const lines = bodyChangeLines(WITH_KRAKEN, D20, people);
    expect(lines.map(({ data }) => data.names)).toEqual([["Whole", "Maimed"], ["Maimed"]]);
    expect(bodyChangeLines(WITH_KRAKEN, WITH_KRAKEN, people)).toEqual([]);
  });
});

it.each([
  ["grave à la patte arrière gauche feu", { location: "leftHindLeg", damageType: "fire" }],
  ["grave à la patte gauche", { location: "leftLeg" }],
  ["grave cold right wing", { location: "rightWing", damageType: "cold" }],
  ["grave the mantle", { location: "mantle" }],
])("reads the journal button %s", (text, wound) => {
  expect(parseLink("wound", text, WITH_KRAKEN).what).toEqual({ severity: "grave", ...wound });
});
