/** What a table would meet in Foundry itself, with the modules that it runs. */
import manifest from "../../system.json" with { type: "json" };
import * as play from "./support.js";

const { api, cardOf, d20, DAYS, expect, foes, fromCompendium, KONRAD, rig, test, woundsOf } = play;

test("drops, sounds, 3D dice, traps and bars behave as Foundry needs @both", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const { bandits } = await foes(gm);

  await test.step("an item dropped on a token is not handed to modules as well", async () => {
    const goesOn = await gm.evaluate(
      ([uuid, item]) =>
        Hooks.call("dropCanvasData", canvas, {
          type: "Item",
          uuid: item,
          ...fromUuidSync(uuid).getActiveTokens()[0].center,
        }),
      [KONRAD, await fromCompendium(gm, "Bandages")],
    );
    expect(goesOn).toBe(false);
  });

  await test.step("a hidden token's dice make no sound", async () => {
    const heard = async () => (await settle(), player.evaluate(() => sandbox.sounds.splice(0).length));
    await api(gm, "roll", bandits[0], { action: "perception" });
    expect(await heard()).toBe(1);
    await gm.evaluate((uuid) => fromUuidSync(uuid).token.update({ hidden: true }).then(Boolean), bandits[0]);
    await api(gm, "roll", bandits[0], { action: "perception" });
    expect(await heard()).toBe(0);
  });

  await test.step("an asked check shows no result until the 3D dice have landed", async () => {
    const question = await api(gm, "ask", KONRAD, { action: "perception" });
    await player.evaluate(() => {
      game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((resolve) => (globalThis.land = resolve)) };
    });
    await rig(gm, d20(19));
    await api(gm, "answer", KONRAD, question);
    await player.waitForFunction(() => globalThis.land);
    await settle();
    await expect(cardOf(player, question)).not.toContainText("Success");
    await player.evaluate(() => (land(), delete game.dice3d));
    await expect(cardOf(player, question)).toContainText("Success");
  });

  await test.step("a trap stops the token, and springs once it is seen to arrive", async () => {
    await gm.evaluate(
      async (hazard) => {
        const shapes = [{ type: "rectangle", x: 400, y: 0, width: 200, height: 100 }];
        const behaviors = [{ type: "blessures.hazard", system: { hazard } }];
        await canvas.scene.createEmbeddedDocuments("Region", [{ name: "Pit", shapes, behaviors }]);
      },
      await fromCompendium(gm, "Rockfall"),
    );
    const walk = await gm.evaluate(async (uuid) => {
      const { document: token } = fromUuidSync(uuid).getActiveTokens()[0];
      const arrival = new Promise((resolve) =>
        Hooks.once("createChatMessage", () => resolve(token.object.movementAnimationPromise)),
      );
      await token.move([400, 700].map((x) => ({ x, y: 0 })));
      return { stillWalking: await arrival.then(() => Boolean(token.object.movementAnimationPromise)), x: token.x };
    }, KONRAD);
    expect(walk).toEqual({ stillWalking: false, x: 400 });
  });

  await test.step("a token's bar follows a change of rules", async () => {
    await play.inflict(gm, KONRAD, "light");
    await play.inflict(gm, KONRAD, "light", "head");
    const bar = (await play.tokenOf(player, KONRAD)).locator("meter, progress");
    const before = await bar.getAttribute("value");
    await api(gm, "useRuleset", "2d5");
    await expect(bar).not.toHaveAttribute("value", before);
  });

  await test.step("a scene's wounded token keeps the time that it had left", async () => {
    await api(gm, "useRuleset", "d20");
    await play.inflict(gm, bandits[1], "light");
    const file = await gm.evaluate(() => canvas.scene.toCompendium());
    await play.advance(gm, DAYS(30));
    await settle();
    const copy = await gm.evaluate(
      async ([file, uuid]) => {
        const scene = await Scene.create((await Scene.fromImport({ ...file, active: false })).toObject());
        return scene.tokens.get(fromUuidSync(uuid).token.id).actor.uuid;
      },
      [file, bandits[1]],
    );
    await settle();
    await play.curse(gm);
    await play.advance(gm, DAYS(2));
    await settle();
    expect(await woundsOf(gm, copy)).toEqual(["light chest"]);
    await play.advance(gm, DAYS(1));
    await expect.poll(() => woundsOf(gm, copy)).toEqual([]);
  });

  expect(manifest.compatibility.minimum, "the build that the packs are stamped with").toBe("13.341");
});
