/** What a GM meets in the first minutes of a new world. */
import { expect, reload, test } from "./support/table.js";

test("the sidebar opens on the welcome card, at the first start only", async ({ join }) => {
  const gm = await join("gm", { world: "empty" });
  await expect(gm.locator(".chat-log")).toContainText("Welcome");
  expect(await gm.evaluate(() => ui.sidebar.expanded)).toBe(true);
  await reload(gm);
  expect(await gm.evaluate(() => ui.sidebar.expanded)).toBe(false);
});

test("a new character's player sees the map", async ({ join }) => {
  const gm = await join("gm", { world: "empty" });
  const player = await join("player1");
  await expect(player.locator("#board")).toHaveClass(/unseen/);
  await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Newcomer", type: "character", ownership: { default: 3 } });
    await canvas.scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
  });
  await expect(player.locator("#board .token")).toHaveCount(1);
  await expect(player.locator("#board")).not.toHaveClass(/unseen/);
});

test("the packed macros load without an error @both", async ({ join }) => {
  const gm = await join("gm", { world: "empty" });
  const authors = await gm.evaluate(async () =>
    (await game.packs.get("blessures.macros-fr").getDocuments()).map(({ _source }) => _source.author),
  );
  expect([...new Set(authors)]).toEqual(["blessuresSystem0"]);
});
