import {
  api,
  attack,
  BRUNE,
  cardOf,
  expect,
  foes,
  KONRAD,
  place,
  refusal,
  TANCREDE,
  test,
  woundsOf,
  YSOLDE,
} from "./support.js";

test("a card says why it no longer waits", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const { boss } = await foes(gm);

  await test.step("the rules have changed", async () => {
    await gm.evaluate(() => game.settings.set("blessures", "confirm", true));
    await settle();
    const [kept, dropped] = [await attack(player, KONRAD, boss, 12), await attack(player, KONRAD, boss, 12)];
    await settle();
    await api(gm, "useRuleset", "2d5");
    for (const page of [gm, player]) await expect(cardOf(page, kept)).toContainText("The rules have changed");
    await expect(cardOf(player, kept).getByRole("button", { name: "Apply" })).toHaveCount(0);

    const forged = await player.evaluate(
      async (id) => (await ChatMessage.create({ type: "action", system: game.messages.get(id).toObject().system })).id,
      kept,
    );
    await expect(cardOf(gm, forged), "a later card has no such excuse").toContainText("its author may not do this");

    await cardOf(player, dropped).getByRole("button", { name: "Undo" }).click();
    await expect(cardOf(gm, dropped).locator(".card-body")).toHaveAttribute("data-state", "undone");
    await cardOf(gm, kept).getByRole("button", { name: "Apply" }).click();
    await expect.poll(() => woundsOf(gm, boss)).toEqual(["light chest"]);
  });

  await test.step("a target has been deleted", async () => {
    const alone = await api(gm, "roll", boss, { action: "attack", target: TANCREDE });
    const sweep = { action: "attack", target: [TANCREDE, YSOLDE, BRUNE] };
    expect(await refusal(gm, "roll", boss, sweep)).toContain("Not in contact: Brune.");
    await place(gm, BRUNE, 1, 3);
    const crowd = await api(gm, "roll", boss, sweep);
    await gm.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).delete()), TANCREDE);
    await settle();
    for (const id of [alone, crowd])
      await expect(cardOf(player, id).locator(".card-challenge", { hasText: "Tancrède" })).toHaveText(
        /^\s*Tancrède\s+No longer exists\s*$/,
      );
  });
});
