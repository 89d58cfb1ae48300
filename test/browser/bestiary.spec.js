import { CHARACTERS } from "../../packs/actors/characters.mjs";
import { BESTIARY } from "../../packs/actors/index.mjs";
import { contenderOf } from "../../tools/bestiary/contenders.mjs";
import { forecastIn } from "../../tools/bestiary/engine.mjs";
import { GRADES } from "../../tools/bestiary/grades.mjs";
import { api, BRUNE, expectIcons, itemOf, KONRAD, openSheet, TANCREDE, woundsOf, YSOLDE } from "./support/play.js";
import { closeWindows } from "./support/screens.js";
import { d20, expect, rig, test } from "./support/table.js";

test.use({ figures: "shipped" });

/** Brings a creature from the compendium into the world, off the map. Gives its uuid. */
const summon = (page, key) =>
  page.evaluate(
    async (id) => {
      const source = await game.packs.get("blessures.actors-en").getDocument(id);
      return (await Actor.implementation.create(source.toObject())).uuid;
    },
    key.padEnd(16, "0"),
  );

test("sleep, fear, a web and coils leave their conditions, and no wound", async ({ join }) => {
  const page = await join("gm");
  const sorceress = await summon(page, "npcSorceress");
  for (const [spell, target, condition] of [
    ["Sleep", KONRAD, "asleep"],
    ["Fear", YSOLDE, "frightened"],
  ]) {
    await rig(page, d20(18));
    await api(page, "roll", sorceress, { action: "cast", item: await itemOf(page, sorceress, spell), target });
    await expectIcons(page, target, [condition]);
  }
  for (const [key, weapon, target] of [
    ["npcSpider", "Web", BRUNE],
    ["npcConstrictor", "Coils", TANCREDE],
  ]) {
    const beast = await summon(page, key);
    await api(page, "roll", beast, { action: "attack", item: await itemOf(page, beast, weapon), target });
    await rig(page, d20(2));
    await api(page, "roll", target, { action: "dodge" });
    await expectIcons(page, target, ["held"]);
    expect(await woundsOf(page, target)).toEqual([]);

    await api(page, "setState", beast, "defeated");
    await expectIcons(page, target, []);
  }
});

test("a creature's notes give its grade in the world's game, and in no other", async ({ join }) => {
  const page = await join("gm");
  const troll = await summon(page, "npcTroll");
  for (const game of ["d20", "2d5"]) {
    await api(page, "useRuleset", game);
    const { verdict, win } = GRADES.npcTroll00000000[game];
    const notes = (await openSheet(page, troll)).locator("p:visible", { hasText: "Forecast against" });
    await expect(notes).toContainText([`${verdict}. The four sample characters win ${win}%`]);
    await expect(notes).toHaveCount(1);
    await closeWindows(page);
  }
});

test("the compendium's creatures fight in a world as they were graded", async ({ join }) => {
  const page = await join("gm");
  const foes = ["npcTroll", "npcSpider", "npcSorceress", "npcDrake", "npcWolf"].map((key) => key.padEnd(16, "0"));
  const uuidOf = (id) => `Compendium.blessures.actors-en.Actor.${id}`;
  const sides = { party: CHARACTERS.map(({ _id }) => uuidOf(_id)), foes: foes.map(uuidOf) };
  const { attacks, members, win, rounds } = await api(page, "forecast", { ...sides, runs: 30 });
  expect(attacks.slice(members.length)).toMatchObject([
    { near: ["Claws"], far: ["Hurled rock"], times: 2 },
    { opening: ["Web"] },
    { opening: ["Sleep"], keepsAway: true },
    { near: ["Great jaws"], whenReady: ["Fiery breath"] },
    { opening: ["Pounce"], far: [] },
  ]);

  // `npm run bestiary` reads the packs' sources without Foundry's data models, and must come to the same.
  const creatures = BESTIARY.flatMap((group) => group.creatures);
  const graded = forecastIn("d20", {
    party: CHARACTERS.map(contenderOf),
    foes: foes.map((id) => contenderOf(creatures.find(({ _id }) => _id === id))),
    runs: 30,
  });
  expect([win, rounds]).toEqual([graded.win, graded.rounds]);
});
