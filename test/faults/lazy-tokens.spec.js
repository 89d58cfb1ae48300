import { advance, DAY } from "../browser/support/play.js";
import { reload } from "../browser/support/table.js";
import { api, expect, foes, test } from "./support.js";

test("starting and joining build only the actors of tokens that have something due @both", async ({ join, settle }) => {
  const gm = await join("gm");
  const { bandits, boss } = await foes(gm);
  await api(gm, "inflict", bandits[0], { severity: "light" });
  await advance(gm, 30 * DAY);
  await api(gm, "inflict", bandits[1], { severity: "critical", location: "chest" });
  await api(gm, "inflict", boss, { severity: "light" });
  await settle();
  const scene = await gm.evaluate(
    async (uuids) => {
      const [healed, fallen, hurt] = uuids.map((uuid) => fromUuidSync(uuid).token.toObject());
      const unhurt = { actorId: healed.actorId, flags: healed.flags };
      const equipped = { ...unhurt, delta: { system: { coins: 3 }, items: [{ name: "Key", type: "gear" }] } };
      const tokens = Object.entries({ healed, fallen, hurt, unhurt, equipped }).map(([name, { _id, ...token }]) => ({
        ...token,
        name,
      }));
      return (await Scene.create({ name: "Last year", tokens })).uuid;
    },
    [...bandits.slice(0, 2), boss],
  );
  const built = (page) =>
    page.evaluate(
      (scene) => sandbox.builtActors.filter((uuid) => uuid.startsWith(scene)).map((uuid) => fromUuidSync(uuid).name),
      scene,
    );

  await reload(gm);
  const player = await join("player1");
  await advance(gm, 30 * DAY);
  await settle();
  expect(await built(gm)).toEqual(["hurt"]);
  expect(await built(player)).not.toContain("unhurt");
  const woundsOfHurt = (scene) => game.system.api.assess(fromUuidSync(scene).tokens.getName("hurt").actor).wounds;
  expect(await gm.evaluate(woundsOfHurt, scene)).toEqual([]);

  // A card in the chat's last page would build those whom it names.
  await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => null));
  await reload(gm);
  await settle();
  expect(await built(gm)).toEqual([]);
});
