import {
  advance,
  api,
  BRUNE,
  DAY,
  foes,
  fromCompendium,
  KONRAD,
  lastCard,
  openSheet,
  stored,
  TANCREDE,
  woundsOf,
  YSOLDE,
} from "./support/play.js";
import { action, bedOf, dialogOf, openInfirmary } from "./support/screens.js";
import { expect, test } from "./support/table.js";

async function expectBarred(button, reason) {
  await expect(button).toHaveAttribute("aria-disabled", "true");
  await expect(button).toHaveAttribute("data-tooltip-text", reason);
}

test("what is the GM's says so before the click, and no rest takes it from them", async ({ join, settle }) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const { boss } = await foes(gm);
  const sheet = await openSheet(player, KONRAD);
  await gm.evaluate(
    async (uuids) => {
      const combat = await Combat.implementation.create({ active: true });
      const combatants = uuids.map((uuid) => ({ actorId: fromUuidSync(uuid).id, initiative: 1 }));
      await combat.createEmbeddedDocuments("Combatant", combatants);
      await combat.startCombat();
    },
    [KONRAD, YSOLDE],
  );
  await expectBarred(action(sheet, "breather"), /only the GM can grant a breather/);

  await api(gm, "inflict", KONRAD, { severity: "critical", location: "leftLeg" });
  await expect(sheet.locator('[name="regimen.mode"] [value="care"]')).toBeDisabled();
  await expect(sheet.locator(".care")).toContainText("someone must give first aid");
  await expectBarred(action(sheet, "firstAid"), /Konrad is out/);

  await api(gm, "inflict", KONRAD, { severity: "critical", location: "heart" });
  await api(gm, "inflict", KONRAD, { severity: "light", location: "head", origin: "cursed", needsRitual: true });
  for (const part of ["Heart", "Head"]) {
    const row = sheet.locator(".wound", { has: player.getByRole("heading", { name: part }) });
    await expectBarred(action(row, "closeWound"), /Only the GM/);
    await action(row, "editWound").click();
    await expect(dialogOf(player)).toContainText("Only the GM");
    await expect(dialogOf(player).locator('[name="origin"]')).toBeDisabled();
    await expect(dialogOf(player).locator('[name="severity"]').first()).toBeDisabled();
    await dialogOf(player).locator('[name="note"]').fill(`${part} hurts`);
    await dialogOf(player).locator('[type="submit"]').click();
    await expect(row).toContainText(`${part} hurts`);
  }

  const spell = await gm.evaluate(
    (uuid) => fromUuidSync(uuid).itemTypes.spell.find(({ system }) => system.kind === "utility").uuid,
    YSOLDE,
  );
  for (const rounds of [2, 0]) {
    await api(gm, "cast", YSOLDE, spell);
    for (let round = 0; round < rounds; round++) await gm.evaluate(() => game.combat.nextRound().then(() => null));
    await settle();
  }
  await gm.evaluate(() => game.combat.delete().then(() => null));
  await expect(action(sheet, "breather")).not.toHaveAttribute("aria-disabled");
  const mage = await openSheet(gm, YSOLDE);
  await expect(mage.locator(".wound", { hasText: "Magical fatigue" })).toContainText(/−1.*1 minute/s);
  await action(mage, "close").click();

  await api(gm, "inflict", boss, { margin: 25, location: "chest" });
  const infirmary = await openInfirmary(gm);
  await infirmary.locator('[data-days="3"]').click();
  await expect(bedOf(infirmary, KONRAD)).toContainText("will not stop the dying");
  await infirmary.getByRole("button", { name: "Rest for 3 days" }).click();
  await expect(lastCard(gm).locator('[data-fate="dead"]')).toHaveCount(1);
  expect(await woundsOf(gm, KONRAD)).toContain("critical heart");
  expect((await api(gm, "assess", boss)).out).toBe(true);
});

test("care follows its carer, a rest shows its chances, and an undone mark is offered again", async ({
  join,
  settle,
}) => {
  const gm = await join("gm");
  await api(gm, "inflict", KONRAD, { severity: "grave", location: "leftArm" });
  await api(gm, "setRegimen", KONRAD, { mode: "care", carer: TANCREDE });
  const sheet = await openSheet(gm, KONRAD);
  const death = await api(gm, "declare", TANCREDE, "dead");
  await expect(sheet.locator(".care")).toContainText("is dead, so this is only rest");
  await advance(gm, DAY);
  await settle();
  expect(await woundsOf(gm, KONRAD)).toEqual(["grave leftArm"]);
  await api(gm, "undo", death);
  await expect.poll(() => woundsOf(gm, KONRAD)).toEqual(["light leftArm"]);
  await expect(lastCard(gm)).toContainText("Konrad");

  const poison = await fromCompendium(gm, "Death cap");
  const knows = async () => (await stored(gm, KONRAD)).regimen.knows.length;
  const known = await knows();
  await gm.evaluate(
    async ([carer, item]) =>
      (await fromUuidSync(carer).createEmbeddedDocuments("Item", [(await fromUuid(item)).toObject()])).length,
    [TANCREDE, poison],
  );
  await expect.poll(knows).toBe(known + 1);
  await gm.evaluate(async (uuid) => (await fromUuidSync(uuid).delete()).id, TANCREDE);
  await expect(sheet.locator('[name="regimen.carer"] :checked')).toHaveText("Nobody");
  await action(sheet, "close").click();

  await api(gm, "inflict", BRUNE, { severity: "light", location: "chest", origin: "magical" });
  await api(gm, "heal", BRUNE, (await api(gm, "assess", BRUNE)).wounds[0].id, { healer: YSOLDE });
  const offer = gm.locator('.chat-log [data-do="mark"]');
  await offer.click();
  await dialogOf(gm).locator('[type="submit"]').click();
  await expect(offer).toHaveCount(0);
  await lastCard(gm).locator('[data-do="undo"]').click();
  await expect(offer).toHaveCount(1);

  await api(gm, "inflict", BRUNE, { severity: "critical", location: "head" });
  await api(gm, "inflict", YSOLDE, { severity: "light", location: "leftLeg" });
  const infirmary = await openInfirmary(gm);
  await expect(bedOf(infirmary, KONRAD)).toContainText("The carer has been deleted");
  await infirmary.locator('[data-days="3"]').click();
  await expect(bedOf(infirmary, BRUNE)).toContainText(/Wakes from the coma during this rest: about \d+%/);
  await infirmary.locator('[name="care"]').uncheck();
  await expect(bedOf(infirmary, YSOLDE).locator(".forecast")).toContainText(
    /Healed\s+about \d+%\s+Light\s+Infection\s+about/,
  );
});
