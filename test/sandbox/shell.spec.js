import { addAxe } from "../browser/support/axe.js";
import { expect, rig, test } from "../browser/support/table.js";
import { createHero, EMPTY, placeTokens, TOY } from "./toy.js";

test.use({ systemDir: TOY });

test("a sheet saves, keeps focus, takes drops and is read-only to an observer", async ({ join, settle }) => {
  const gm = await join("gm", EMPTY);
  const id = await createHero(gm, { ownership: { default: 2 }, prototypeToken: { actorLink: true } });
  await placeTokens(gm, 1);
  await gm.evaluate(() => Item.create({ name: "Lamp", type: "tool" }));
  await gm.locator(".token").dblclick();
  await gm.getByLabel("Luck").fill("7");
  await gm.keyboard.press("Enter");
  await settle();
  await expect(gm.getByLabel("Luck")).toBeFocused();
  await gm.locator("#sidebar-tabs [data-tab=items]").click();
  await gm.locator("#items .directory-item").dragTo(gm.locator(".sheet .count"));
  await expect(gm.locator(".sheet .count")).toHaveText("2");
  await gm.locator("prose-mirror .toggle").click();
  await gm.locator("prose-mirror textarea").fill('<p onclick="run()">Born</p>');
  await gm.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => gm.evaluate(() => hero.system.story)).toBe("<p>Born</p>");

  const player = await join("player1");
  await player.locator(`#actors [data-entry-id="${id}"]`).click();
  await expect(player.getByLabel("Luck")).toHaveValue("7");
  await expect(player.getByLabel("Luck")).toBeDisabled();
});

test("a blind roll is a placeholder to its author until the GM reveals it @both", async ({ join, core }) => {
  const [gm, player] = [await join("gm", EMPTY), await join("player1")];
  await player.evaluate(() => Hooks.on("chatMessage", (_log, text) => void (globalThis.typed = text)));
  await rig(player, [[12, 20]]);
  await player.locator("#roll-mode").selectOption({ label: "Blind GM roll" });
  await player.locator("#chat-message").fill("/r 1d20 - 2");
  await player.keyboard.press("Enter");
  await expect(player.locator(".dice-total")).toHaveText("?");
  expect(await player.evaluate(() => typed)).toBe(core === 14 ? "<p>/r 1d20 - 2</p>" : "/r 1d20 - 2");
  await gm.locator(".chat-message").click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Reveal to everyone" }).click();
  await expect(player.locator(".dice-total")).toHaveText("10");
});

test("a dialog gives its form, or null when dismissed", async ({ join }) => {
  const gm = await join("gm", EMPTY);
  const ask = () =>
    gm.evaluate(() => foundry.applications.api.DialogV2.input({ content: '<input type="number" name="n" value="3">' }));
  const answered = ask();
  await gm.getByRole("button", { name: "Confirm" }).click();
  expect(await answered).toEqual({ n: 3 });
  const dismissed = ask();
  await gm.getByRole("button", { name: "Confirm" }).press("Escape");
  expect(await dismissed).toBeNull();
});

test("the shell has no accessibility violation in either theme", async ({ join }) => {
  for (const theme of ["light", "dark"]) {
    const gm = await join("gm", { ...EMPTY, theme });
    await createHero(gm);
    await placeTokens(gm, 1);
    await gm.evaluate(() =>
      Promise.all([tokens[0].toggleCombatant(), ui.chat.processMessage("/r 1d6")]).then(sandbox.idle),
    );
    await addAxe(gm);
    for (const tab of ["actors", "combat"]) {
      await gm.locator(`#sidebar-tabs [data-tab=${tab}]`).click();
      const { violations } = await gm.evaluate(() => axe.run());
      expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    }
  }
});

test("a style may be a bare path, a duration is cast, and a window has states between open and closed @both", async ({
  join,
  core,
}) => {
  const gm = await join("gm", EMPTY);
  await createHero(gm);
  const seen = await gm.evaluate(async () => {
    const [effect] = await hero.createEmbeddedDocuments("ActiveEffect", [{ name: "Haste", duration: { rounds: "3" } }]);
    const { sheet } = hero;
    await sheet.render({ force: true });
    const states = new Set();
    for (const work of [() => sheet.render(), () => sheet.close()]) {
      const done = work();
      for (const _ of [1, 2, 3, 4]) states.add(await Promise.resolve(sheet.state));
      await done;
    }
    const style = getComputedStyle(document.body).getPropertyValue("--toy");
    return { style, duration: effect.toObject().duration, states: [...states.add(sheet.state)] };
  });
  const duration = core === 14 ? { value: 3, units: "rounds" } : { rounds: 3 };
  expect(seen).toMatchObject({ style: "loaded", duration, states: [2, 1, -2, -1] });
});
