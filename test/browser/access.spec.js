import { addAxe } from "./support/axe.js";
import { postEveryCard } from "./support/cards.js";
import { KONRAD, openSheet, tokenOf } from "./support/play.js";
import { batter, closeWindows, SCREENS, squeeze } from "./support/screens.js";
import { expect, test } from "./support/table.js";

function violationsIn(root, parts) {
  return root.evaluate(async (element, parts) => {
    const { violations } = await globalThis.axe.run(parts ? element.querySelectorAll(parts) : element, {
      runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"],
      resultTypes: ["violations"],
      // None of these rules reads the style sheets, and a failure is told by its markup.
      preload: { assets: ["media"] },
      selectors: false,
    });
    return violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    );
  }, parts);
}

/** What is wired to a click, but skipped by the Tab key. */
function outOfReachIn(root) {
  return root.evaluate((element) =>
    [...element.querySelectorAll("[data-action], [data-do], [data-command]")]
      .filter((part) => part.checkVisibility() && part.tabIndex < 0)
      .map((part) => part.outerHTML.slice(0, 120)),
  );
}

/** What sticks out of its window sideways, and each label that does not fit its button or its frame. */
function overflowsIn(window) {
  return window.evaluate((element) => {
    const frame = element.getBoundingClientRect();
    return [...element.querySelectorAll(":is(.window-content, .card-body) :not(svg *, option, .visually-hidden)")]
      .filter((part) => {
        const { width, left, right } = part.getBoundingClientRect();
        const spills = part.matches("button") && part.scrollWidth > part.clientWidth + 1;
        const { borderTopWidth, borderBottomWidth, overflowY } = getComputedStyle(part);
        const isFramed = parseFloat(borderTopWidth) > 0 && parseFloat(borderBottomWidth) > 0 && overflowY === "visible";
        const bursts = isFramed && part.scrollHeight > part.clientHeight + 3;
        return width > 0 && (spills || bursts || left < frame.left || right > frame.right);
      })
      .map((part) => part.outerHTML.slice(0, 120));
  });
}

for (const [lang, theme] of [
  ["fr", "light"],
  ["en", "dark"],
]) {
  test(`every window is accessible and fits its narrowest width (${lang}, ${theme})`, async ({ join }) => {
    test.slow();
    const page = await join("gm", { lang, theme });
    await addAxe(page);
    await batter(page);
    for (const [name, open] of Object.entries(SCREENS)) {
      const window = await open(page);
      await squeeze(window);
      await expect(window.locator("[aria-busy]")).toHaveCount(0);
      expect.soft(await overflowsIn(window), name).toEqual([]);
      expect.soft(await violationsIn(window), name).toEqual([]);
      expect.soft(await outOfReachIn(window), name).toEqual([]);
      await closeWindows(page);
    }
    await (await tokenOf(page, KONRAD)).dispatchEvent("contextmenu");
    await page.locator(".blessures-hud button").first().waitFor();
    for (const part of ["bar", "strip", "hud"])
      expect(await violationsIn(page.locator(`.blessures-${part}`)), part).toEqual([]);
  });
}

for (const [theme, own, paper] of [
  ["dark", "light", "rgb(246, 240, 227)"],
  ["light", "dark", "rgb(29, 26, 24)"],
]) {
  test(`a ${own} sheet in a ${theme} interface keeps its own theme`, async ({ join }) => {
    const page = await join("gm", { theme });
    await addAxe(page);
    await batter(page);
    const sheet = await openSheet(page, KONRAD);
    await sheet.evaluate((element, own) => element.classList.add("themed", `theme-${own}`), own);
    await expect(sheet.locator(".window-content")).toHaveCSS("background-color", paper);
    expect(await violationsIn(sheet.locator(".window-content"))).toEqual([]);
  });
}

for (const [lang, theme] of [
  ["fr", "light"],
  ["en", "dark"],
]) {
  test(`every kind of card is accessible and fits the sidebar, with long names (${lang}, ${theme})`, async ({
    join,
    settle,
  }) => {
    const page = await join("gm", { lang, theme });
    await addAxe(page);
    await page.evaluate(async (theme) => {
      document.querySelector(".chat-log").classList.replace("theme-light", `theme-${theme}`);
      const name = "Anne-Élisabeth de Montmorency-Châtillon de Pierrefonds-le-Vx";
      await Actor.updateDocuments(game.actors.map(({ id }) => ({ _id: id, name })));
    }, theme);
    await postEveryCard(page);
    await settle();

    const cards = page.locator(".chat-log .blessures.card:visible");
    expect(await cards.count()).toBeGreaterThanOrEqual(19);
    for (const card of await cards.all()) expect.soft(await overflowsIn(card)).toEqual([]);
    // A card that is scrolled out of sight has no background that axe can measure.
    await page.setViewportSize({ width: 1440, height: 8000 });
    expect(await violationsIn(page.locator(".chat-log"), ".blessures.card")).toEqual([]);
    expect(await outOfReachIn(page.locator(".chat-log"))).toEqual([]);
  });
}
