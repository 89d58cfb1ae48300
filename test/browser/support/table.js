import { test as base, expect } from "@playwright/test";
import Handlebars from "handlebars";
import { serveSandbox } from "../../../sandbox/serve.mjs";
import { IN_CONTACT } from "./in-contact.js";
import { withRiggedFigures } from "./rigged-figures.js";
import { paint, Tabs } from "./tabs.js";

export { expect };

/** The dice that a test does not rig fall the same way at each run, so that a failure can be repeated. */
const CHANCE = { seed: process.env.BLESSURES_SEED ?? 1, jitter: process.env.BLESSURES_JITTER };

/** Waits for a page, newly opened or reloaded, to have started the game. */
export async function whenReady(page) {
  await page.waitForFunction(() => globalThis.game?.ready || document.body?.dataset.failed, null, { polling: 20 });
  const failure = await page.evaluate(() => document.body.dataset.failed);
  if (failure) throw new Error(`The sandbox could not start: ${failure}`);
  await page.evaluate(() => sandbox.idle());
}

export async function reload(page) {
  await page.reload();
  await whenReady(page);
}

/** Queues the next dice of a page as `[face, faces]` pairs: `rig(page, [[4, 20], [15, 20]])`. Later dice follow the seed. */
export function rig(page, dice) {
  return page.evaluate((pairs) => {
    const queue = pairs.map(([face, faces]) => 1 - (face - 0.5) / faces);
    CONFIG.Dice.randomUniform = () => queue.shift() ?? sandbox.random();
  }, dice);
}

/** The failures that a test expects on a page. Taking them keeps them from failing it. */
export const takeErrors = (page) => page.evaluate(() => sandbox.takeErrors());

/** Keeps a page's failures across reloads and after it closes, by hearing of each as it is recorded or taken. */
function watchFailures(page) {
  const failures = [];
  page.on("console", (message) => {
    const [, event, text] = /^Sandbox (error|expected) \| (.*)/s.exec(message.text()) ?? [];
    if (event === "error") failures.push(text);
    const index = event === "expected" ? failures.findIndex((failure) => failure.startsWith(text)) : -1;
    if (index >= 0) failures.splice(index, 1);
  });
  return failures;
}

/** The cards on screen that no longer say what a fresh drawing of them says. */
const staleCards = (page) =>
  page.evaluate(async () => {
    const textOf = (html) => html?.querySelector(".blessures.card")?.textContent.replace(/\s+/g, " ");
    const stale = [];
    for (const html of document.querySelectorAll(".chat-log > [data-message-id]")) {
      const fresh = textOf(await game.messages.get(html.dataset.messageId)?.renderHTML());
      if (fresh !== textOf(html)) stale.push({ shown: textOf(html), fresh });
    }
    return stale;
  });

async function keepPictures(pages, info) {
  for (const [index, page] of pages.entries()) {
    const path = info.outputPath(`page-${index + 1}.png`);
    await paint(page);
    await page.screenshot({ path });
    await info.attach("screenshot", { path });
  }
}

export const test = base.extend({
  core: [14, { option: true }],
  systemDir: [process.env.BLESSURES_DIST ?? "dist", { option: true }],
  /** "rigged" for the figures of test/fixtures/rigged-figures.json, "shipped" for those of the packs. */
  figures: ["rigged", { option: true }],

  servers: [
    async ({}, use) => {
      const servers = new Map();
      await use(servers);
      for (const server of servers.values()) await server.close();
    },
    { scope: "worker" },
  ],

  sandboxUrl: async ({ servers, systemDir, figures }, use) => {
    const key = `${figures} ${systemDir}`;
    const editDocument = figures === "rigged" ? withRiggedFigures : undefined;
    const precompile = (template) => Handlebars.precompile(template, { preventIndent: true });
    if (!servers.has(key))
      servers.set(key, await serveSandbox({ systemDir, port: 0, editDocument, precompile, sample: IN_CONTACT }));
    await use(servers.get(key).url);
  },

  workerTabs: [
    async ({ browser, headless }, use) => {
      const tabs = new Tabs(browser, { isWatched: !headless });
      await use(tabs);
      await tabs.discard();
    },
    { scope: "worker" },
  ],

  tabs: async ({ workerTabs, sandboxUrl }, use) => {
    await use(workerTabs);
    await workerTabs.handOn(sandboxUrl);
  },

  context: async ({ tabs }, use) => use(await tabs.borrowProfile()),

  /** Resolves once every page is idle and none has set off work in another. */
  settle: async ({ tabs }, use) => {
    const activity = async () =>
      String(await Promise.all(tabs.open.map((page) => page.evaluate(() => globalThis.sandbox?.idle()))));
    await use(async () => {
      let [before, after] = [undefined, await activity()];
      while (before !== after) [before, after] = [after, await activity()];
    });
  },

  /** Opens one more client. Flags: `lang`, `theme`, `world`, `latency`, `core`. Later pages join the first one's world. */
  join: async ({ tabs, viewport, sandboxUrl, core, settle }, use, info) => {
    const seats = [];
    await use(async (user = "gm", flags = {}) => {
      const world = seats.length === 0 ? "sample" : undefined;
      const page = await tabs.take(viewport);
      seats.push({ user, failures: watchFailures(page) });
      const query = Object.entries({ user, core, lang: "en", theme: "light", world, ...CHANCE, ...flags }).filter(
        ([, value]) => value !== undefined,
      );
      await page.goto(`${sandboxUrl}?${new URLSearchParams(query)}`);
      await whenReady(page);
      // A page's script can outlive `close`, and would go on writing as a user who has left.
      const { close } = Object.getPrototypeOf(page);
      page.close = () => page.evaluate(() => sandbox.disconnect()).then(() => close.call(page));
      return page;
    });
    if (info.errors.length > 0) await keepPictures(tabs.open, info);
    // This also throws for a page that has crashed.
    await settle();
    for (const page of tabs.open) expect(await staleCards(page), "cards that a reload would change").toEqual([]);
    const failures = seats.flatMap((seat) => seat.failures.map((failure) => `${seat.user}: ${failure}`));
    expect(failures, "failures recorded by the sandbox").toEqual([]);
  },
});

/** Throws of the d20, for `rig`. */
export const d20 = (...faces) => faces.map((face) => [face, 20]);
