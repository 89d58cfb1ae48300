import { describe, expect, it } from "vitest";
import { aimsAt } from "../../src/rules/anatomy";
import { landsOn, placeAt, planOf, plansOf } from "../../src/rules/bodies";
import { withGrounds } from "../../src/rules/changes/rulings";
import { planAttempt } from "../../src/rules/fight/plan";
import { resolvePlan } from "../../src/rules/fight/resolve";
import { checkRuleset } from "../../src/rules/file/check";
import { BODY_IDS } from "../../src/rules/ids";
import { patchOf, rulesFromPatch } from "../../src/rules/ledger/rules-patch";
import { whyUnable } from "../../src/rules/reading/ability";
import { assess } from "../../src/rules/reading/assessment";
import { fliesAsFar, lossesOf } from "../../src/rules/reading/movement";
import { rollLocation } from "../../src/rules/rolls/exchange";
import { BARE_HANDS } from "../../src/rules/state/blow";
import { fitted } from "../../src/rules/state/patient";
import { Game } from "./game";
import { blow, D20, newPatient, Table, TWO_D5, WITH_KRAKEN } from "./table";

function hurt(body, wounds, rules = D20) {
  const table = new Table(rules, { body });
  for (const wound of wounds) table.hit(...wound.split(" "));
  return table;
}
const as = (table, body) => ({ ...table.patient, body });
const shown = (patient, rules = D20) => assess(patient, rules).wounds.map(({ location }) => location);
const lossOf = ({ patient, rules }) => lossesOf(patient, rules);

describe("body plans", () => {
  it.each([
    ["quadruped", "head 3, heart 1, chest 4, abdomen 4, rightForeleg 2, leftForeleg 2, rightHindLeg 2, leftHindLeg 2"],
    ["bird", "head 2, heart 1, chest 3, abdomen 2, rightWing 4, leftWing 4, rightLeg 2, leftLeg 2"],
    [
      "dragon",
      "head 2, heart 1, chest 3, abdomen 2, rightWing 2, leftWing 2, rightForeleg 1, leftForeleg 1, rightHindLeg 1, leftHindLeg 1, tail 4",
    ],
    ["serpent", "head 4, heart 1, chest 5, abdomen 5, tail 5"],
    ["spider", "head 3, heart 1, chest 3, abdomen 5, leg1 1, leg2 1, leg3 1, leg4 1, leg5 1, leg6 1, leg7 1, leg8 1"],
    ["formless", "general 20"],
  ])("read the d20 for a %s", (body, faces) => {
    const expected = faces.split(", ").flatMap((run) => Array(Number(run.split(" ")[1])).fill(run.split(" ")[0]));
    const rolled = expected.map((_, face) => rollLocation(BARE_HANDS, D20, () => face + 1, { body }).location);
    expect(rolled).toEqual(expected);
  });

  it("are the same seven in both games", () => {
    for (const rules of [D20, TWO_D5]) expect(plansOf(rules).map(({ id }) => id)).toEqual(BODY_IDS);
  });

  it("cost a quadruped with one grave leg 2 to dodge, and half of what a human loses", () => {
    const wolf = hurt("quadruped", ["grave leftForeleg"]);
    expect(wolf.malus("dodge")).toBe(-2);
    expect(lossOf(wolf)).toEqual({ walk: 30, run: 45, sprint: 60, jump: 45, load: 30 });
    expect(wolf.statuses).toEqual(["grave", "limping"]);
  });

  it("round the legs' malus once, on their total", () => {
    expect(hurt("quadruped", ["grave leftForeleg", "grave rightHindLeg"], TWO_D5).malus("dodge")).toBe(-3);
    expect(hurt("spider", ["light leg1", "light leg2", "light leg3"], TWO_D5).malus("move")).toBe(-1);
  });

  it("cost a dragon with one grave wing 90% of its flight, and none of its walk", () => {
    const dragon = hurt("dragon", ["grave rightWing"]);
    expect(lossOf(dragon)).toMatchObject({ fly: 90, walk: 0 });
    expect(dragon.malus("dodge")).toBe(0);
    expect([2, 3].map((distance) => fliesAsFar(distance, 24, lossOf(dragon)))).toEqual([true, false]);
  });

  it("let a dragon's tail hinder nothing, and a serpent's count as its leg", () => {
    const [dragon, serpent] = ["dragon", "serpent"].map((body) => hurt(body, ["grave tail"]));
    expect([dragon.malus("move"), lossOf(dragon).walk]).toEqual([0, 0]);
    expect([serpent.malus("move"), lossOf(serpent).walk]).toEqual([-3, 60]);
  });

  it.each(["leftWing", "tail"])("treat a %s as a limb when it takes a critical wound", (part) => {
    const dragon = new Table(TWO_D5, { body: "dragon" }).hit("critical", part, { severed: true });
    expect(dragon.told).toEqual(["wounded", "bleeding", "severed"]);
  });

  it("let a body with no arms attack and cast with no arm's malus", () => {
    const wolf = hurt("quadruped", ["critical rightForeleg"], TWO_D5);
    expect(wolf.malus("attack", { hand: "off" })).toBe(0);
    for (const effort of [
      { action: "attack", twoHanded: true },
      { action: "cast", gestures: true },
    ])
      expect(whyUnable(effort, wolf.patient, TWO_D5)).toBeNull();
  });

  it("let a spare arm stand in for a useless one", () => {
    const rules = { ...TWO_D5, bodies: WITH_KRAKEN.bodies };
    const kraken = hurt("kraken", ["critical tentacle1"], rules);
    expect(whyUnable({ action: "attack", twoHanded: true }, kraken.patient, rules)).toBeNull();
    expect(kraken.statuses).toContain("armUseless");
    kraken.hit("critical", "tentacle3");
    expect(whyUnable({ action: "attack", twoHanded: true }, kraken.patient, rules)).toBe("needsBothArms");
  });
});

describe("an attack", () => {
  const fighter = (body, threshold) => ({
    uuid: body,
    name: body,
    patient: newPatient({ body }),
    threshold,
    equipped: [],
  });
  const attack = (body, aim) =>
    planAttempt(fighter("humanoid", null), { action: "attack", aim, targets: [fighter(body, 11)] }, D20);
  const struck = (plan, thrown) => resolvePlan(plan, D20, () => 13, thrown).orders[0].order.location;

  it("reads the location on whoever is hit", () => {
    expect([20, 1].map((thrown) => struck(attack("quadruped"), thrown))).toEqual(["rightForeleg", "leftArm"]);
  });

  it("is aimed at the parts of its target, and pays nothing for one that it lacks", () => {
    expect(aimsAt([{ body: "serpent" }], D20)).toEqual(["head", "heart", "chest", "abdomen", "tail"]);
    expect(struck(attack("quadruped", "leftLeg"), 20)).toBe("leftForeleg");
    expect(attack("formless", "head").modifiers.map(({ kind }) => kind)).toEqual(["rating"]);
  });
});

it("prices an aim by the role that the part has on its target", () => {
  const parts = planOf({ body: "humanoid" }, D20).parts.map((part) =>
    part.id === "heart" ? { ...part, role: "chest" } : part,
  );
  const rules = { ...D20, bodies: [{ id: "zombie", name: "Zombie", parts }] };
  const fighter = (body) => ({
    uuid: body,
    name: "",
    threshold: 11,
    equipped: [],
    patient: new Table(rules, { body }).patient,
  });
  const cost = (body) =>
    planAttempt(fighter("archer"), { action: "attack", aim: "heart", rating: null, targets: [fighter(body)] }, rules)
      .modifiers;
  expect(cost("humanoid")).toMatchObject([{ kind: "aim", value: -4 }]);
  expect(cost("zombie")).toMatchObject([{ kind: "aim", value: -2 }]);
});

describe("a change of body plan", () => {
  it("shows each wound on a part of the same role, else on the whole body, and back again", () => {
    const man = hurt("humanoid", ["light leftLeg", "serious rightArm", "grave heart"], TWO_D5);
    expect(shown(as(man, "quadruped"))).toEqual(["leftForeleg", "general", "heart"]);
    expect(shown(as(man, "serpent"))).toEqual(["tail", "general", "heart"]);
    expect(shown(as(man, "formless"))).toEqual(["general", "general", "general"]);
    expect(shown(as(man, "no such plan"))).toEqual(["leftLeg", "rightArm", "heart"]);
  });

  it("goes by role, not by name", () => {
    expect(shown(as(hurt("serpent", ["grave tail"]), "dragon"))).toEqual(["rightForeleg"]);
    expect(shown(as(hurt("dragon", ["grave tail"]), "serpent"))).toEqual(["general"]);
    expect(landsOn("leftHindLeg", { body: "bird" }, D20)).toBe("leftLeg");
  });

  it("keeps a severed limb, even when its plan has left the rules", () => {
    const { patient } = new Table(WITH_KRAKEN, { body: "kraken" }).hit("critical", "tentacle1", { severed: true });
    expect(fitted(patient, D20).marks.wound1).toMatchObject({ kind: "severed", location: "rightArm" });
    expect(shown(patient)).toEqual(["rightArm"]);
  });

  it("moves nothing when a wound or a mark is saved where it is shown", () => {
    const table = new Table().hit("critical", "leftArm", { severed: true });
    table.patient = as(table, "quadruped");
    const mark = { ...fitted(table.patient, D20).marks.wound1, name: "Stump" };
    table.order({ type: "edit", wound: "wound1", edit: { location: "general" } }, { type: "mark", id: "wound1", mark });
    expect([table.wound().location, table.patient.marks.wound1.location]).toEqual(["leftArm", "leftArm"]);
  });

  it.each([
    ["its plan has left the rules", WITH_KRAKEN, "kraken", "tentacle1", "rightArm"],
    ["its part has an unusual role", D20, "serpent", "tail", "rightLeg"],
  ])("leaves a renamed stump where it is shown, when %s", (_, rules, body, part, shownOn) => {
    const { patient } = new Table(rules, { body }).hit("critical", part, { severed: true });
    const table = new Table();
    table.patient = { ...patient, body: "humanoid" };
    const seen = fitted(table.patient, D20);
    const mark = { ...seen.marks.wound1, ...placeAt(shownOn, seen, D20), name: "Stump" };
    table.order(withGrounds({ type: "mark", id: "wound1", mark }, seen));
    expect(table.patient.marks.wound1).toEqual({ ...patient.marks.wound1, name: "Stump" });
  });

  it("lets an earlier card be corrected to a part of the new plan, undone and redone", () => {
    const game = new Game(D20);
    const card = game.card({ orders: [blow("grave", "leftArm")] });
    game.apply(card).become("dragon");
    const corrected = game.correct(card, { location: "leftWing" });
    expect(assess(game.patient, D20).loss.fly).toBe(90);
    expect(shown(game.undo(corrected).patient)).toEqual([]);
    expect(shown(game.apply(corrected).patient)).toEqual(["leftWing"]);
    expect(game.patient.body).toBe("dragon");
  });

  it("keeps in a step's rules only the plans that differ", () => {
    const patch = patchOf(WITH_KRAKEN);
    expect(patch.bodies).toEqual([...BODY_IDS.slice(1), WITH_KRAKEN.bodies.at(-1)]);
    expect(rulesFromPatch(patch)).toEqual(checkRuleset(WITH_KRAKEN).rules);
  });
});
