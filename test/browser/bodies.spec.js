import {
  api,
  cardOf,
  expectIcons,
  foes,
  KONRAD,
  lastCard,
  lastNotification,
  openSheet,
  refusal,
  rollButton,
  stored,
  target,
  update,
  woundsOf,
  unfold,
} from "./support/play.js";
import { expect, rig, test } from "./support/table.js";

const lastCardId = (page) => page.evaluate(() => game.messages.contents.at(-1).id);

test("wounds follow a token's body plan, through a change of plan, a correction and an undo", async ({ join }) => {
  const gm = await join();
  const [beast, twin] = (await foes(gm)).bandits;
  await update(gm, beast, { "system.mode": "track" });
  await api(gm, "inflict", beast, { severity: "grave", location: "leftArm" });
  const card = await lastCardId(gm);

  await update(gm, beast, { "system.body": "dragon" });
  expect(await woundsOf(gm, beast)).toEqual(["grave general"]);
  await rig(gm, [[16, 20]]);
  await api(gm, "inflict", beast, { severity: "light", damageType: "fire" });
  await expect(lastCard(gm)).toContainText("Left hind leg");
  await expect(lastCard(gm)).toContainText("The scorched leg jerks back.");
  await expectIcons(gm, beast, ["grave", "limping"]);

  await unfold(cardOf(gm, card));
  await cardOf(gm, card).locator("[data-field=location]").selectOption({ label: "Right wing" });
  await expect.poll(async () => (await api(gm, "assess", beast)).loss).toMatchObject({ fly: 90, walk: 10 });
  expect(await refusal(gm, "inflict", twin, { severity: "light", location: "tail" })).toContain("tail");
  expect((await api(gm, "assess", twin)).loss).not.toHaveProperty("fly");

  await target(gm, beast);
  await rollButton(await openSheet(gm, KONRAD), "attack").click({ modifiers: ["Shift"] });
  const aims = gm.locator('select[name="aim"]');
  await expect(aims).toContainText("Left wing (−2)");
  await expect(aims).not.toContainText("arm");

  await update(gm, beast, { "system.body": "humanoid" });
  expect((await woundsOf(gm, beast)).sort()).toEqual(["grave general", "light leftLeg"]);
  await api(gm, "undo", card);
  await update(gm, beast, { "system.body": "dragon" });
  expect(await woundsOf(gm, beast)).toEqual(["light leftHindLeg"]);
});

test("a GM makes a body plan, gives it to a character, and removes it without losing a wound", async ({ join }) => {
  const gm = await join();
  const NAME = "<b>Sting</b>";
  await gm.evaluate(() => new (game.settings.menus.get("blessures.rulesEditor").type)().render(true));
  const editor = gm.locator("#blessures-rules-editor");
  const field = (path) => editor.locator(`[name="bodies.6.${path}"]`);
  const press = (name) => editor.getByRole("button", { name, exact: true }).click();
  await editor.locator("[data-section=bodies] summary").click();
  await press("New plan from this one");
  await field("name").fill("Scorpion man");
  await press("Add a part");
  await field("parts.8.name").fill(NAME);
  await field("parts.8.from").fill("20");
  await expect(editor.locator('[data-face="20"]')).toHaveAttribute("data-state", "overlap");
  await press("Dragon");
  await press("Save the rules");
  await expect(editor.locator(".rules-problems")).toContainText(`Scorpion man, ${NAME} (From)`);
  await expect(field("parts.8.from")).toBeFocused();
  await field("parts.7.to").fill("19");
  await press("Save the rules");
  await expect(editor).toBeHidden();

  const sheet = await openSheet(gm, KONRAD);
  await sheet.locator('[data-action=tab][data-tab="actions"]').click();
  await sheet.locator('[name="system.body"]').selectOption({ label: "Scorpion man" });
  await expect.poll(async () => (await stored(gm, KONRAD)).body).toBe("scorpionMan");
  await rig(gm, [[20, 20]]);
  await api(gm, "inflict", KONRAD, { severity: "grave" });
  await expect(lastCard(gm).locator(".card-location")).toHaveText(NAME);

  await api(gm, "useRuleset", "d20");
  await expect(lastNotification(gm)).toContainText("None is lost");
  expect(await woundsOf(gm, KONRAD)).toEqual(["grave rightArm"]);
  await expect(sheet.locator('[name="system.body"] :checked')).toHaveText("scorpionMan (unknown, so humanoid)");
});
