import { iconsOf, startFight, tracker } from "../faults/support.js";
import { api, BRUNE, cardOf, foes, itemOf, KONRAD, messageCount, refusal, update, woundsOf } from "./support/play.js";
import { d20, expect, rig, test } from "./support/table.js";

/** Lays a grid of spaces 100 pixels and 2 metres across, and moves tokens: `[uuid, x, y, size, elevation]`. */
const arrange = (page, grid, ...places) =>
  page.evaluate(
    async ([grid, places]) => {
      await canvas.scene.update({ grid: { size: 100, distance: 2, units: "m", ...grid } });
      for (const [uuid, x, y, size = 1, elevation = 0] of places) {
        const { document } = fromUuidSync(uuid).getActiveTokens()[0];
        await document.update({ x, y, width: size, height: size, elevation });
      }
    },
    [grid, places],
  );

const [GRIDLESS, SQUARES, HEXAGONS] = [{ type: 0 }, { type: 1 }, { type: 2 }];

test("contact is read from the map, on any grid and for tokens of any size @both", async ({ join }) => {
  const gm = await join();
  const { boss } = await foes(gm);
  const cases = [
    ["squares, side by side", SQUARES, [1100, 1000], true],
    ["squares, corner to corner", SQUARES, [1100, 1100], true],
    ["squares, one between", SQUARES, [1200, 1000], false],
    ["squares, the far corner of a giant", SQUARES, [700, 700, 3], true],
    ["squares, one between and a giant", SQUARES, [600, 700, 3], false],
    ["squares, a tiny token", SQUARES, [1125, 1025, 0.5], true],
    ["squares, high overhead", SQUARES, [1100, 1000, 1, 6], false],
    ["hexagons, side by side", HEXAGONS, [1050, 1040], true],
    ["hexagons, in the next row", HEXAGONS, [1000, 1126], true],
    ["hexagons, one further in that row", HEXAGONS, [1100, 1126], false],
    ["hexagons, the rim of a giant", HEXAGONS, [1050, 940, 3], true],
    ["no grid, a step apart", GRIDLESS, [1140, 1020], true],
    ["no grid, a space apart", GRIDLESS, [1200, 1000], false],
    ["no grid, the side of a giant", GRIDLESS, [690, 900, 3], true],
  ];
  for (const [name, grid, place, inContact] of cases) {
    await arrange(gm, grid, [KONRAD, ...(grid === HEXAGONS ? [950, 1040] : [1000, 1000])], [boss, place].flat());
    const said = await refusal(gm, "roll", boss, { action: "attack", target: KONRAD });
    expect.soft(said, name).toMatch(inContact ? "no refusal" : /^Not in contact: Konrad/);
  }
});

test("a shot has a range, and is at risk only when someone can strike back", async ({ join }) => {
  const gm = await join();
  const player = await join("player1");
  const { bandits, boss } = await foes(gm);
  await update(gm, await itemOf(gm, BRUNE, "Hunting bow"), { "system.range": 20 });
  const attack = async (face, target = boss) => {
    await rig(player, d20(face, 5));
    const id = await api(player, "roll", BRUNE, { action: "attack", target });
    const { subject, modifiers } = await player.evaluate((id) => game.messages.get(id).toObject().system, id);
    return [subject, ...modifiers.filter(({ value }) => value < 0).map(({ kind }) => kind)];
  };

  await arrange(gm, SQUARES, [BRUNE, 1000, 1000], [boss, 2100, 1000]);
  const cards = await messageCount(gm);
  expect(await refusal(player, "roll", BRUNE, { action: "attack", target: boss })).toMatch(/^Out of range: /);
  expect(await messageCount(gm)).toBe(cards);
  const forced = await api(gm, "roll", bandits[0], { action: "attack", target: BRUNE, override: true });
  await expect(cardOf(player, forced)).toBeVisible();

  await test.step("the scene's units count, and the captain has no answer at that distance", async () => {
    await arrange(gm, { ...SQUARES, distance: 5, units: "ft" });
    expect(await attack(2)).toEqual(["Hunting bow", "longShot"]);
    expect(await woundsOf(gm, BRUNE)).toEqual([]);
  });

  await test.step("a hidden foe beside the archer is given away by nothing, and one in sight strikes back", async () => {
    const hide = (hidden) => update(gm, bandits[1].replace(/\.Actor\..*/, ""), { hidden });
    await hide(true);
    await arrange(gm, SQUARES, [boss, 1400, 1000], [bandits[1], 900, 1000]);
    expect(await attack(2)).toEqual(["Hunting bow"]);
    expect(await woundsOf(gm, BRUNE)).toEqual([]);
    await hide(false);
    expect(await attack(4)).toEqual(["Hunting bow", "pressed"]);
    expect(await woundsOf(gm, BRUNE)).toEqual(["light chest"]);
    await update(gm, BRUNE, { "system.weapon": "" });
    expect((await attack(15, bandits[1]))[0]).toBe("Dagger");
  });
});

test("with no map everyone is in reach, until they flee", async ({ join }) => {
  const gm = await join();
  await gm.evaluate(() => canvas.scene.deleteEmbeddedDocuments("Token", [], { deleteAll: true }).then(() => null));
  const bandit = "Actor.npcBandit0000000";
  await startFight(gm, [BRUNE, bandit]);
  const weaponOf = async () => {
    await rig(gm, d20(6, 5));
    const id = await api(gm, "roll", BRUNE, { action: "attack", target: bandit });
    await api(gm, "undo", id);
    return gm.evaluate((id) => game.messages.get(id).system.subject, id);
  };
  expect(await refusal(gm, "roll", bandit, { action: "attack", target: BRUNE })).toBe("no refusal");
  await rig(gm, d20(18));
  await api(gm, "roll", BRUNE, { manoeuvre: "flee" });
  expect(await refusal(gm, "roll", BRUNE, { manoeuvre: "trip", target: bandit })).toMatch(/^Not in contact/);
  expect(await weaponOf()).toBe("Hunting bow");
  await tracker(gm, "delete");
  await expect.poll(() => iconsOf(gm, BRUNE)).toEqual([]);
});
