/** What users do all evening, through each interface, in a new world and in one that is a year old. */
import * as sample from "../browser/support/play.js";
import { d20, rig, whenReady } from "../browser/support/table.js";
import { giveItems } from "./play.mjs";
import { median, profiled } from "./profile.mjs";

const { api, BRUNE, DAY, foes, KONRAD, lastCard, openSheet, TANCREDE, typeInChat, YSOLDE } = sample;
const PARTY = [KONRAD, YSOLDE, BRUNE, TANCREDE];
const idle = (page) => page.evaluate(() => sandbox.idle());

/** 80 fights' wounds on the party, 60 items, 5,000 cards, 300 more actors, and 40 scenes of 25 dead and 25 unhurt. */
async function ageAYear(page) {
  await giveItems(page, 60);
  await page.evaluate(
    async ([party, dead, day]) => {
      const { api } = game.system;
      for (let fight = 0; fight < 20; fight++) {
        for (const uuid of party) await api.inflict(uuid, { severity: fight % 3 ? "light" : "grave" });
        await api.rest(party, { days: 18, care: true });
      }
      await api.inflict(dead, { severity: "critical", location: "chest" });
      await game.time.advance(day);
      await sandbox.idle();
      const world = await sandbox.exportWorld();
      const copies = (count, pick) =>
        Array.from({ length: count }, (_, index) => ({ ...pick(index), _id: foundry.utils.randomID() }));
      const [cards, npcs] = [world.ChatMessage, world.Actor.filter(({ type }) => type === "npc")];
      const old = { ...cards[0]._stats, createdTime: 1, modifiedTime: 1 };
      const corpse = fromUuidSync(dead).token.toObject();
      const tokens = () => copies(50, (index) => (index % 2 ? corpse : { ...corpse, delta: {} }));
      cards.unshift(...copies(5000, (index) => ({ ...cards[index % cards.length], _stats: old, timestamp: 1 })));
      world.Actor.push(...copies(300, (index) => npcs[index % npcs.length]));
      world.Scene.push(...copies(40, () => ({ ...world.Scene[0], active: false, tokens: tokens() })));
      await sandbox.loadWorld(world, { replace: true });
    },
    [PARTY, (await foes(page)).bandits.at(-1), DAY],
  );
  await page.reload();
  await whenReady(page);
}

/** Each act, with what it needs first. Whatever they post is undone afterwards. */
function acts(page, sheet, foe) {
  const wound = () => api(page, "inflict", KONRAD, { severity: "grave", location: "leftArm" });
  const attacked = () => api(page, "roll", foe, { action: "attack", target: KONRAD });
  return {
    "Sheet: an attack": [() => sample.rollButton(sheet, "attack").click()],
    "Card: a failed dodge": [() => lastCard(page).locator('[data-defence="dodge"]').click(), attacked],
    "Card: undo": [() => lastCard(page).locator('[data-do="undo"]').first().click(), wound],
    "Typed: an attack": [() => typeInChat(page, "/rand20 attack")],
    "API: an attack": [() => api(page, "roll", KONRAD, { action: "attack", target: foe })],
    "API: a wound by hand": [wound],
    "API: a check asked of the party": [() => api(page, "ask", PARTY, { rating: "perception", threshold: 12 })],
    "API: a change of coins": [() => api(page, "changeCoins", KONRAD, 1)],
    "API: the party rests a day": [() => api(page, "rest", PARTY, { days: 1 })],
  };
}

async function costs(page, isToday) {
  const [foe] = (await foes(page)).bandits;
  await page.evaluate((uuid) => fromUuidSync(uuid).getActiveTokens()[0].control(), KONRAD);
  await sample.target(page, foe);
  const found = {};
  for (const [name, [act, prepare]] of Object.entries(acts(page, await openSheet(page, KONRAD), foe))) {
    if (!isToday && name.includes("coins")) continue;
    const runs = [];
    for (let run = 0; run < 7; run++) {
      const since = await sample.messageCount(page);
      await prepare?.();
      await rig(page, d20(name.includes("dodge") ? 2 : 12, 15));
      await idle(page);
      runs.push((await profiled(page, () => act().then(() => idle(page)))).ours);
      await page.evaluate(async (since) => {
        for (const card of game.messages.contents.slice(since).toReversed())
          if (!card.system.undone) await game.system.api.undo(card);
        await sandbox.idle();
      }, since);
    }
    found[name] = median(runs);
  }
  return found;
}

export async function everyday({ open, report, isToday }) {
  const young = await costs(await open("sample"), isToday);
  const page = await open("sample");
  await ageAYear(page);
  const start = (await profiled(page, () => page.reload().then(() => whenReady(page)), 500)).ours;
  const old = await costs(page, isToday);
  report("Starting a year-old world", start, "ms");
  for (const name of Object.keys(young)) {
    report(name, young[name], "ms");
    report(`${name}, a year on`, old[name], "ms");
  }
}
