import { describe, expect, it } from "vitest";
import { CHARACTERS } from "../../packs/actors/characters.mjs";
import { BESTIARY } from "../../packs/actors/index.mjs";
import { PACKS } from "../../packs/index.mjs";
import { DANGERS } from "../../src/rules/forecast/summary";
import { D20 } from "../../src/rules/rulesets/d20";
import { digestOf, GRADES } from "../../tools/bestiary/grades.mjs";
import { bandOf } from "../../tools/packs/actors.mjs";
import { translate } from "../../tools/packs/words.mjs";
import released from "../fixtures/released-pack-ids.json";

const sources = BESTIARY.flatMap(({ creatures }) => creatures);
const creatures = translate(sources, "en");

describe("the bestiary", () => {
  it("has at least thirty creatures, of every body plan", () => {
    expect(creatures.length).toBeGreaterThanOrEqual(30);
    const bodies = new Set(creatures.map(({ system }) => system.body ?? "humanoid"));
    expect(bodies).toEqual(new Set(["humanoid", ...D20.bodies.map(({ id }) => id)]));
  });

  it("gives each a weapon, and something that protects it", () => {
    for (const { name, items } of creatures)
      expect(
        items.map(({ type }) => type),
        name,
      ).toEqual(expect.arrayContaining(["weapon", "armour"]));
  });

  it("overloads nobody", () => {
    for (const { name, system, items } of [...creatures, ...translate(CHARACTERS, "en")]) {
      const load = items.reduce((total, { system: { weight = 0, quantity = 1 } }) => total + weight * quantity, 0);
      expect(load, name).toBeLessThanOrEqual(system.movement?.carry ?? 25);
    }
  });

  it("was graded with today's figures: if not, run `npm run bestiary -- --changed`", () => {
    const now = sources.map((source) => [source._id, digestOf([...CHARACTERS, source]), bandOf(source._id)]);
    expect(Object.entries(GRADES).map(([id, { figures, band }]) => [id, figures, band])).toEqual(now);
  });

  it("is graded in 2d5 within one step of d20", () => {
    for (const [id, grade] of Object.entries(GRADES))
      expect(Math.abs(DANGERS.indexOf(grade["2d5"].verdict) - DANGERS.indexOf(grade.d20.verdict)), id).toBeLessThan(2);
  });

  it("gives coins to people, and none to beasts", () => {
    const purses = (key) => BESTIARY.find((group) => group.key === key).creatures.map(({ system }) => system.coins > 0);
    expect([purses("npcs").includes(false), purses("beasts").includes(true)]).toEqual([false, false]);
  });

  it("has every grade, and tells each one in the GM's notes", () => {
    expect(new Set(Object.values(GRADES).map(({ d20 }) => d20.verdict))).toEqual(new Set(DANGERS));
    for (const { _id, system } of creatures)
      for (const [game, condition] of Object.entries({ d20: "!roll.under", "2d5": "roll.under" }))
        expect(system.gmNotes.split(`@RuleIf[${condition}]`)[1].split("</p>")[0]).toContain(
          `: ${GRADES[_id][game].verdict}.</strong>`,
        );
  });
});

it.each(Object.entries(released))("every id that was released in the %s is still there", (name, ids) => {
  const { documents } = PACKS.find((pack) => pack.name === name);
  expect(documents.map(({ _id }) => _id)).toEqual(expect.arrayContaining(ids.split(" ")));
});
