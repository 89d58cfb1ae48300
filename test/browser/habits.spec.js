/** What people bring from other systems: chat commands, journal buttons, the hotbar, the map. */
import {
  api,
  expectIcons,
  foes,
  fromCompendium,
  itemOf,
  KONRAD,
  lastCard,
  lastNotification,
  target,
  tokenOf,
  typeInChat,
  woundsOf,
} from "./support/play.js";
import { drop } from "./support/screens.js";
import { expect, rig, test } from "./support/table.js";

test("/rand20 rolls for the speaker with a wound at stake, however it is typed @both", async ({ join }) => {
  const player = await join("player1");
  const cases = [
    ["/rand20", 12, "Success by 1"],
    ["/RAND20 +3 vs 11", 9, "Success by 1"],
    ["/rand 20 -2", 17, "Success by 4"],
    ["/rand20+3 contre 11", 1, "Failure by 7"],
  ];
  for (const [index, [typed, face, result]] of cases.entries()) {
    await rig(player, [
      [face, 20],
      [5, 20],
    ]);
    await typeInChat(player, typed);
    await expect(player.locator(".chat-log .card-verdict").nth(index)).toContainText(result);
  }
  await expectIcons(player, KONRAD, ["grave"]);
  expect(await woundsOf(player, KONRAD)).toEqual(["grave chest"]);
});

test("/rand20 explains itself when it is malformed, has no speaker, or the rules have no d20 @both", async ({
  join,
}) => {
  const gm = await join("gm");
  const before = await gm.evaluate(() => game.messages.size);
  await typeInChat(gm, "/rand20 vs eleven");
  await expect(lastNotification(gm)).toContainText("/rand20 +3 vs 11");
  await typeInChat(gm, "/rand20");
  await expect(lastNotification(gm)).toContainText("Select a token first");
  await api(gm, "useRuleset", "2d5");
  await typeInChat(gm, "/rand20");
  await expect(lastNotification(gm)).toContainText("not a d20");
  expect(await gm.evaluate(() => game.messages.size)).toBe(before);
});

test("another chat roll never wounds, but can be resolved as a wound @both", async ({ join, settle }) => {
  const player = await join("player1");
  await rig(player, [
    [4, 20],
    [15, 20],
  ]);
  await typeInChat(player, "/r 1d20");
  await settle();
  expect(await woundsOf(player, KONRAD)).toEqual([]);

  await player.locator(".chat-log .message").last().click({ button: "right" });
  await player.getByText("Resolve as a wound").click();
  await player.locator(".application.blessures button.primary").click();
  await expect(lastCard(player)).toContainText("Failure by 7");
  await expectIcons(player, KONRAD, ["grave", "limping"]);
});

test("journal text holds a check, a wound and an exposure as buttons", async ({ join }) => {
  const gm = await join("gm");
  const fever = await fromCompendium(gm, "Marsh fever");
  const content = `<p>[[/check dodge +2 vs 14]] [[/wound grave leftLeg slashing]]{Bear trap} [[/expose ${fever}]] [[/wound awful]]</p>`;
  await (await tokenOf(gm, KONRAD)).click();
  await gm.evaluate(async (content) => {
    const entry = await JournalEntry.create({
      name: "Marsh",
      pages: [{ name: "Traps", type: "text", text: { content } }],
    });
    await entry.sheet.render({ force: true });
  }, content);
  await expect(gm.getByText("[[/wound awful]] (“awful” was not understood)")).toBeVisible();

  await rig(gm, [
    [10, 20],
    [1, 20],
  ]);
  await gm.getByRole("button", { name: "Dodge +2 against 14" }).click();
  await expect(lastCard(gm)).toContainText("Success by 3");
  await gm.getByRole("button", { name: "Bear trap" }).press("Enter");
  await expectIcons(gm, KONRAD, ["grave", "limping"]);
  await gm.getByRole("button", { name: "Marsh fever" }).click();
  await expectIcons(gm, KONRAD, ["grave", "limping", "diseased"]);
});

test("a weapon dragged to the hotbar attacks the user's target", async ({ join }) => {
  await join("gm");
  const player = await join("player1");
  const { bandits } = await foes(player);
  const slot = player.locator('#hotbar [data-slot="3"]');
  await drop(slot, await itemOf(player, KONRAD, "Sword"));
  await expect(slot).toHaveAttribute("aria-label", "Sword");

  await target(player, bandits[1]);
  await rig(player, [
    [6, 20],
    [5, 20],
  ]);
  await slot.click();
  await expectIcons(player, bandits[1], ["wounded"]);
});

test("a ready-made wound dropped on a token is inflicted, and floats over it for those who see it", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  const player = await join("player1", { lang: "fr" });
  const { bandits } = await foes(gm);
  const wound = await gm.evaluate(
    async () =>
      (await Item.create({ name: "Bite", type: "wound", system: { severity: "grave", location: "leftArm" } })).uuid,
  );
  await gm.evaluate((uuid) => fromUuidSync(uuid).token.update({ hidden: true }), bandits[0]);
  await drop(await tokenOf(gm, KONRAD), wound);
  await expectIcons(gm, KONRAD, ["grave"]);
  await drop(await tokenOf(gm, bandits[0]), wound);
  await expectIcons(gm, bandits[0], ["defeated"]);
  await settle();

  const floated = (page) => page.evaluate(() => JSON.stringify(sandbox.scrollingTexts).match(/Bite[^"]*/g));
  expect(await floated(gm)).toEqual(["Bite (grave wound to the left arm)", "Bite (grave wound to the left arm)"]);
  expect(await floated(player)).toEqual(["Bite (blessure grave au bras gauche)"]);
  await expect(player.locator(".chat-log")).not.toContainText("Bandit");
});

test("the ruler colours a move by the gaits that wounds leave, and the bar is where Health Estimate looks", async ({
  join,
}) => {
  const gm = await join("gm");
  const read = (action = "walk") =>
    gm.evaluate(
      ([uuid, action]) => {
        const actor = fromUuidSync(uuid);
        const ruler = new CONFIG.Token.rulerClass(actor.getActiveTokens()[0]);
        const names = { [0x009e73]: "walk", [0xf0e442]: "run", [0xe69f00]: "sprint", [0xd55e00]: "too far" };
        return {
          gaits: [6, 8, 12, 20].map((cost) => names[ruler._getSegmentStyle({ action, measurement: { cost } }).color]),
          hp: actor.system.hp,
        };
      },
      [KONRAD, action],
    );
  expect(await read()).toEqual({ gaits: ["walk", "walk", "run", "sprint"], hp: { value: 100, max: 100 } });
  await api(gm, "inflict", KONRAD, { severity: "light", location: "leftLeg" });
  expect(await read()).toEqual({ gaits: ["walk", "run", "sprint", "too far"], hp: { value: 67, max: 100 } });

  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).update({ "system.body": "bird" })).id, KONRAD);
  expect((await read("fly")).gaits).toEqual(["walk", "walk", "walk", "walk"]);
  await api(gm, "inflict", KONRAD, { severity: "light", location: "leftWing" });
  expect((await read("fly")).gaits).toEqual(["walk", "walk", "walk", "too far"]);
});
