/** The budgets of play: start-up, a blow, an idle turn, a sheet, a long chat log. */
import { gzipSync } from "node:zlib";
import { api, KONRAD, messageCount, openSheet, rollButton } from "../browser/support/play.js";
import { chatSize, foesAttack, partyAttacks, partyDefends, sixFoes } from "../browser/support/round.js";
import { rig, whenReady } from "../browser/support/table.js";
import { medianOf, profiled } from "./profile.mjs";

const idle = (page) => page.evaluate(() => sandbox.idle());

async function writesOf(page, work) {
  await idle(page);
  await page.evaluate(() => sandbox.resetWrites());
  await work();
  await idle(page);
  return page.evaluate(() => sandbox.writes.map(({ documentName }) => documentName));
}

export async function startUp({ open, report }) {
  const page = await open("sample");
  const scripts = await page.evaluate(async () => {
    const urls = performance.getEntriesByType("resource").map(({ name }) => name);
    const ours = [...new Set(urls.filter((url) => /\/systems\/.*\.mjs/.test(url)))];
    return Promise.all(ours.map(async (url) => (await fetch(url)).text()));
  });
  const bytes = scripts.reduce((total, script) => total + gzipSync(script).length, 0);
  report("Script that a GM loads at start, gzipped", bytes / 1000, "kB", 175);
}

export async function writes({ open, report }) {
  const page = await open("sample");
  await api(page, "inflict", KONRAD, { severity: "grave", location: "leftArm" });
  await page.evaluate(async () => {
    const combatants = canvas.scene.tokens.map(({ id, actorId }) => ({
      tokenId: id,
      actorId,
      sceneId: canvas.scene.id,
      initiative: 1,
    }));
    await (await Combat.create({ scene: canvas.scene.id, active: true, combatants })).startCombat();
  });
  const byUs = (names) => names.filter((name) => name !== "Combat" && name !== "Setting").length;
  report(
    "Writes for a round that changes nothing",
    byUs(
      await writesOf(page, () =>
        page.evaluate(async () => {
          await game.combat.nextRound();
        }),
      ),
    ),
    "",
    0,
  );
  report(
    "Writes for an hour that changes nothing",
    byUs(await writesOf(page, () => page.evaluate(() => game.time.advance(3600)))),
    "",
    0,
  );

  await rig(page, [
    [1, 20],
    [15, 20],
  ]);
  const blow = await writesOf(page, () => api(page, "roll", KONRAD, { action: "parry", threshold: 20 }));
  const count = (name) => blow.filter((written) => written === name).length;
  report("Actor updates for a blow that fells", count("Actor"), "", 1);
  report("Effect batches for that blow", count("ActiveEffect"), "", 2);
  report("Tracker updates for that blow", count("Combatant"), "", 1);
  report(
    "Its stored card",
    await page.evaluate(() => new Blob([JSON.stringify(game.messages.contents.at(-1).toObject())]).size / 1000),
    "kB",
    3,
  );
}

export async function round({ open, report }) {
  const page = await open("sample");
  const [six, since] = [await sixFoes(page), await messageCount(page)];
  await foesAttack(page, six);
  await partyDefends(() => page);
  await partyAttacks(() => page, six);
  await idle(page);
  const { cards, tallest, height } = await chatSize(page, since);
  report("Chat for a round of 4 against 6", height, "px", 900);
  report("– cards", cards, "");
  report("– the tallest", tallest, "px", 200);
}

export function giveItems(page, count) {
  return page.evaluate(
    async ([uuid, count]) => {
      const actor = fromUuidSync(uuid);
      const stock = (await game.packs.get("blessures.items-en").getDocuments()).filter(({ type }) => type !== "wound");
      const items = Array.from({ length: count - actor.items.size }, (_, index) => {
        const { name, type, img, system } = stock[index % stock.length].toObject();
        return {
          name: `${name} ${index}`,
          type,
          img,
          system: "equipped" in system ? { ...system, equipped: false } : system,
        };
      });
      await actor.createEmbeddedDocuments("Item", items);
    },
    [KONRAD, count],
  );
}

export async function clickToIcon({ open, report }) {
  const page = await open("sample");
  await page.evaluate(() => game.settings.set("blessures", "threshold", 16));
  const sheet = await openSheet(page, KONRAD);
  const once = async () => {
    await rig(page, [
      [1, 20],
      [15, 20],
    ]);
    const { ours } = await profiled(page, async () => {
      await rollButton(sheet, "parry").click();
      await page.locator('.token [data-status="grave"]').waitFor();
      await idle(page);
    });
    await page.evaluate(() => game.system.api.undo(game.messages.contents.at(-1)));
    await idle(page);
    return ours;
  };
  report("Click to icon, the first time", await once(), "ms");
  report("Click to icon, with the sheet and the card redrawn", await medianOf(15, once), "ms", { share: 0.5 });
}

export async function sheet({ open, report }) {
  const page = await open("sample");
  await openSheet(page, KONRAD);
  const redraw = async () =>
    (
      await profiled(page, () =>
        page.evaluate(async (uuid) => {
          await fromUuidSync(uuid).sheet.render();
        }, KONRAD),
      )
    ).ours;
  await giveItems(page, 200);
  await idle(page);
  const usual = await medianOf(9, redraw);
  report("Redrawing a sheet with 200 items", usual, "ms", 50);
  await giveItems(page, 2000);
  await idle(page);
  report("Ten times the items", (await medianOf(5, redraw)) / usual, "×", 12);
}

export async function chatLog({ open, report }) {
  const page = await open("sample");
  await rig(page, [
    [7, 20],
    [15, 20],
  ]);
  await api(page, "roll", KONRAD, { action: "parry", threshold: 16 });
  const loadWith = async (count) => {
    await page.evaluate(async (count) => {
      const world = await sandbox.exportWorld();
      const card = world.ChatMessage.find(({ type }) => type === "action");
      const old = { ...card._stats, createdTime: 1, modifiedTime: 1 };
      while (world.ChatMessage.length < count)
        world.ChatMessage.push({ ...card, _id: foundry.utils.randomID(), _stats: old });
      await sandbox.loadWorld(world, { replace: true });
    }, count);
    return medianOf(3, async () => (await profiled(page, () => page.reload().then(() => whenReady(page)), 500)).ours);
  };
  const usual = await loadWith(2000);
  report("Starting with 2,000 cards", usual, "ms");
  report("Writes at that start", await page.evaluate(() => sandbox.writes.length), "", 0);
  report("Ten times the cards", (await loadWith(20_000)) / usual, "×", 12);
}
