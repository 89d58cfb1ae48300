import { api, attack, BRUNE, cardOf, expect, foes, KONRAD, TANCREDE, test, YSOLDE } from "./support.js";

test("a card says why it no longer waits", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const { boss } = await foes(gm);

  await test.step("a target has been deleted", async () => {
    const alone = await api(gm, "roll", boss, { action: "attack", target: TANCREDE });
    const crowd = await api(gm, "roll", boss, { action: "attack", target: [TANCREDE, YSOLDE, BRUNE] });
    await gm.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).delete()), TANCREDE);
    await settle();
    for (const id of [alone, crowd])
      await expect(cardOf(player, id).locator(".card-challenge", { hasText: "Tancrède" })).toHaveText(
        /^\s*Tancrède\s+No longer exists\s*$/,
      );
  });
});
