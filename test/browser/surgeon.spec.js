import {
  advance,
  api,
  BRUNE,
  cardOf,
  DAY,
  itemOf,
  KONRAD,
  lastCard,
  openSheet,
  refusal,
  stored,
  TANCREDE,
  update,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { drawEveryTab, openCare } from "./support/screens.js";
import { expect, rig, test } from "./support/table.js";

const quantityOf = (page, uuid) => page.evaluate((uuid) => fromUuidSync(uuid).system.quantity, uuid);
const clock = (page) => page.evaluate(() => game.time.worldTime);

/** The surgeon is player2's, and the patient is not. */
async function seatPlayers(gm) {
  await gm.evaluate(
    async (owned) => {
      const players = game.users.filter(({ isGM }) => !isGM);
      for (const [uuid, seat] of owned)
        await fromUuidSync(uuid).update({
          ownership: Object.fromEntries(players.map(({ id }, at) => [id, at === seat ? 3 : 2])),
        });
    },
    [
      [KONRAD, 0],
      [TANCREDE, 1],
      [YSOLDE, 1],
    ],
  );
}

test("a player's surgeon operates on another's character, brews, and nurses with dressings", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  await seatPlayers(gm);
  const surgeon = await join("player2");
  const wound = await api(gm, "inflict", KONRAD, { severity: "critical", location: "leftLeg" });

  await (
    await openCare(await openSheet(surgeon, TANCREDE))
  )
    .getByRole("button", { name: "Surgery and remedies" })
    .click();
  const dialog = surgeon.locator(".blessures-surgeon");
  await expect(dialog.locator(".wound")).toContainText(/Setback[^]*Surgery \+3, and Patient’s wound −5/);
  await gm.evaluate(async (uuid) => {
    const combat = await Combat.implementation.create({ combatants: [{ actorId: fromUuidSync(uuid).id }] });
    await combat.startCombat();
  }, TANCREDE);
  await expect(dialog.locator(".wound")).toContainText("during a fight");
  expect(await refusal(surgeon, "operate", KONRAD, wound, { healer: TANCREDE })).toContain("during a fight");
  await gm.evaluate(async () => (await game.combats.contents[0].delete())?.id);
  await expect(dialog.locator(".wound")).toContainText("Setback");
  await rig(surgeon, [[19, 20]]);
  await dialog.getByRole("button", { name: "Operate" }).dblclick();
  await expect(lastCard(gm)).toContainText("Takes 1 hour.");
  expect((await stored(gm, KONRAD)).wounds[wound]).toMatchObject({ progress: 0.5, dyingAt: null });
  expect(await refusal(surgeon, "operate", KONRAD, wound, { healer: TANCREDE })).toContain("already been operated");

  const start = await clock(gm);
  await expect(surgeon.getByRole("button", { name: "Move the clock" })).toHaveCount(0);
  await gm.getByRole("button", { name: "Move the clock" }).click();
  await expect(gm.getByRole("button", { name: "Move the clock" })).toHaveCount(0);
  expect(await clock(gm)).toBe(start + 3600);

  await rig(surgeon, [
    [20, 20],
    [20, 20],
    [20, 20],
  ]);
  const antivenom = await itemOf(gm, TANCREDE, "Viper antivenom");
  const brewed = await api(surgeon, "brew", TANCREDE, await itemOf(gm, TANCREDE, "Viper venom"));
  await expect(cardOf(gm, brewed)).toContainText("Takes 4 hours.");
  expect(await quantityOf(gm, antivenom)).toBe(3);
  const second = await api(surgeon, "brew", TANCREDE, await itemOf(gm, TANCREDE, "Viper venom"));
  await expect(cardOf(gm, second)).toContainText("Earlier work takes 4 hours first.");
  await api(surgeon, "undo", brewed);
  await expect(cardOf(gm, second)).not.toContainText("Earlier work");
  await api(surgeon, "undo", second);
  expect(await quantityOf(gm, antivenom)).toBe(2);
  await gm.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => true),
    antivenom,
  );
  expect(await refusal(surgeon, "apply", brewed)).toContain("Viper antivenom");
  await dialog.locator("li", { hasText: "Viper venom" }).getByRole("button", { name: "Brew" }).click();
  await expect(lastCard(gm)).toContainText("One dose is ready (Viper antivenom)");
  await settle();
  expect(await quantityOf(gm, await itemOf(gm, TANCREDE, "Viper antivenom"))).toBe(1);

  const rules = await api(gm, "ruleset");
  await api(gm, "useRuleset", { ...rules, surgery: { ...rules.surgery, rolledCare: true } });
  const bandages = await itemOf(gm, TANCREDE, "Bandages");
  await api(gm, "inflict", BRUNE, { severity: "light", location: "leftLeg" });
  await rig(surgeon, [[1, 20]]);
  await expect(cardOf(gm, await api(surgeon, "firstAid", BRUNE, { healer: TANCREDE }))).toContainText("does no good");
  expect(await quantityOf(gm, bandages)).toBe(5);

  await rig(gm, [
    [1, 20],
    [20, 20],
    [20, 20],
    [20, 20],
  ]);
  await api(gm, "rest", [KONRAD], { days: 30, care: true, carer: TANCREDE });
  expect(await woundsOf(gm, KONRAD)).toEqual([]);
  expect(await quantityOf(gm, bandages), "one failed day, and the three that were needed").toBe(1);
});

test("a secret is nowhere on a player's page until it is examined, and is hidden again by the undo", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  await seatPlayers(gm);
  const player = await join("player1");
  const ailment = await gm.evaluate(async (healer) => {
    const system = { secret: true, threshold: 30, severity: "grave", ceiling: "critical", worsenHours: 24 };
    const item = await Item.create({ type: "ailment", name: "Greyscale", system });
    const change = { key: "system.bonuses.all", value: "-1" };
    const changes =
      game.release.generation < 14
        ? { changes: [{ ...change, mode: 2 }] }
        : { system: { changes: [{ ...change, type: "add" }] } };
    await item.createEmbeddedDocuments("ActiveEffect", [{ name: "Stoneskin", ...changes }]);
    await Item.create(item.toObject(), { parent: fromUuidSync(healer) });
    return item.uuid;
  }, YSOLDE);
  await update(gm, KONRAD, { "system.gmNotes": "<p>Heir to the throne</p>" });
  const sheet = await openSheet(player, KONRAD);

  /** The markup with its tooltips, every stored sentence, the effects, and all that can be copied as text. */
  async function everything() {
    await settle();
    await drawEveryTab(sheet);
    return player.evaluate((uuid) => {
      const actor = fromUuidSync(uuid);
      const texts = [actor, ...game.messages.filter(({ visible }) => visible)].map((one) =>
        game.system.api.toText(one),
      );
      const stored = [game.messages.map(({ content }) => content), actor.effects.map(({ name }) => name)];
      return [document.documentElement.outerHTML, texts, stored, JSON.stringify(game.system.api.assess(actor))].join();
    }, KONRAD);
  }
  const TELLING =
    /.{0,80}(Greyscale|Stoneskin|Hexmark|Heir to the throne|Diseased|Cursed|Disease or poison|Needs a ritual|>Ritual<).{0,40}/;
  const leak = async () => TELLING.exec(await everything())?.[0];

  const water = await gm.evaluate(async (uuid) => {
    const system = { threshold: 30, wounds: false, poison: fromUuidSync(uuid).system.exposure };
    return (await Item.create({ type: "hazard", name: "Stagnant water", system })).uuid;
  }, ailment);
  await api(player, "answer", KONRAD, await api(gm, "hazard", [KONRAD], water));
  await api(gm, "expose", KONRAD, ailment);
  await api(gm, "expose", BRUNE, ailment);
  const curse = await api(gm, "inflict", KONRAD, {
    severity: "light",
    location: "head",
    origin: "cursed",
    name: "Hexmark",
    needsRitual: true,
    secret: true,
  });
  await api(gm, "roll", KONRAD, { action: "perception" });
  await api(player, "roll", KONRAD, { action: "perception" });
  await advance(gm, DAY);
  await expect(sheet).toContainText("Its cause is unknown");
  await api(gm, "examine", KONRAD, curse, { healer: TANCREDE });
  expect(await leak()).toBeUndefined();
  const whole = await openSheet(gm, KONRAD);
  await drawEveryTab(whole);
  await expect(whole).toContainText(/Greyscale[^]*Secret: players see neither[^]*Heir to the throne/);
  await gm.getByRole("button", { name: "Record the ritual" }).click();
  await expect(lastCard(gm)).toContainText("This names a secret");

  const examination = await api(gm, "examine", KONRAD, curse, { healer: YSOLDE });
  await expect(cardOf(player, examination)).toContainText(/Greyscale[^]*Hexmark/);
  await expect(sheet).toContainText(/Greyscale[^]*Stoneskin/);
  await api(gm, "roll", KONRAD, { action: "resist" });
  await api(gm, "rest", [KONRAD], { days: 1 });
  await api(gm, "undo", examination);
  expect(await leak()).toBeUndefined();

  await gm.locator(`[data-wound-id="${curse}"]`).getByRole("button", { name: "Reveal to the players" }).click();
  await expect(sheet).toContainText("Hexmark");
  await expect(sheet).not.toContainText("Greyscale");
});
