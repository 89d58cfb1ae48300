import { api, cardOf, KONRAD, messageCount, openSheet, rollButton, woundsOf, YSOLDE } from "./support/play.js";
import { action, showTab } from "./support/screens.js";
import { expect, test } from "./support/table.js";

test("the sheet and the card say what a wound changed, and mana burn is asked about", async ({ join, settle }) => {
  const page = await join("gm");
  const wound = async (location) => {
    await api(page, "inflict", KONRAD, { severity: "light", location });
    return cardOf(page, await page.evaluate(() => game.messages.contents.at(-1).id));
  };
  const [first, second] = [await wound("chest"), await wound("leftLeg")];
  await expect(second).toContainText(/Light wounds: 2 of 3\s*One more, and Konrad is out.\s*Walk −20%/);
  await first.locator('[data-do="undo"]').click();
  await expect(second).toContainText(/Light wounds: 1 of 3\s*Walk −20%/);
  await expect(first.locator(".card-toll")).toHaveCount(0);

  const sheet = await openSheet(page, KONRAD);
  await expect(rollButton(sheet, "attack")).toContainText("Sword");
  await sheet.getByRole("button", { name: "Walk 6.4 m" }).press("Enter");
  await expect(sheet.locator('[name="system.movement.walk"]')).toBeFocused();
  await wound("head");
  await wound("chest");
  await expect(sheet.locator(".vitals")).toHaveText(/^\s*Right-handed\s+Cannot move\s*$/);
  await action(sheet, "close").click();

  const mage = await openSheet(page, YSOLDE);
  await showTab(mage, "magic");
  const name = mage.getByRole("button", { name: "Healing touch", exact: true });
  await name.press("Enter");
  await expect(mage.locator(".item-description")).toContainText("Heals one wound");
  await expect(name).toBeFocused();

  await name.press("Enter");

  await page.evaluate(async (uuid) => {
    const effects = (name, transfer) => [{ name, transfer }];
    const [dose] = await fromUuidSync(uuid).createEmbeddedDocuments("Item", [
      {
        name: "Dose",
        type: "remedy",
        system: { kind: "tonic", description: '<p>Bitter &lt;b&gt;.</p><section class="secret">Cursed.</section>' },
        effects: effects("Keen", false),
      },
      {
        name: "Charm",
        type: "gear",
        system: { description: "<p>A hare's foot.</p>" },
        effects: effects("Lucky", true),
      },
    ]);
    await game.system.api.useItem(dose.uuid);
    await dose.delete();
  }, YSOLDE);
  await showTab(mage, "record");
  for (const effect of ["Keen", "Lucky"]) await mage.getByRole("button", { name: effect, exact: true }).press("Enter");
  await expect(mage.locator(".effect-list .item-description")).toHaveText(["Bitter <b>.", "A hare's foot."]);
  await showTab(mage, "magic");

  const cast = () =>
    action(mage.locator(".item", { hasText: "Sense magic" }), "roll")
      .press("Enter")
      .then(settle);
  await cast();
  await cast();
  const count = await messageCount(page);
  await cast();
  await page.getByRole("button", { name: "Cancel" }).click();
  await settle();
  expect(await messageCount(page)).toBe(count);
  await cast();
  await page.getByRole("button", { name: "Cast it anyway" }).click();
  await expect.poll(() => woundsOf(page, YSOLDE)).toEqual(["grave general"]);

  await api(page, "useRuleset", "2d5");
  await expect(rollButton(mage, "dodge").locator("b")).toHaveText(/^≤\s\d$/);
  await showTab(mage, "record");
  await expect(mage.locator(".track")).toHaveCount(0);
});
