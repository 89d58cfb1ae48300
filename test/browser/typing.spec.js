/** Typed play: `/act` does what the sheet does, and names no more than its author can see. */
import {
  api,
  BRUNE,
  foes,
  KONRAD,
  lastCard,
  messageCount,
  stored,
  typeInChat,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { d20, expect, rig, test } from "./support/table.js";

const [BANDIT, BOSS] = ["Actor.npcBandit0000000", "Actor.npcBoss000000000"];

/** Types a line, with its dice. It gives what the user was told, and must leave no question open. */
const typist =
  (settle) =>
  async (page, line, ...faces) => {
    await settle();
    await page.evaluate(() => document.querySelector("#notifications").replaceChildren());
    await rig(page, d20(...faces));
    await typeInChat(page, line);
    await settle();
    expect(await page.locator(".blessures-dialog, dialog").count(), line).toBe(0);
    return (await page.locator("#notifications .notification").allTextContents()).join(" ").trim();
  };

const lastAct = (page) =>
  page.evaluate(() => game.messages.contents.findLast(({ type }) => type === "action").toObject().system);
const statuses = (page, uuid) => page.evaluate((uuid) => [...fromUuidSync(uuid).statuses], uuid);
const against = async (page) => (await lastAct(page)).verdicts.map((verdict) => verdict.against);

test("a whole fight is played with no map and no click @both", async ({ join, settle }) => {
  const gm = await join("gm");
  await gm.evaluate(() => Scene.deleteDocuments(game.scenes.map(({ id }) => id)).then(Boolean));
  const [konrad, ysolde] = [await join("player1", { lang: "fr" }), await join("player2")];
  const type = typist(settle);
  const does = async (page, line, ...faces) => expect(await type(page, line, ...faces), line).toBe("");
  const turn = () => gm.evaluate(() => game.combat.combatant.name);

  expect(await type(gm, "/act attack Konrad")).toContain("start with a name");
  await does(gm, "/act Konrad, Ysolde, the bandit and the captain join the fight");
  await does(konrad, "/agir initiative", 20);
  await does(gm, "/act initiative", 12, 6, 1);
  expect(await turn()).toBe("Konrad");

  const before = await messageCount(gm);
  expect(await type(konrad, "/agir attaque")).toMatch(/le choix entre Bandit et Bandit captain/);
  expect(await type(konrad, "/agir attaque le bnadit")).toMatch(/le bnadit.*Vous pouvez nommer Bandit et/);
  expect(await type(konrad, "/agir Konrad et Ysolde attaquent le bandit")).toContain("Vous ne contrôlez pas Ysolde");
  expect(await type(konrad, "/agir aide Konrad")).not.toBe("");
  expect(await type(ysolde, "/act next")).toContain("not your turn");
  expect(await messageCount(gm)).toBe(before);

  await does(konrad, "/agir je renverse le BANDIT avec mon epee : à terre !", 15);
  expect(await lastAct(gm)).toMatchObject({ manoeuvre: "trip", subject: "Sword", words: "à terre !" });
  expect(await statuses(gm, BANDIT)).toContain("prone");
  await does(konrad, "/agir fin du tour");
  expect(await turn()).toBe("Ysolde");
  await does(ysolde, "/act I help Konrad");
  expect(await statuses(gm, KONRAD)).toContain("helped");
  await does(ysolde, "/act end turn");

  await does(gm, "/act Bandit stands up");
  expect(await statuses(gm, BANDIT)).not.toContain("prone");
  expect(await type(gm, "/act Bandit attacks")).toContain("Konrad and Ysolde");
  await does(gm, "/act Bandit attacks Konrad");
  await does(gm, "/act captain attacks Konrad in the left leg");
  // The first defence passes over the later attack, and the second answers the one that is left.
  await does(konrad, "/agir pare contre le bandit avec ma dague", 20);
  expect(await lastAct(gm)).toMatchObject({ subject: "Dagger", verdicts: [{ threshold: 11, success: true }] });
  await does(konrad, "/rand20 parade contre son épée", 1);
  expect(await lastAct(gm)).toMatchObject({ words: "contre son épée", answers: expect.stringMatching(/./) });
  await does(gm, "/act Konrad blessure légère au bras gauche");
  expect(await woundsOf(gm, KONRAD)).toContain("light leftArm");

  await does(ysolde, "/act cast trait de feu at the captain", 15);
  expect(await lastAct(gm)).toMatchObject({ action: "cast", subject: "Fire bolt", verdicts: [{ against: BOSS }] });
  await does(gm, "/act captain hp 9");
  await does(gm, "/act le captain perd 5 PV");
  expect(await gm.evaluate((uuid) => fromUuidSync(uuid).system.hp.value, BOSS), "9 sets them, as on the sheet").toBe(4);
  await does(gm, "/act captain hp -99");
  expect(await statuses(gm, BOSS)).toContain("defeated");
  await does(konrad, "/agir désarme", 20);
  expect(await against(gm), "the only foe who stands").toEqual([BANDIT]);
  expect(await type(gm, "/act Bandit picks up his sword")).toContain("Bandit equips: Sword");
  await does(konrad, "/agir maîtrise", 20);
  expect(await statuses(gm, BANDIT)).toContain("defeated");
  await does(gm, "/act end the fight");
  expect(await gm.evaluate(() => game.combats.size)).toBe(0);

  await does(ysolde, "/act heal Konrad’s left arm: hold still");
  expect(await woundsOf(gm, KONRAD)).not.toContain("light leftArm");
  await expect(gm.locator(".chat-log .message").last()).toContainText(/Ysolde.*hold still/s);
  await update(gm, KONRAD, { "system.coins": 10 });
  expect(await type(konrad, "/agir donne des pièces à Ysolde")).toContain("combien sur 10");
  const { coins } = await stored(gm, YSOLDE);
  await does(konrad, "/agir donne 4 pièces à Ysolde");
  expect((await stored(gm, YSOLDE)).coins).toBe(coins + 4);
  expect(await type(konrad, "/agir paie 2 pièces")).toMatch(/pièces\s:\s4/);
  expect(await type(konrad, "/agir paie 5 pièces")).not.toMatch(/pièces\s:/);
  expect((await stored(gm, KONRAD)).coins).toBe(4);
  await does(konrad, "/agir repos 2 jours");
  await expect(gm.locator(".chat-log .message").last()).toContainText(/Konrad.*2 days/s);
});

test("a line sets what the sheet's switches set, for those who may", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1", { lang: "fr" })];
  const type = typist(settle);
  const does = async (page, line, ...faces) => expect(await type(page, line, ...faces), line).toBe("");

  await does(gm, "/act Konrad and Ysolde are asleep");
  await does(gm, "/act Konrad wakes up");
  await does(player, "/agir Konrad réveille « Ysolde »");
  await does(player, "/agir Konrad se met à couvert");
  expect([await statuses(gm, KONRAD), await statuses(gm, YSOLDE)]).toEqual([["covered"], []]);
  await does(player, "/agir annule");
  expect(await statuses(gm, KONRAD)).toEqual([]);

  const before = await messageCount(gm);
  for (const line of ["Konrad est mort", "Konrad pv -1", "Konrad rituel", "Ysolde est à terre", "Konrad améliore tout"])
    expect(await type(player, `/agir ${line}`), line).not.toBe("");
  expect(await messageCount(gm)).toBe(before);

  await does(gm, "/act Bandit 1 is defeated");
  expect(await statuses(gm, (await foes(gm)).bandits[0])).toContain("defeated");
  await does(gm, "/act Konrad wound light head");
  await does(gm, "/act Konrad wound light left leg");
  expect(await type(gm, "/act Konrad closes the wound")).toMatch(/head.*left leg|left leg.*head/);
  await does(gm, "/act Konrad closes the wound to his head");
  expect(await woundsOf(gm, KONRAD)).toEqual(["light leftLeg"]);
  await does(gm, "/act Ysolde looks after Konrad");
  expect((await stored(gm, KONRAD)).regimen).toMatchObject({ mode: "care", carer: YSOLDE });
  await does(gm, "/act Konrad is away");
  await does(gm, "/act Konrad is resting");
  await does(player, "/agir Konrad est actif");
  expect((await stored(gm, KONRAD)).regimen.mode).toBe("active");

  await api(gm, "inflict", KONRAD, {
    severity: "grave",
    location: "head",
    origin: "cursed",
    secret: true,
    needsRitual: true,
  });
  const curse = async () => Object.values((await stored(gm, KONRAD)).wounds).find(({ origin }) => origin === "cursed");
  expect(await curse()).toMatchObject({ needsRitual: true, revealed: false });
  await does(gm, "/act Konrad ritual");
  await does(gm, "/act Konrad reveal");
  expect(await curse()).toMatchObject({ needsRitual: false, revealed: true });
  await does(gm, "/act Tancrede brews a remedy for marsh fever", 20);
  expect((await lastAct(gm)).orders).toMatchObject([{ order: { type: "brew", success: true } }]);

  const { will } = (await stored(gm, KONRAD)).ratings;
  await update(gm, KONRAD, { "system.experience": 50 });
  await does(player, "/agir Konrad améliore sa volonté");
  expect((await stored(gm, KONRAD)).ratings.will).toBe(will + 1);
});

test("a name tells nothing that the map hides, in either game and from a journal", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const type = typist(settle);
  const { bandits, boss } = await foes(gm);
  await type(gm, "/act the bandits, the captain, Konrad and Ysolde join the fight");
  await gm.evaluate(
    async ([hidden, disguised]) => {
      await fromUuidSync(hidden).token.update({ hidden: true, name: "Assassin" });
      await fromUuidSync(disguised).token.update({ name: "Beggar" });
    },
    [bandits[2], boss],
  );

  const unknown = await type(player, "/act attack Nobody");
  expect(unknown).toMatch(/Bandit.*1.*Bandit.*2.*Beggar/);
  expect(unknown).not.toMatch(/Assassin|captain/);
  for (const name of ["Assassin", "Captain"])
    expect(await type(player, `/act attack ${name}`)).toBe(unknown.replace("Nobody", name));
  expect(await type(player, "/act Assassin attacks")).toBe(
    (await type(player, "/act Nobody attacks")).replace("Nobody", "Assassin"),
  );
  expect(await type(player, "/act attack the bandit")).toMatch(/“bandit” fits Bandit.*1.* and Bandit.*2/);
  await type(player, "/act attack bandit 2 with the left hand +1", 10);
  expect(await against(gm)).toEqual([bandits[1]]);
  expect((await lastAct(gm)).modifiers.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["offHand", "bonus"]));
  await type(player, "/act Brune shoots at the beggar", 10);
  expect(await lastAct(gm)).toMatchObject({ source: BRUNE, subject: "Hunting bow" });

  // The GM knows a true name, and acts for whoever is selected.
  await type(gm, "/act the captain guards");
  expect(await statuses(gm, boss)).toContain("guarding");
  await gm.evaluate(
    (uuids) => {
      for (const uuid of uuids) fromUuidSync(uuid).token.object.control({ releaseOthers: false });
    },
    bandits.slice(0, 2),
  );
  await type(gm, "/act attack Konrad");
  expect((await lastAct(gm)).gangs).toMatchObject([{ target: KONRAD }]);

  await api(gm, "useRuleset", "2d5");
  await gm.evaluate(async () => {
    const rules = game.system.api.ruleset();
    const ratings = [...rules.ratings, { id: "nerve", name: "Sang-froid", hidden: false }];
    await game.system.api.useRuleset({ ...rules, ratings });
    await ChatMessage.create({
      content: "<p>[[/jet de sang-froid]] [[/agir frappe le mendiant]]{Miss} [[/act guard]]</p>",
    });
  });
  expect(await type(player, "/rand20 dodge")).toContain("Type /act instead");
  expect(await type(player, "/act +2")).toContain("under a rating");
  await type(player, "/act SANG FROID");
  await expect(lastCard(gm)).toContainText("Sang-froid");
  await expect(player.locator(".chat-log .blessures-link")).toHaveText(["Sang-froid", "Miss", "guard"]);
  await player.getByRole("button", { name: "guard", exact: true }).click();
  await settle();
  expect(await statuses(gm, KONRAD)).toContain("guarding");
});
