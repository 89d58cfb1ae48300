/** The days between two fights. Only the fights themselves are set up through the API: the rest is clicked. */
import * as play from "./support/play.js";
import { action, closeWindows, dialogOf, fromBar, openCare, openInfirmary, showTab } from "./support/screens.js";
import { expect, rig, test } from "./support/table.js";

const { api, lastCard, openSheet, stored, woundsOf, BRUNE, DAY, KONRAD, TANCREDE, YSOLDE } = play;

const press = (root, name) => root.getByRole("button", { name, exact: true }).click();
const rowOf = (root, uuid) => root.locator(`li[data-uuid="${uuid}"]`);

function startFight(gm, uuids) {
  return gm.evaluate(async (uuids) => {
    const combat = await Combat.implementation.create({ scene: canvas.scene.id, active: true });
    const tokens = uuids.map((uuid) => fromUuidSync(uuid).getActiveTokens()[0].document);
    const combatants = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: canvas.scene.id, actorId }));
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  }, uuids);
}

test("a GM and two players live the days between two fights, and nothing goes on paper", async ({ join, settle }) => {
  test.slow();
  const [gm, fighter, healers] = [await join("gm"), await join("player1"), await join("player2")];
  const { bandits, boss } = await play.foes(gm);
  const [beaten, turncoat] = bandits;
  const scene = (title, steps) =>
    test.step(title, async () => {
      await steps();
      await settle();
      await Promise.all([gm, fighter, healers].map(closeWindows));
    });

  await scene("the first fight ends", async () => {
    await play.update(gm, beaten, { "system.coins": 14 });
    await startFight(gm, [KONRAD, BRUNE, YSOLDE, beaten]);
    await api(gm, "inflict", KONRAD, { severity: "critical", location: "leftLeg" });
    await api(gm, "inflict", BRUNE, { severity: "serious", location: "leftArm" });
    await api(gm, "inflict", beaten, { severity: "grave", location: "chest" });
    const curse = { origin: "cursed", name: "Hexmark", secret: true };
    await api(gm, "inflict", BRUNE, { severity: "light", location: "chest", ...curse });
    await gm.evaluate(async () => (await game.combat.delete()).id);
    await expect(lastCard(fighter).locator("h4")).toHaveText(["Konrad", "Brune"]);
  });

  await scene("Tancrède operates on Konrad", async () => {
    await press(await openCare(await openSheet(healers, TANCREDE)), "Surgery and remedies");
    await rig(healers, [[19, 20]]);
    await press(dialogOf(healers), "Operate");
    await expect(lastCard(fighter)).toContainText("Takes 1 hour.");
    const start = await gm.evaluate(() => game.time.worldTime);
    await press(lastCard(gm), "Move the clock");
    await expect.poll(() => gm.evaluate(() => game.time.worldTime)).toBe(start + 3600);
    expect(Object.values((await stored(gm, KONRAD)).wounds)).toMatchObject([{ progress: 0.5, dyingAt: null }]);
  });

  await scene("Ysolde loots the bandit, and shares with Konrad", async () => {
    await action(await openSheet(gm, beaten), "allowLooting").click();
    await press(lastCard(healers), "Take: Coins");
    await dialogOf(healers).getByRole("button", { name: "Ysolde" }).click();
    await play.expectApplied(lastCard(healers));
    const sheet = await openSheet(healers, YSOLDE);
    await showTab(sheet, "gear");
    await expect(sheet.locator('[name="system.coins"]')).toHaveValue("14");
    await action(sheet, "giveCoins").click();
    await dialogOf(healers).getByLabel("How many?").fill("6");
    await dialogOf(healers).getByRole("button", { name: "Konrad" }).click();
    await expect(lastCard(fighter)).toContainText("Ysolde gives Konrad");
    await play.expectApplied(lastCard(fighter));
    const purses = await Promise.all([beaten, YSOLDE, KONRAD].map(async (uuid) => (await stored(gm, uuid)).coins));
    expect(purses).toEqual([0, 8, 6]);
  });

  await scene("Ysolde finds Brune's curse", async () => {
    const sheet = await openSheet(fighter, BRUNE);
    await expect(sheet).toContainText("Its cause is unknown");
    await expect(fighter.locator("body")).not.toContainText("Hexmark");
    const mage = await openSheet(healers, YSOLDE);
    await showTab(mage, "record");
    await action(mage, "heal").click();
    await dialogOf(healers).getByRole("button", { name: "Brune" }).click();
    await action(dialogOf(healers), "examine").first().click();
    await expect(sheet).toContainText("Hexmark");
  });

  await scene("a bandit changes sides, Brune is away, and the others rest", async () => {
    const party = await fromBar("party")(gm);
    await party.getByRole("combobox").selectOption(turncoat);
    await press(party, "Add");
    await press(rowOf(party, BRUNE), "Set away");
    await expect(lastCard(fighter)).toContainText("Away from now on");
    await action(party, "close").click();
    const [brune, bandit] = [await stored(gm, BRUNE), await stored(gm, beaten)];
    const infirmary = await openInfirmary(gm);
    await infirmary.locator('[data-days="7"]').click();
    await press(infirmary, "Rest for 7 days");
    await expect(lastCard(healers).locator("h4")).toHaveText(["Konrad"]);
    expect(await woundsOf(gm, KONRAD)).toEqual([]);
    expect((await stored(gm, BRUNE)).wounds).toEqual(brune.wounds);
    expect((await stored(gm, beaten)).regimen).toEqual(bandit.regimen);
    expect(await woundsOf(gm, beaten)).toEqual(["grave chest"]);
  });

  const { combat } = (await stored(gm, KONRAD)).ratings;
  await scene("the GM awards experience, and Konrad spends it", async () => {
    const award = await fromBar("award")(gm);
    await award.getByLabel("Points each").fill("20");
    await award.getByLabel("Reason").fill("The mill");
    await press(award, "Award 20 points each");
    await press(await openSheet(fighter, KONRAD), "20 experience points");
    const cost = 2 * (combat + 1);
    await dialogOf(fighter)
      .locator('[data-rating="combat"]', { hasText: `${cost} pts` })
      .click();
    await expect(dialogOf(fighter).locator(".ledger li")).toHaveText([/Combat raised/, /The mill/]);
    const held = await Promise.all([KONRAD, YSOLDE, BRUNE].map(async (uuid) => (await stored(gm, uuid)).experience));
    expect(held).toEqual([20 - cost, 20, 0]);
  });

  await scene("Brune is back for the second fight", async () => {
    await press(rowOf(await fromBar("party")(gm), BRUNE), "Bring back");
    await expect(lastCard(fighter)).toContainText("Back from an absence");
    await play.advance(gm, DAY);
    await settle();
    expect(await woundsOf(gm, BRUNE)).toEqual(["serious leftArm", "light chest"]);
    await startFight(gm, [KONRAD, BRUNE, turncoat, boss]);
    await play.rollButton(await openSheet(fighter, KONRAD), "attack").click({ modifiers: ["Shift"] });
    const foes = dialogOf(fighter).locator(".opponents");
    await expect(foes.getByRole("checkbox")).toHaveCount(1);
    await expect(dialogOf(fighter)).toContainText(new RegExp(`Combat\\s*\\+${combat + 1}`));
  });
});
