/** The sheet, a card, a typed command and a shipped macro make the same roll. */
import * as play from "./support.js";

const { api, cardOf, d20, expect, foes, KONRAD, lastCard, refusal, rig, test, typeInChat, woundsOf } = play;

const runMacro = (page, name) =>
  page.evaluate(async (name) => {
    const shipped = (await game.packs.get("blessures.macros-en").getDocuments()).find((one) => one.name === name);
    await (await Macro.create({ name, type: "script", command: shipped.command })).execute();
  }, name);

test("a defence answers its attack by any way, and only the GM changes its stakes", async ({ join }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const { boss } = await foes(gm);
  const attack = () => api(gm, "roll", boss, { action: "attack", target: KONRAD });

  await test.step("the shipped macro", async () => {
    const request = await attack();
    await rig(player, d20(19));
    await player.evaluate(() => sandbox.caughtUp());
    await runMacro(player, "Dodge");
    const { answers, verdicts } = await player.evaluate(() => game.messages.contents.at(-1).system.toObject());
    expect([answers, verdicts[0].threshold]).toEqual([`${request}.0`, 14]);
    expect(await refusal(player, "defend", KONRAD, request, { action: "dodge" })).toMatch(/no attack/);
  });

  await test.step("a waived risk", async () => {
    await attack();
    expect(await refusal(player, "roll", KONRAD, { action: "dodge", atStake: false })).toMatch(/Only the GM/);
    await rig(gm, d20(2));
    const waived = await api(gm, "roll", KONRAD, { action: "dodge", atStake: false });
    expect(await api(gm, "toText", waived)).toMatch(/GM.*waived/);
    expect(await woundsOf(gm, KONRAD)).toEqual([]);
  });

  await test.step("a bare roll outside a fight risks nothing, until it is made to count", async () => {
    await rig(player, d20(3, 1));
    await typeInChat(player, "/rand20");
    await expect(lastCard(player)).toContainText("Make it count");
    expect(await woundsOf(gm, KONRAD)).toEqual([]);
    const bare = await play.lastMessage(player);
    await cardOf(player, bare).getByRole("button", { name: "Make it count" }).click();
    await expect.poll(() => woundsOf(gm, KONRAD)).toEqual(["critical head"]);
    await expect(cardOf(player, bare).getByRole("button", { name: "Make it count" })).toHaveCount(0);
  });
});
