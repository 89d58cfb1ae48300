import {
  api,
  BRUNE,
  expect,
  failParry,
  foes,
  iconsOf,
  inflict,
  KONRAD,
  lastMessage,
  TANCREDE,
  test,
  update,
  woundsOf,
  YSOLDE,
} from "./support.js";

test("tokens, icons and 3D dice @both", async ({ join, settle }) => {
  const gm = await join("gm");
  const { bandits } = await foes(gm);
  const base = "Actor.npcBandit0000000";

  await test.step("wounding the third of three copies, from another scene, changes only that one", async () => {
    await gm.evaluate(async () => (await (await Scene.create({ name: "Elsewhere" })).view()).id);
    await inflict(gm, bandits[2], "light");
    expect(await Promise.all([base, ...bandits].map((uuid) => iconsOf(gm, uuid)))).toEqual([[], [], [], ["wounded"]]);
    expect(await Promise.all([base, ...bandits].map((uuid) => woundsOf(gm, uuid)))).toEqual([
      [],
      [],
      [],
      ["light chest"],
    ]);
  });

  await test.step("a copy's icons follow a wound that it inherits", async () => {
    await inflict(gm, base, "grave");
    await settle();
    expect(await Promise.all(bandits.map((uuid) => iconsOf(gm, uuid)))).toEqual([
      ["defeated"],
      ["defeated"],
      ["defeated"],
    ]);
    await api(gm, "undo", await lastMessage(gm));
    await settle();
    expect(await Promise.all(bandits.map((uuid) => iconsOf(gm, uuid)))).toEqual([[], [], ["wounded"]]);
  });

  await test.step("linking a wounded copy does not hand its card to the base actor", async () => {
    await inflict(gm, bandits[0], "light");
    await update(gm, bandits[0].replace(/\.Actor.*/, ""), { actorLink: true });
    await api(gm, "apply", await lastMessage(gm));
    expect(await woundsOf(gm, base)).toEqual([]);
  });

  await test.step("two wounds share an icon, and one set by hand survives them", async () => {
    const heal = (id) => api(gm, "heal", KONRAD, id, { healer: TANCREDE });
    await gm.evaluate(
      (uuid) =>
        fromUuidSync(uuid)
          .toggleStatusEffect("stunned")
          .then(() => null),
      KONRAD,
    );
    const magical = (location) => inflict(gm, KONRAD, "light", location, { origin: "magical" });
    const [first, second] = await Promise.all([magical("chest"), magical("abdomen")]);
    const hurt = ["light", "magicalWound", "stunned"];
    expect(await iconsOf(gm, KONRAD)).toEqual(hurt);
    await heal(first);
    expect(await iconsOf(gm, KONRAD)).toEqual(hurt);
    await heal(second);
    expect(await iconsOf(gm, KONRAD)).toEqual(["stunned"]);
    await magical("head");
    expect(await iconsOf(gm, KONRAD)).toEqual(hurt);
    await api(gm, "undo", await lastMessage(gm));
    expect(await iconsOf(gm, KONRAD)).toEqual(["stunned"]);
  });

  await test.step("a wound waits for 3D dice to land", async () => {
    await gm.evaluate(() => {
      // Like the module, it only waits for a message that its own listener, which comes after ours, has seen.
      const animating = new Set();
      Hooks.once("createChatMessage", ({ id }) => animating.add(id));
      const waitFor3DAnimationByMessageID = async (id) =>
        animating.has(id) && new Promise((resolve) => (globalThis.land = resolve));
      game.dice3d = { waitFor3DAnimationByMessageID };
    });
    const rolled = failParry(gm, BRUNE);
    await gm.waitForFunction(() => globalThis.land);
    await settle();
    expect(await woundsOf(gm, BRUNE)).toEqual([]);
    await gm.evaluate(() => land());
    await rolled;
    expect(await woundsOf(gm, BRUNE)).toEqual(["grave chest"]);
  });

  await test.step("and lands once if they finish at once, fail, or never report", async () => {
    for (const outcome of ["done", "failed", "silent"]) {
      await gm.evaluate((outcome) => {
        game.dice3d.waitFor3DAnimationByMessageID = () =>
          new Promise((resolve, reject) => ({ done: resolve, failed: reject })[outcome]?.(new Error(outcome)));
      }, outcome);
      const id = await failParry(gm, YSOLDE);
      expect(await woundsOf(gm, YSOLDE), outcome).toEqual(["grave chest"]);
      await api(gm, "undo", id);
    }
  });
});
