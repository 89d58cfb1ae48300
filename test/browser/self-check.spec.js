import { addAxe } from "./support/axe.js";
import { CHECK_IDS } from "../../src/views/self-check/checks.ts";
import { expect, reload, takeErrors, test } from "./support/table.js";

const RUN = { timeout: 150_000 };
test.slow();

async function open(page) {
  await page.evaluate(async () => {
    await new (game.settings.menus.get("blessures.selfCheck").type)().render(true);
  });
  return page.locator("#blessures-self-check");
}

/** Runs the self-check, and gives its window and what each failed check says. */
async function run(page) {
  const window = await open(page);
  await window.locator("[data-action='run']").click();
  await window.locator("[data-action='copy']").waitFor(RUN);
  const failures = await window
    .locator(".callout")
    .evaluateAll((all) =>
      all.map((one) => [one.dataset.key.replace("failure-", ""), one.querySelector(".detail").textContent]),
    );
  return { window, failures: Object.fromEntries(failures) };
}

const snapshot = (page) =>
  page.evaluate(async () => {
    // A reload reads the documents back in another order.
    const tables = Object.entries(await sandbox.exportWorld())
      .filter(([, documents]) => documents.length > 0)
      .map(([name, documents]) => [name, Object.fromEntries(documents.map((one) => [one._id, one]))]);
    return { world: Object.fromEntries(tables), time: game.time.worldTime, scene: canvas.scene?.id };
  });

async function accessibilityFaults(page) {
  await addAxe(page);
  const { violations } = await page.evaluate(() => axe.run("#blessures-self-check .window-content"));
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

test("it passes, shows players nothing, and leaves the world and its clock as they were @both", async ({
  join,
  settle,
  context,
}) => {
  const gm = await join("gm");
  const player = await join("player1");
  await settle();
  const before = await snapshot(gm);
  await player.evaluate(() => {
    globalThis.seen = [];
    for (const name of ["ChatMessage", "Actor"])
      Hooks.on(`create${name}`, (document) => document.visible && seen.push(document.uuid));
    Hooks.on("updateWorldTime", () => seen.push("time"));
  });
  const loaded = () =>
    gm.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /scripts\/self-check/.test(name)));
  expect(await loaded()).toBe(false);
  // Every die shows its highest face, which must not make the check's failed roll succeed.
  await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.001));

  const { window, failures } = await run(gm);
  expect(failures).toEqual({});
  expect(await loaded()).toBe(true);
  await expect(window.locator("[data-state='passed']")).toHaveCount(CHECK_IDS.length);
  await settle();
  expect(await snapshot(gm)).toEqual(before);
  expect(await player.evaluate(() => [...seen, ...sandbox.scrollingTexts])).toEqual([]);
  await expect(gm.locator(".application.blessures")).toHaveCount(1);
  expect(await accessibilityFaults(gm)).toEqual([]);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await gm.bringToFront();
  await window.getByRole("button", { name: "Copy the report" }).click();
  const copied = () => gm.evaluate(() => navigator.clipboard.readText());
  await expect.poll(copied).toContain("✓ [roll] A failed roll becomes a wound");
  expect(await copied()).toContain(`Foundry: ${await gm.evaluate(() => game.version)}`);
});

test("it passes in French in an empty world, in 2d5 by the book, for a GM who does not apply cards", async ({
  join,
  settle,
}) => {
  const gm = await join("gm", { world: "empty" });
  await gm.evaluate(async () => {
    await game.system.api.useRuleset("2d5", { byTheBook: true });
    await game.settings.set("blessures", "confirm", true);
  });
  const assistant = await join("assistant", { lang: "fr", theme: "dark" });
  await settle();
  const before = await snapshot(assistant);
  const running = run(assistant);
  // Someone who joins meanwhile must not make the GM take the dummies for abandoned.
  await assistant.waitForFunction(() => game.actors.some(({ flags }) => flags.blessures?.selfCheck));
  await join("player1");
  const { window, failures } = await running;
  expect(failures).toEqual({});
  // Six checks try an addition.
  await expect(window.locator("h2")).toHaveText(`Les ${CHECK_IDS.length - 6} vérifications ont réussi`);
  await settle();
  expect(await snapshot(assistant)).toEqual(before);
  expect(await accessibilityFaults(assistant)).toEqual([]);
});

test("it names each broken assumption, and still removes everything", async ({ join, settle }) => {
  const gm = await join("gm");
  await settle();
  const before = await snapshot(gm);
  await gm.evaluate(() => {
    const callAll = Hooks.callAll.bind(Hooks);
    Hooks.callAll = (hook, ...args) => hook === "combatTurnChange" || callAll(hook, ...args);
    CONFIG.Dice.terms.z.prototype.constructor = foundry.dice.terms.Die;
    TokenDocument.prototype.getBarAttribute = new Proxy(TokenDocument.prototype.getBarAttribute, {
      apply(original, token, args) {
        if (args[1]?.alternative) throw new Error("<b>no bars</b>");
        return original.apply(token, args);
      },
    });
    Hooks.on("preCreateChatMessage", (message) => {
      if (message.isRoll) message.updateSource({ sound: "a.wav" });
    });
    TokenDocument.prototype.getOccupiedGridSpaceOffsets = () => [];
    Adventure.prototype.import = async () => ({});
    Hooks.on("createItem", ({ type }) => type === "spell" && undefined.fromAModule);
    Object.defineProperty(navigator, "clipboard", { value: undefined });
  });
  const { window, failures } = await run(gm);
  expect(Object.keys(failures)).toEqual(["turn", "bar", "distances", "adventure", "dice", "sound", "itemSheets"]);
  expect(await takeErrors(gm)).toEqual([expect.stringContaining("fromAModule")]);
  expect(failures.itemSheets).toContain("fromAModule");
  expect(failures.turn).toBe('wounds after combatTurnChange: expected [], found ["minor"]');
  expect(failures.bar).toMatch(/^Error: <b>no bars<\/b>\n/);
  expect(failures.bar).not.toContain("http");
  await expect(window.locator("h2")).toHaveText(`7 checks of ${CHECK_IDS.length} failed`);
  await settle();
  expect(await snapshot(gm)).toEqual(before);
  expect(await accessibilityFaults(gm)).toEqual([]);

  await window.getByRole("button", { name: "Copy the report" }).click();
  await expect(window.locator("textarea")).toBeFocused();
  await expect(window.locator("textarea")).toHaveValue(/✗ \[turn\]/);
});

test("the next start sweeps up after a run that was cut off in the middle of a fight", async ({ join, settle }) => {
  const gm = await join("gm");
  await settle();
  const before = await snapshot(gm);
  await gm.evaluate(() => Hooks.on("updateCombat", ({ round }) => round === 3 && sandbox.disconnect()));
  await (await open(gm)).locator("[data-action='run']").click();
  await gm.waitForFunction(() => game.combats.some(({ round }) => round === 3));
  await takeErrors(gm);
  expect(await gm.evaluate(() => game.actors.some(({ name }) => name === "Self-check dummy"))).toBe(true);
  await reload(gm);
  await settle();
  expect(await snapshot(gm)).toEqual(before);
});
