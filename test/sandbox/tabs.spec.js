/** What makes the tests cheap must not let one test reach another, or hide a fault. */
import { addAxe } from "../browser/support/axe.js";
import { api, KONRAD, messageCount, woundsOf } from "../browser/support/play.js";
import { expect, test } from "../browser/support/table.js";

test("a tab that is handed on keeps nothing of its world", async ({ join, tabs, sandboxUrl, viewport }) => {
  const [gm] = [await join("gm"), await join("player1")];
  const cards = await messageCount(gm);
  await api(gm, "inflict", KONRAD, { severity: "grave" });
  await gm.evaluate(() => void (localStorage.mark = sessionStorage.mark = "kept"));
  await gm.setViewportSize({ width: 800, height: 600 });
  await tabs.handOn(sandboxUrl);

  const next = await join("gm", { world: "sample" });
  expect(next).toBe(gm);
  expect([await woundsOf(next, KONRAD), await messageCount(next), next.viewportSize()]).toEqual([[], cards, viewport]);
  const left = await next.evaluate(() => [
    localStorage.mark,
    sessionStorage.mark,
    game.users.filter(({ active }) => active).length,
  ]);
  expect(left).toEqual([undefined, undefined, 1]);
});

test("axe measures contrast in a page that began unpainted", async ({ join }) => {
  const page = await join("gm", { world: "empty" });
  await page.locator("#masthead h1").evaluate(({ style }) => (style.cssText = "color: #bbb; background: #ccc"));
  await addAxe(page);
  const { violations } = await page.evaluate(() => axe.run("#masthead h1"));
  expect(violations.map(({ id }) => id)).toEqual(["color-contrast"]);
});
