import {
  api,
  attack,
  BRUNE,
  cardOf,
  expect,
  failParry,
  foes,
  iconsOf,
  inflict,
  KONRAD,
  lastMessage,
  messageCount,
  refusal,
  test,
  update,
  woundsOf,
  YSOLDE,
} from "./support.js";

const setMode = (page, mode) =>
  page.evaluate((mode) => {
    const v14 = game.release.generation >= 14;
    sandbox.scrollingTexts.length = 0;
    return game.settings.set("core", v14 ? "messageMode" : "rollMode", v14 ? mode : `${mode}roll`);
  }, mode);
const floated = (page) => page.evaluate(() => sandbox.scrollingTexts.splice(0).length);

/** The markup holds the tooltips too. */
async function expectNothingShown(page, id) {
  const html = await page.locator(`.chat-log [data-message-id="${id}"]`).innerHTML();
  expect(html.replaceAll(id, "")).not.toMatch(/blessures|grave|chest|failure|success|threshold|parry|dodge/i);
}

test("hidden rolls @both", async ({ join, settle }) => {
  const [gm, roller, other] = [await join("gm"), await join("player1"), await join("player2")];
  const { bandits } = await foes(gm);

  await test.step("a public roll shows to everyone, and lands by itself", async () => {
    const id = await failParry(roller, KONRAD);
    await expect(cardOf(other, id)).toContainText("Failure by 6");
    await settle();
    expect(await floated(other)).toBe(1);
    await api(roller, "undo", id);
  });

  const audiences = { gm: [roller, [other]], blind: [roller, [other, roller]], self: [gm, [other, roller]] };
  for (const [mode, [author, excluded]] of Object.entries(audiences)) {
    await test.step(`a ${mode} roll shows nothing to the others until the GM applies it`, async () => {
      await setMode(author, mode);
      const cards = await messageCount(gm);
      const id = await failParry(author, KONRAD);
      await settle();
      for (const page of excluded) await expectNothingShown(page, id);
      expect([await woundsOf(other, KONRAD), await iconsOf(other, KONRAD), await floated(other)]).toEqual([[], [], 0]);
      expect(await messageCount(gm)).toBe(cards + 1);

      await cardOf(gm, id).getByRole("button", { name: "Apply" }).click();
      await expect.poll(() => iconsOf(other, KONRAD)).toEqual(["grave"]);
      for (const page of excluded) await expectNothingShown(page, id);
      await api(gm, "undo", id);
      await settle();
      await floated(other);
    });
  }

  await test.step("a hidden attack asks its target for a defence, which is hidden too", async () => {
    const id = await attack(roller, BRUNE, YSOLDE, 15);
    await settle();
    await expect(cardOf(other, id)).toHaveText(
      /^\s*Hidden attack\s*Ysolde\s*Must defend against a secret threshold.\s*Dodge \+5\s*$/,
    );
    await expect(cardOf(gm, id).getByRole("button", { name: /Dodge/ })).toBeVisible();
    await cardOf(other, id).getByRole("button", { name: /Dodge/ }).click();
    await expect(cardOf(other, id)).toContainText("nothing left to answer");
    await settle();
    const answer = await lastMessage(gm);
    await expect(cardOf(gm, answer).locator(".card-verdict")).toBeVisible();
    for (const page of [roller, other]) await expectNothingShown(page, answer);
    expect(await woundsOf(gm, YSOLDE)).toEqual([]);
    expect(await refusal(other, "defend", YSOLDE, id, { action: "dodge" })).toMatch(/no attack to answer/);
  });

  await test.step("its author cannot approve it, even through an edit that the GM makes in passing", async () => {
    const id = await attack(roller, BRUNE, bandits[0], 8);
    await update(roller, `ChatMessage.${id}`, { "system.approved": true });
    await settle();
    await update(gm, `ChatMessage.${id}`, { "flags.world.seen": true });
    await update(gm, `ChatMessage.${id}`, { "system.tries": 5 });
    await settle();
    expect(await woundsOf(gm, bandits[0])).toEqual([]);
    await update(gm, `ChatMessage.${id}`, { whisper: [], blind: false });
    await settle();
    expect(await woundsOf(gm, bandits[0]), "a card that its author has rewritten waits for the GM").toEqual([]);
    await api(gm, "apply", id);
    expect(await woundsOf(gm, bandits[0])).toEqual(["light chest"]);
  });

  await test.step("once revealed, it lands", async () => {
    const id = await attack(roller, BRUNE, bandits[1], 8);
    await update(gm, `ChatMessage.${id}`, { whisper: [], blind: false });
    await expect.poll(() => woundsOf(gm, bandits[1])).toEqual(["light chest"]);
  });

  await test.step("only the GM can undo a blind answer, until it is revealed", async () => {
    const question = await api(gm, "ask", KONRAD, { action: "perception", secret: "results" });
    const first = await api(roller, "answer", KONRAD, question);
    expect(await refusal(roller, "undo", first)).toMatch(/rolled blind/);
    expect(await refusal(roller, "answer", KONRAD, question)).toMatch(/already answered/);
    await api(gm, "undo", first);
    await settle();
    const second = await api(roller, "answer", KONRAD, question);
    await api(gm, "revealRolls", question);
    await settle();
    await api(roller, "undo", second);
    expect((await api(roller, "results", question)).waiting).toEqual([KONRAD]);
  });

  await test.step("a wound to a hidden token floats no text and posts no public card", async () => {
    await update(gm, bandits[1].replace(/\.Actor.*/, ""), { hidden: true });
    await settle();
    await floated(other);
    await inflict(gm, bandits[1], "grave");
    await settle();
    expect(await floated(other)).toBe(0);
    await expect(other.locator(`[data-message-id="${await lastMessage(gm)}"]`)).toHaveCount(0);
  });
});
