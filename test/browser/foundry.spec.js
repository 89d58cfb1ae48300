/** Habits of Foundry that are easy to miss. docs/foundry.md gives the evidence for each. */
import { CONDITIONS, STATUSES } from "../../src/rules/ids.ts";
import { api, cardOf, foes, KONRAD } from "./support/play.js";
import { expect, reload, test } from "./support/table.js";

test("cards about a token's own actor outlive the linking of that token @both", async ({ join, settle }) => {
  const gm = await join("gm");
  const [bandit] = (await foes(gm)).bandits;
  await api(gm, "inflict", bandit, { severity: "light" });
  const id = await gm.evaluate(() => game.messages.contents.at(-1).id);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .token.update({ actorLink: true })
        .then(() => {}),
    bandit,
  );
  await settle();
  await reload(gm);
  await expect(cardOf(gm, id)).toContainText("Bandit");
});

test("a wound floats one label over its token, and its icons float none @both", async ({ join, settle }) => {
  const gm = await join("gm");
  await api(gm, "inflict", KONRAD, { severity: "grave", location: "leftLeg" });
  await gm.evaluate(() => game.system.api.undo(game.messages.contents.at(-1)));
  await settle();
  expect(await gm.evaluate(() => sandbox.scrollingTexts.length)).toBe(1);
});

test("each viewer reads a token's icons in their own language, and its menu lists them in order @both", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  const player = await join("player1", { lang: "fr" });
  await api(gm, "inflict", KONRAD, { severity: "grave", location: "leftLeg" });
  await gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).toggleStatusEffect("stunned");
    await (await fromUuidSync(uuid).toggleStatusEffect("cursed")).update({ name: "The hag's eye" });
  }, KONRAD);
  await settle();
  const names = (page) => page.evaluate((uuid) => fromUuidSync(uuid).effects.map(({ name }) => name), KONRAD);
  expect(await names(gm)).toEqual(["Grave wound", "Limping", "Stunned", "The hag's eye"]);
  expect(await names(player)).toEqual(["Blessure grave", "Boiteux", "Étourdi", "The hag's eye"]);

  await gm.evaluate((uuid) => void fromUuidSync(uuid).getActiveTokens()[0].control(), KONRAD);
  const listed = () => gm.locator("[data-key='status'] option").evaluateAll((all) => all.map(({ value }) => value));
  const ours = [...CONDITIONS, ...STATUSES];
  await expect.poll(async () => (await listed()).slice(1, ours.length + 1)).toEqual(ours);
});
