import { join as path } from "node:path";
import { readPack } from "../../sandbox/read-pack.mjs";
import { api, DAY, itemOf, KONRAD, lastCard, lastNotification, woundsOf, YSOLDE } from "./support/play.js";
import { expect, rig, test } from "./support/table.js";

const runMacro = (page, key, lang = "en") =>
  page.evaluate(
    async (uuid) => {
      await (await fromUuid(uuid)).execute();
    },
    `Compendium.blessures.macros-${lang}.Macro.${key.padEnd(16, "0")}`,
  );

/** Packs are in the shape of v13, whose effects v14 converts. */
function onV14({ changes, duration, ...effect }) {
  const [[units, value] = ["seconds", null]] = Object.entries(duration);
  const converted = changes.map(({ key, value }) => ({ key, value, type: "add" }));
  return { ...effect, system: { changes: converted }, duration: { units, value } };
}

const withV14Effects = (document) => ({
  ...document,
  ...(document.effects && { effects: document.effects.map(onV14) }),
  ...(document.items && { items: document.items.map(withV14Effects) }),
  ...(document.actors && { actors: document.actors.map(withV14Effects) }),
});

test("the data models keep every value of every document @both", async ({ join, systemDir, core }) => {
  const gm = await join();
  const names = await gm.evaluate(() => game.packs.map(({ metadata }) => metadata.name));
  expect(names).toHaveLength(12);
  for (const name of names) {
    const { documents } = JSON.parse(await readPack(path(systemDir, "packs", name)));
    const cleaned = await gm.evaluate(
      ([name, documents]) => {
        const Document = getDocumentClass(game.packs.get(`blessures.${name}`).documentName);
        const withChildren = (document) => ({
          ...document.toObject(),
          ...(document instanceof Actor && { items: document.items.map(withChildren) }),
        });
        return documents.map((data) => withChildren(new Document(data)));
      },
      [name, documents],
    );
    expect(cleaned, name).toMatchObject(core === 14 ? documents.map(withV14Effects) : documents);
  }
});

for (const lang of ["en", "fr"]) {
  test(`every link and button of the rulebook comes alive (${lang})`, async ({ join }) => {
    const player = await join("player1", { lang });
    const found = await player.evaluate(async (lang) => {
      const { pages } = await fromUuid(`Compendium.blessures.rules-${lang}.JournalEntry.rulebook00000000`);
      const source = pages.map((page) => page.text.content).join("");
      const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(source);
      const { body } = new DOMParser().parseFromString(html, "text/html");
      const links = [...body.querySelectorAll("a.content-link:not(.broken)")];
      return { text: body.textContent, links: links.length, written: source.split("@UUID[").length - 1 };
    }, lang);
    expect(found.text).not.toMatch(/\[\[|@UUID|@Rule/);
    expect(found.links).toBe(found.written);
  });
}

test("players can browse everything but the actors and the adventure", async ({ join }) => {
  const player = await join("player1");
  const hidden = await player.evaluate(() =>
    game.packs.filter((pack) => !pack.visible).map(({ metadata }) => metadata.name),
  );
  expect(hidden).toEqual(["actors-en", "adventure-en", "actors-fr", "adventure-fr"]);
});

test("macros ask for a token in their own language", async ({ join }) => {
  const gm = await join("gm", { lang: "fr" });
  await runMacro(gm, "dodge", "fr");
  await expect(lastNotification(gm)).toContainText("Sélectionnez d’abord un jeton.");
  await runMacro(gm, "undo", "fr");
  await expect(gm.locator("#notifications")).toContainText("Il n’y a rien à annuler.");
});

test("each macro does what its name says", async ({ join, settle }) => {
  const gm = await join();
  await gm.evaluate((uuid) => void fromUuidSync(uuid).getActiveTokens()[0].control(), KONRAD);
  const run = async (key, ...dice) => {
    await rig(gm, dice);
    await runMacro(gm, key);
    await settle();
  };
  for (const action of ["parry", "dodge", "resist"]) {
    await run(action, [20, 20]);
    expect(await gm.evaluate(() => game.messages.contents.at(-1).system.action)).toBe(action);
  }
  await run("lightWound", [15, 20]);
  expect(await woundsOf(gm, KONRAD)).toEqual(["light rightLeg"]);
  const later = [
    await api(gm, "give", await itemOf(gm, KONRAD, "Dagger"), YSOLDE),
    await api(gm, "ask", KONRAD, { action: "perception" }),
  ];
  for (const id of later.toReversed()) {
    await run("undo");
    expect(await gm.evaluate((id) => game.messages.get(id).system.undone, id)).toBe(true);
  }
  expect(await woundsOf(gm, KONRAD)).toEqual(["light rightLeg"]);
  await run("undo");
  expect(await woundsOf(gm, KONRAD)).toEqual([]);

  await run("lightWound", [15, 20]);
  await run("breather");
  expect(await api(gm, "malus", KONRAD, "dodge")).toBe(0);
  await run("firstAid");
  await expect(lastCard(gm)).toContainText("First aid");
  const before = await gm.evaluate(() => game.time.worldTime);
  await run("rest");
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(before + DAY);
  expect(await woundsOf(gm, KONRAD)).toEqual([]);
  await run("infirmary");
  await expect(gm.locator(".application.blessures .window-title", { hasText: "Infirmary" })).toBeVisible();
});
