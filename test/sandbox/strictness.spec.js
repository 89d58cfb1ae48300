import { expect, reload, takeErrors, test } from "../browser/support/table.js";
import { createHero, EMPTY, placeTokens, TOY } from "./toy.js";

test.use({ systemDir: TOY });

test("undeclared fields, invalid data, missing keys and hook errors are loud @both", async ({ join }) => {
  const gm = await join("gm", EMPTY);
  await createHero(gm);
  const luck = await gm.evaluate(async () => {
    await hero.update({ "system.mana": 1 });
    await hero.update({ "system.luck": "much" });
    game.i18n.localize("TOY.Absent");
    game.i18n.format("TOY.Hello", {});
    Hooks.once("updateActor", () => hero.absent());
    await hero.update({ "system.luck": 50 });
    return hero.system.luck;
  });
  expect(luck).toBe(9);
  await expect(gm.locator("#failures")).toContainText("TOY.Absent");
  const expected = [/no field "system.mana"/, /luck: must be a finite/, /TOY.Absent/, /\{name\}/, /Hook updateActor/];
  expect(await takeErrors(gm)).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

test("each generation takes only its own way of deleting a key @both", async ({ join, core }) => {
  const gm = await join("gm", EMPTY);
  await createHero(gm, { "system.scars.new.depth": 2 });
  await gm.evaluate(() => hero.update({ "system.scars.-=old": null }));
  expect(await takeErrors(gm)).toHaveLength(core === 14 ? 1 : 0);
  const operator = gm.evaluate(async () => (await hero.update({ "system.scars.new": _del })).system.scars);
  if (core === 14) expect(await operator).toEqual({});
  else await expect(operator).rejects.toThrow("_del is not defined");
});

test("a player's write to what they do not own is refused @both", async ({ join }) => {
  const id = await createHero(await join("gm", EMPTY));
  const player = await join("player1");
  await expect(player.evaluate((id) => game.actors.get(id).update({ name: "Eve" }), id)).rejects.toThrow("permission");
  await expect(player.evaluate(() => game.time.advance(6))).rejects.toThrow("permission");
  expect(await takeErrors(player)).toHaveLength(2);
});

test("overlapping toggles collide, and v14 draws no icon without showIcon @both", async ({ join, core }) => {
  const gm = await join("gm", EMPTY);
  await createHero(gm);
  await placeTokens(gm, 1);
  const outcomes = await gm.evaluate(async () => {
    const results = await Promise.allSettled([1, 2].map(() => hero.toggleStatusEffect("marked", { active: true })));
    await sandbox.idle();
    return results.map(({ status }) => status);
  });
  expect(outcomes).toEqual(["fulfilled", "rejected"]);
  expect(await takeErrors(gm)).toEqual([expect.stringContaining("already exists")]);
  await expect(gm.locator(".token [data-status=marked]")).toHaveCount(core === 13 ? 1 : 0);
});

test("a stored document that is invalid leaves its collection until it is mended @both", async ({ join }) => {
  const gm = await join("gm", EMPTY);
  const stored = { _id: "broken0000000000", name: "Bo", type: "hero", system: { luck: "much" } };
  await gm.evaluate((actor) => sandbox.loadWorld({ Actor: [actor] }), stored);
  await reload(gm);
  expect(await gm.evaluate(() => [game.actors.size, ...game.actors.invalidDocumentIds])).toEqual([0, stored._id]);
  expect(await takeErrors(gm)).toHaveLength(1);
  await gm.evaluate((id) => game.actors.getInvalid(id).update({ "system.luck": 2 }), stored._id);
  expect(await gm.evaluate(() => game.actors.contents[0].system.luck)).toBe(2);
});
