/** Where two features meet, and each was right by itself. */
import { vary } from "../browser/support/editor.js";
import { action, openInfirmary } from "../browser/support/screens.js";
import {
  advance,
  api,
  BRUNE,
  cardOf,
  d20,
  DAY,
  expect,
  expectIcons,
  foes,
  iconsOf,
  inflict,
  KONRAD,
  patientOf,
  refusal,
  reload,
  rig,
  startFight,
  TANCREDE,
  test,
  update,
  woundsOf,
  YSOLDE,
} from "./support.js";

/** An effect such as a GM makes by hand. Only v14 has phases. */
const affect = (page, uuid, key, value, phase = "initial") =>
  page.evaluate(
    async ([uuid, key, value, phase]) => {
      const data =
        game.release.generation > 13
          ? { system: { changes: [{ key, value, type: "add", phase }] } }
          : { changes: [{ key, value: String(value), mode: 2 }] };
      await fromUuidSync(uuid).createEmbeddedDocuments("ActiveEffect", [{ name: "Charm", ...data }]);
    },
    [uuid, key, value, phase],
  );

test("a player's roll counts an effect's weakness, a friend's help, and a foe who has no token", async ({ join }) => {
  const [gm, player, surgeon] = [await join("gm"), await join("player1"), await join("player2")];
  const { boss } = await foes(gm);

  // 10 + 8 beats 14 by 4 on a bare head, and the weakness adds 3.
  await affect(gm, boss, "system.bonuses.weakTo_slashing", 1);
  await rig(player, d20(10, 1));
  await api(player, "roll", KONRAD, { action: "attack", target: boss });
  expect(await woundsOf(gm, boss)).toEqual(["grave head"]);

  const { will } = (await patientOf(gm, YSOLDE)).ratings;
  await affect(gm, YSOLDE, "system.ratings.will", 2, "final");
  expect((await patientOf(gm, YSOLDE)).ratings.will, "an effect leaves the rating itself alone").toBe(will);

  await vary(gm, { "surgery.rolledCare": true });
  const wound = await inflict(gm, YSOLDE, "light", "leftLeg");
  await api(player, "help", KONRAD, TANCREDE);
  await rig(surgeon, d20(20));
  await api(surgeon, "firstAid", YSOLDE, { healer: TANCREDE });
  expect((await patientOf(gm, YSOLDE)).wounds[wound].tended).toBe(true);

  const wolf = await gm.evaluate(async () => (await Actor.create({ name: "Wolf", type: "npc" })).uuid);
  await startFight(gm, [BRUNE, wolf]);
  await rig(player, d20(20));
  expect(await refusal(player, "roll", BRUNE, { manoeuvre: "flee" })).toBe("no refusal");
});

test("a hold that has ended leaves no holder behind, and a blind roll uses its help up", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const [bandit] = (await foes(gm)).bandits;
  await api(gm, "roll", bandit, { manoeuvre: "hold", target: KONRAD });
  await rig(player, d20(1));
  await api(player, "roll", KONRAD, { action: "dodge" });
  await api(gm, "setState", bandit, "defeated");
  await expectIcons(gm, KONRAD, []);
  expect(await refusal(gm, "setCondition", KONRAD, "held", { active: false })).not.toBe("no refusal");
  await api(gm, "setCondition", KONRAD, "held");
  await settle();
  expect(await iconsOf(gm, KONRAD), "a net does not fall with the bandit").toEqual(["held"]);

  await api(gm, "help", YSOLDE, BRUNE);
  const question = await api(gm, "ask", [BRUNE], { action: "perception", secret: "results" });
  await api(player, "answer", BRUNE, question);
  await settle();
  expect(await iconsOf(gm, BRUNE)).toEqual([]);
  await expect(cardOf(gm, question).locator("[data-do='apply']")).toHaveCount(0);
});

test("time follows a token's own hit points, and forgets a date that the clock left long ago", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  // The GM sets the campaign's date, a year earlier, while nobody is hurt.
  await advance(gm, -365 * DAY);
  await settle();
  await advance(gm, 6);
  await inflict(gm, KONRAD, "light", "leftArm");
  await advance(gm, -6);
  await settle();
  await action(await openInfirmary(gm), "restart").click();
  await settle();
  expect(await woundsOf(gm, KONRAD), "six seconds heal nothing").toEqual(["light leftArm"]);

  // These two wounds would defeat the bandit that it was made from, who would then heal no further.
  const [bandit] = (await foes(gm)).bandits;
  await update(gm, "Actor.npcBandit0000000", { system: { mode: "hitPoints", hitPoints: 4 } });
  await update(gm, bandit, { system: { hitPoints: 40 } });
  for (const part of ["leftArm", "leftLeg"]) await inflict(gm, bandit, "light", part);
  await advance(gm, 3600);
  await settle();
  const far = await gm.evaluate(async (uuid) => {
    const scene = await Scene.create({ name: "Elsewhere", tokens: [fromUuidSync(uuid).token.toObject()] });
    return scene.tokens.contents[0].actor.uuid;
  }, bandit);
  await reload(gm);
  await advance(gm, 30 * DAY);
  await settle();
  expect(await woundsOf(gm, far)).toEqual([]);
});
