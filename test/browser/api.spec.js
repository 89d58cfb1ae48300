import {
  api,
  cardOf,
  expectIcons,
  exportWorld,
  foes,
  itemOf,
  KONRAD,
  refusal,
  woundsOf,
  YSOLDE,
  unfold,
} from "./support/play.js";
import { expect, rig, test } from "./support/table.js";

test("inflict, malus, assess and undo agree with the rules' examples", async ({ join }) => {
  const gm = await join("gm");
  // The examples carry no load, and these wounds would leave Konrad's gear too heavy for him.
  await gm.evaluate(async (uuid) => {
    await Promise.all(fromUuidSync(uuid).items.map((item) => item.delete()));
  }, KONRAD);
  const id = await api(gm, "inflict", KONRAD, { severity: "light", location: "leftLeg" });
  await api(gm, "inflict", KONRAD, { margin: 7, location: "rightArm", damageType: "slashing", origin: "magical" });

  expect(await api(gm, "assess", KONRAD)).toEqual({
    wounds: [
      { id, severity: "light", location: "leftLeg", origin: "physical" },
      { id: expect.any(String), severity: "grave", location: "rightArm", origin: "magical" },
    ],
    out: false,
    coma: false,
    canStand: true,
    canCast: true,
    loss: { walk: 20, run: 30, sprint: 40, jump: 30, load: 80 },
  });
  expect(await api(gm, "malus", KONRAD, "attack")).toBe(-3);
  expect(await api(gm, "malus", KONRAD, "attack", { hand: "off" })).toBe(-1);
  expect(await api(gm, "malus", KONRAD, "mental")).toBe(0);
  await expectIcons(gm, KONRAD, ["grave", "limping", "magicalWound"]);

  await gm.evaluate(() => game.system.api.undo(game.messages.contents.at(-1)));
  expect(await woundsOf(gm, KONRAD)).toEqual(["light leftLeg"]);
  await expectIcons(gm, KONRAD, ["light", "limping"]);
});

test("one blow is one card, one actor update and one batch of icons @both", async ({ join, settle }) => {
  const gm = await join("gm");
  await settle();
  await rig(gm, [
    [1, 20],
    [15, 20],
  ]);
  await gm.evaluate(() => sandbox.resetWrites());
  const id = await api(gm, "roll", KONRAD, { action: "parry", threshold: 16 });
  await settle();

  const writes = await gm.evaluate(() => sandbox.writes.map(({ action, documentName }) => `${action} ${documentName}`));
  expect(writes).toEqual(["create ChatMessage", "update Actor", "create ActiveEffect"]);
  expect(await gm.evaluate((id) => JSON.stringify(game.messages.get(id).toObject()).length, id)).toBeLessThan(3000);
});

test("a bad argument rejects with its cause, in the caller's language, and changes nothing", async ({
  join,
  settle,
}) => {
  await join("gm");
  const player = await join("player1", { lang: "fr" });
  await settle();
  const before = await exportWorld(player);
  const cases = [
    [["roll", KONRAD, { action: "parry", threshold: "" }], /^Seuil.*nombre entier/],
    [["roll", KONRAD, { action: "parry", threshold: 1e9 }], /^Seuil.*1000000000/],
    [["roll", KONRAD, { action: "parry", bonus: "abc" }], /^Bonus.*abc/],
    [["roll", KONRAD, { action: "parry", bonus: NaN }], /^Bonus.*NaN/],
    [["roll", KONRAD, { action: "parry", bonus: 1.5 }], /^Bonus/],
    [["roll", KONRAD, { action: "dance" }], /^Action.*dance.*inconnue/],
    [["roll", KONRAD], /^Action/],
    [["roll", KONRAD, { action: "parry", hand: "third" }], /^Main.*third/],
    [["roll", KONRAD, { action: "attack", target: "Actor.nobody" }], /personnage ou un PNJ/],
    [["roll", KONRAD, { action: "attack", target: KONRAD }], /propre jet/],
    [["roll", KONRAD, { action: "parry", override: true }], /Seul le MJ/],
    [["roll", YSOLDE, { action: "parry" }], /ne contrôlez pas Ysolde/],
    [["roll", null, { action: "parry" }], /personnage ou un PNJ/],
    [["inflict", KONRAD, {}], /gravité.*marge/],
    [["inflict", KONRAD, { severity: "awful" }], /^Gravité.*awful/],
    [["inflict", KONRAD, { margin: -1 }], /^Marge/],
    [["inflict", KONRAD, { severity: "light", location: "tail" }], /^Localisation.*tail/],
    [["inflict", YSOLDE, { severity: "light" }], /ne contrôlez pas Ysolde/],
    [["heal", KONRAD, "missing", { healer: KONRAD }], /pas de blessure/],
    [["heal", KONRAD, "missing", { healer: YSOLDE }], /ne contrôlez pas Ysolde/],
    [["cast", KONRAD, await itemOf(player, KONRAD, "Sword")], /Il faut un sort/],
    [["rest", [KONRAD], { days: 1 }], /Seul le MJ/],
    [["useRuleset", "2d5"], /Seul le MJ/],
    [["undo", "nothing"], /pas une carte/],
    [["malus", KONRAD, "dance"], /^Action/],
    [["assess", {}], /personnage ou un PNJ/],
  ];
  for (const [call, cause] of cases) expect(await refusal(player, ...call), JSON.stringify(call)).toMatch(cause);
  await settle();
  expect(await exportWorld(player)).toEqual(before);
});

test("a rest refuses a number of days that makes no sense", async ({ join }) => {
  const gm = await join("gm");
  for (const days of [0, -1, "", " ", "abc", 1e9, Infinity, null, undefined]) {
    expect(await refusal(gm, "rest", [KONRAD], { days })).toMatch(/^Days: a number from 0.01 to 36,500/);
  }
  expect(await gm.evaluate(() => game.time.worldTime)).toBe(0);
});

test("the GM corrects severity, location and damage type on the card, and severs a limb", async ({ join }) => {
  const gm = await join("gm");
  await rig(gm, [
    [1, 20],
    [1, 20],
  ]);
  const card = cardOf(gm, await api(gm, "roll", KONRAD, { action: "parry", threshold: 20 }));
  await expectIcons(gm, KONRAD, ["critical", "out", "coma"]);

  await unfold(card);
  await card.getByLabel("Location").selectOption("leftLeg");
  await expectIcons(gm, KONRAD, ["critical", "out", "dying", "cannotStand"]);
  await card.getByLabel("The limb is severed").check();
  await expect(card).toContainText("Left leg: severed.");
  await card.getByLabel("Damage type").selectOption("piercing");
  await expect(card).toContainText("useless until wholly healed");
  await expect(card.getByLabel("The limb is severed")).toHaveCount(0);
  await card.getByLabel("Severity").selectOption("light");
  await expectIcons(gm, KONRAD, ["light", "limping"]);
  expect(await woundsOf(gm, KONRAD)).toEqual(["light leftLeg"]);
  expect(
    await gm.evaluate((uuid) => Object.values(fromUuidSync(uuid).system.marks).filter((mark) => !mark.removed), KONRAD),
  ).toEqual([]);
});

test("with the setting on, a wound waits for the GM", async ({ join, settle }) => {
  const gm = await join("gm");
  const player = await join("player1");
  await gm.evaluate(() => game.settings.set("blessures", "confirm", true));
  await settle();
  await rig(player, [
    [1, 20],
    [5, 20],
  ]);
  const id = await api(player, "roll", KONRAD, { action: "parry", threshold: 16 });
  await settle();
  await expect(cardOf(player, id)).toContainText("Waiting for the GM’s approval");
  await expect(cardOf(player, id).getByRole("button", { name: "Apply" })).toHaveCount(0);
  expect(await woundsOf(player, KONRAD)).toEqual([]);

  await cardOf(gm, id).getByRole("button", { name: "Apply" }).click();
  await expectIcons(player, KONRAD, ["grave"]);
});

test("a module can veto or follow a wound, whichever way it comes", async ({ join, settle }) => {
  const gm = await join("gm");
  const player = await join("player2");
  const { bandits } = await foes(gm);
  await player.evaluate(() => {
    globalThis.heard = [];
    for (const hook of ["wound", "heal"])
      Hooks.on(`blessures.${hook}`, (actor, { origin }) => heard.push(`${hook} ${actor.name} ${origin}`));
    Hooks.on("blessures.undo", (actor, ids) => heard.push(`undo ${actor.name} ${ids.length}`));
  });
  await gm.evaluate(() => Hooks.on("blessures.preWound", (_actor, { location }) => location !== "head"));

  expect(await refusal(gm, "inflict", KONRAD, { severity: "grave", location: "head" })).toMatch(/module prevented/);
  await api(gm, "inflict", bandits[0], { severity: "light", location: "chest" });
  await gm.evaluate(() => game.system.api.undo(game.messages.contents.at(-1)));
  const light = await itemOf(player, YSOLDE, "Light");
  await api(player, "cast", YSOLDE, light);
  await api(player, "cast", YSOLDE, light);
  await api(gm, "inflict", KONRAD, { severity: "light", location: "chest" });
  await rig(gm, [[1, 20]]);
  await api(gm, "rest", [KONRAD, YSOLDE], { days: 3 });
  await settle();

  expect(await player.evaluate(() => heard)).toEqual([
    "wound Bandit physical",
    "undo Bandit 1",
    "wound Ysolde exhaustion",
    "wound Konrad physical",
    "wound Konrad disease",
    "heal Ysolde exhaustion",
  ]);
});

test("what users type stays text on a card, in a report and in a notification", async ({ join }) => {
  const gm = await join("gm");
  const name = `<img src=x onerror="globalThis.hacked=1"> {name} $&`;
  await gm.evaluate(([uuid, name]) => fromUuidSync(uuid).update({ name }), [KONRAD, name]);
  await api(gm, "inflict", KONRAD, { severity: "critical", location: "chest", name });
  await api(gm, "rest", [KONRAD], { days: 1, care: true });
  await gm.evaluate(async (uuid) => game.system.api.clickItem(uuid), "<img src=x>");

  await expect(gm.locator(".chat-log .card-name")).toHaveText(name);
  await expect(gm.locator(".chat-log .card-news").last()).toContainText(
    `${name} (critical wound to the chest): now grave.`,
  );
  await expect(gm.locator('img[src="x"]')).toHaveCount(0);
});
