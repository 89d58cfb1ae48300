/** One word is planted in every kind of secret, and must be in nothing that a player is shown or handed. */
import { drawEveryTab } from "../browser/support/screens.js";
import * as play from "./support.js";

const { api, d20, expect, foes, KONRAD, rig, TANCREDE, test, YSOLDE } = play;
const MARKER = /Zorglub|\b37\b/i;

/** Runs on the GM's page. */
async function plant([konrad, tancrede, bandit, hidden]) {
  const { api } = game.system;
  const [hero, healer, foe, lurker] = [konrad, tancrede, bandit, hidden].map((uuid) => fromUuidSync(uuid));
  const change = { key: "system.bonuses.all", value: "-1" };
  const effects = [
    game.release.generation < 14
      ? { name: "Zorglub's grip", changes: [{ ...change, mode: 2 }] }
      : { name: "Zorglub's grip", system: { changes: [{ ...change, type: "add" }] } },
  ];
  const system = { secret: true, threshold: 37, origin: "poison", description: "<p>Zorglub</p>" };
  const ailment = await Item.create({ name: "Zorglub rot", type: "ailment", system, effects });
  const add = async (actor, data) => (await actor.createEmbeddedDocuments("Item", [data]))[0];

  await hero.update({ "system.gmNotes": "<p>Zorglub</p>" });
  await api.expose(hero, ailment);
  await api.expose(hero, ailment);
  await api.inflict(hero, { severity: "light", origin: "cursed", name: "Zorglub's curse", secret: true });
  await api.roll(hero, { action: "perception" });
  await add(hero, {
    name: "Ring",
    type: "gear",
    system: { secret: true },
    effects: [{ ...effects[0], transfer: true }],
  });
  await add(hero, { name: "Axe", type: "weapon", system: { origin: "cursed", secret: true } });

  const remedy = await add(foe, {
    name: "Remedy (Zorglub rot)",
    type: "remedy",
    system: { kind: "antidote", cures: ailment.system.key, quantity: 2 },
  });
  await api.useItem(remedy, { target: hero });
  const blade = await add(foe, { name: "Stiletto", type: "weapon", system: { poison: ailment.system.exposure } });
  await api.give(blade, hero);

  await api.ask(hero, { action: "perception", threshold: 37, secret: true });
  await api.answer(hero, await api.fall(hero, 29, { secret: true }), { bonus: 60 });
  await ChatMessage.create({ content: `<p>[[/expose ${ailment.uuid}]]</p>` });

  const ownership = { default: 1 };
  const duke = await Actor.create({ name: "Duke Zorglub", type: "npc", ownership, prototypeToken: { name: "Beggar" } });
  await api.inflict(duke, { severity: "light" });
  await lurker.token.update({ name: "Zorglub the lurker", hidden: true });
  await api.roll(lurker, { action: "attack", target: healer, override: true });
  return duke.uuid;
}

/** All that this user can copy, without asking for secrets. */
function copies(uuids) {
  return [...game.messages.contents, ...uuids].flatMap((subject) => {
    try {
      return game.system.api.toText(subject);
    } catch {
      return [];
    }
  });
}

test("no secret is in what a player is shown, nor in what the GM copies @both", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const { bandits } = await foes(gm);
  const duke = await gm.evaluate(plant, [KONRAD, TANCREDE, ...bandits]);

  await test.step("a wound that is made secret afterwards", async () => {
    await rig(gm, d20(10));
    const wound = await play.inflict(gm, YSOLDE, "light", "chest", { origin: "cursed", name: "Zorglub's mark" });
    await api(gm, "roll", YSOLDE, { action: "physical" });
    const sheet = await play.openSheet(gm, YSOLDE);
    await sheet.locator(`[data-wound-id="${wound}"] [data-action="editWound"]`).click();
    await gm.locator('.blessures-dialog [name="secret"]').check();
    await gm.locator('.blessures-dialog [type="submit"]').click();
    await expect(gm.locator(".blessures-dialog")).toHaveCount(0);
  });
  await settle();
  // The one label that was floated before its wound was secret.
  await player.evaluate(() => sandbox.scrollingTexts.pop());

  const sheet = await play.openSheet(player, KONRAD);
  await drawEveryTab(sheet);
  await expect(sheet.locator('[data-action="toggleEffect"]'), "a curse cannot be switched off").toHaveCount(0);
  await expect(sheet.locator(".item", { hasText: "Axe" })).not.toContainText("Cursed");
  for (const name of ["Ring", "Axe", "Stiletto"]) await play.openSheet(player, await play.itemOf(player, KONRAD, name));
  await play.openSheet(player, duke);
  await play.openTab(player, "actors");
  const shown = () =>
    player.evaluate(() =>
      [...document.querySelectorAll("body *:not(script, style)")].flatMap((element) => [
        ...[...element.childNodes].filter(({ nodeType }) => nodeType === 3).map(({ data }) => data),
        ...["title", "alt", "value", "aria-label", "aria-description", "data-tooltip-text"].map(
          (name) => element.getAttribute(name) ?? "",
        ),
      ]),
    );
  const marked = (texts) => texts.filter((text) => MARKER.test(text));
  await expect.poll(async () => marked(await shown())).toEqual([]);
  const exported = () =>
    game.messages.filter((one) => one.type !== "base" && one.isContentVisible).map((one) => one.content + one.alias);
  expect(marked(await player.evaluate(exported))).toEqual([]);
  expect(marked(await player.evaluate(() => sandbox.scrollingTexts.map(JSON.stringify)))).toEqual([]);
  for (const page of [player, gm]) {
    const texts = await page.evaluate(copies, [KONRAD, YSOLDE, duke, bandits[0]]);
    expect(texts.length).toBeGreaterThan(10);
    expect(marked(texts)).toEqual([]);
  }
  expect(await api(gm, "toText", KONRAD, { secrets: true })).toMatch(MARKER);
  expect(await play.refusal(player, "toText", KONRAD, { secrets: true })).toMatch(/GM/);
  expect((await player.evaluate(copies, [])).join(), "the second catch is no new wound").toMatch(/already/i);
});
