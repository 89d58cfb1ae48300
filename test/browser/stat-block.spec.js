/** The sheets as one plays with them: the header, the stat block, and what a world's rules leave on them. */
import { D20 } from "../../src/rules/rulesets/index.ts";
import * as play from "./support/play.js";
import { action, createItem, dialogOf, showTab } from "./support/screens.js";
import { d20, expect, reload, rig, test } from "./support/table.js";

const { api, foes, KONRAD, lastCard, openSheet, rollButton, stored, target, update } = play;

test.use({ viewport: { width: 1366, height: 768 } });

const field = (sheet, path) => sheet.locator(`[name="system.${path}"]`);

async function enter(box, text) {
  await box.fill(text);
  await box.press("Enter");
}

test("Attack keeps the weapon chosen in the header, and the sheet leaves the map in view", async ({ join }) => {
  const page = await join("gm");
  const [bandit] = (await foes(page)).bandits;
  const dagger = await page.evaluate(async (uuid) => {
    const data = { type: "weapon", name: "Dagger", system: { attack: -1, equipped: false } };
    return (await Item.implementation.create(data, { parent: fromUuidSync(uuid) })).uuid;
  }, KONRAD);
  await field(await openSheet(page, KONRAD), "weapon").selectOption(dagger.split(".").at(-1));
  await expect.poll(async () => (await stored(page, dagger)).equipped).toBe(true);
  await reload(page);
  const sheet = await openSheet(page, KONRAD);
  await expect(rollButton(sheet, "attack")).toContainText("Dagger");
  await target(page, bandit);
  await rig(page, d20(19, 10));
  await rollButton(sheet, "attack").click();
  await expect(lastCard(page).locator(".card-title").first()).toContainText("Dagger");
  await page.evaluate(async (uuid) => Boolean(await fromUuidSync(uuid).delete()), dagger);
  await expect(rollButton(sheet, "attack")).not.toContainText("Dagger");

  const whole = await sheet.boundingBox();
  expect(whole.width).toBeLessThan((1366 - 352) / 2);
  await expect(action(sheet, "breather")).toBeHidden();
  await api(page, "inflict", KONRAD, { severity: "grave", location: "leftLeg" });
  await expect(action(sheet, "breather")).toBeVisible();
  await sheet.locator('.region[data-location="head"]').press("Enter");
  await expect(sheet.locator(".picker .severities button:visible")).toHaveText(["Minor", "Light", "Grave", "Critical"]);

  await action(sheet, "toggleCompact").click();
  await expect(sheet.locator(".trouble")).toHaveText("Grave wound to the left leg");
  await expect.poll(async () => (await sheet.boundingBox()).height).toBeLessThan(768 / 2);
  await action(sheet, "toggleCompact").click();
  await expect(sheet.locator(".wound")).toBeVisible();
  await expect.poll(() => sheet.boundingBox()).toEqual(whole);
});

test("a wound redraws only what is in sight, once, and another tab catches up when shown @both", async ({
  join,
  settle,
}) => {
  const page = await join("gm");
  const sheet = await openSheet(page, KONRAD);
  await showTab(sheet, "actions");
  await expect(sheet.locator('[data-measure="walk"]')).toBeVisible();
  await showTab(sheet, "record");
  await settle();
  await page.evaluate(() => {
    globalThis.drawn = [];
    Hooks.on("renderCharacterSheet", (_sheet, _element, _context, { parts }) => globalThis.drawn.push(parts));
  });
  await api(page, "inflict", KONRAD, { severity: "grave", location: "leftLeg" });
  await play.expectIcons(page, KONRAD, ["grave", "limping"]);
  await settle();
  expect(await page.evaluate(() => globalThis.drawn)).toEqual([["masthead", "ratings", "record"]]);
  await showTab(sheet, "actions");
  await expect(sheet.locator('[data-measure="walk"]')).toContainText("−60%");

  await rig(page, d20(1, 10));
  const before = await rollButton(sheet, "dodge").innerText();
  await rollButton(sheet, "dodge").press("Enter");
  await expect(rollButton(sheet, "dodge")).not.toHaveText(before, { useInnerText: true });
  await expect(rollButton(sheet, "dodge"), "the keyboard keeps its place").toBeFocused();
});

test("a foe is set up with no data path, is played from its stat block, and keeps its traits secret", async ({
  join,
}) => {
  const [gm, player] = [await join("gm"), await join("player1")];
  const { boss } = await foes(gm);
  const sheet = await openSheet(gm, boss);
  const row = sheet.locator(".attacks li", { hasText: "Greatsword" });
  await expect(sheet.locator(".plate svg").first()).toBeInViewport();
  await expect(row).toBeInViewport();
  await expect(field(sheet, "threshold")).toHaveCount(0);

  await action(sheet, "toggleEditing").click();
  await sheet.locator(".trait-editor summary").click();
  for (const [list, kind] of [
    ["immune", "poison"],
    ["immune", "cold"],
    ["weakTo", "fire"],
  ])
    await sheet.locator(`[name="system.traits.${list}"][value="${kind}"]`).check();
  await enter(field(sheet, "traits.attacks"), "0");
  await expect(field(sheet, "traits.attacks")).toHaveAttribute("aria-invalid", "true");
  await enter(field(sheet, "traits.attacks"), "2");
  await expect
    .poll(async () => (await stored(gm, boss)).traits)
    .toMatchObject({ immune: ["poison", "cold"], weakTo: ["fire"], attacks: 2 });
  await action(sheet, "toggleEditing").click();
  await expect(sheet.locator(".traits")).toContainText("fire");

  await action(row, "openItem").click();
  const weapon = gm.locator(".blessures-item");
  for (const [path, text] of Object.entries({ range: "4", thresholdShift: "+2", recharge: "3" }))
    await enter(field(weapon, path), text);
  await expect(row).toContainText(/Range 4 m.*Recharges in 3 rounds.*16/s);
  await action(weapon, "close").click();
  await api(gm, "inflict", boss, { severity: "grave", location: "chest" });
  await expect(sheet.locator(".thresholds .figure")).toHaveText(["12", "14"]);
  await target(gm, KONRAD);
  await action(row, "roll").click();
  await expect(lastCard(player)).toContainText("Greatsword");

  await update(gm, "Actor.npcBoss000000000", { ownership: { default: 2 } });
  await expect.poll(() => player.evaluate((uuid) => fromUuidSync(uuid).permission, boss)).toBe(2);
  const seen = await openSheet(player, boss);
  await expect(seen.locator(".attacks")).toContainText("Greatsword");
  expect(await seen.locator(".stat-block").innerHTML()).not.toMatch(/Immun|Weak|attacks a round/);
  await expect(action(seen, "toggleEditing")).toHaveCount(0);
  await action(sheet, "close").click();

  for (const type of ["spell", "hazard"]) {
    const item = await openSheet(gm, await createItem(gm, { type, name: "Grease" }));
    await action(item, "addEffect").click();
    await dialogOf(gm).locator('[name="condition"]').selectOption("prone");
    await dialogOf(gm).getByRole("button", { name: "Save" }).click();
    await expect(item.locator(".effect-list li")).toContainText(/until it is ended\s*Prone/);
    await action(item, "close").click();
  }
});

test("the sheets, the bar and the printed page follow the world's additions and ratings", async ({ join, context }) => {
  await context.addInitScript(() => {
    window.print = () =>
      (window.top.printed = [...document.querySelectorAll(".print-ratings li")].map((li) => li.textContent));
  });
  const page = await join("gm");
  const { boss } = await foes(page);
  const [sheet, npc] = [await openSheet(page, KONRAD), await openSheet(page, boss)];
  await action(npc, "toggleEditing").click();
  const commands = () =>
    page.locator(".blessures-bar .small:visible").evaluateAll((all) => all.map((one) => one.dataset.command));
  const additions = [
    ...["manoeuvres", "surgeon", "addEffect", "handOver"].map((name) => `[data-action="${name}"]`),
    ...["coins", "body", "experience", "traits.bloodless"].map((path) => `[name="system.${path}"]`),
    ".carried",
  ];
  async function onShow() {
    const found = new Set();
    for (const tab of ["actions", "gear", "biography", "record"]) {
      await sheet.locator(`nav [data-tab="${tab}"]`).press("Enter");
      await page.evaluate(() => sandbox.idle());
      for (const selector of additions)
        if ((await sheet.locator(`:is(.masthead, .tab.active) ${selector}`).or(npc.locator(selector)).count()) > 0)
          found.add(selector);
    }
    return [...found].sort();
  }
  expect(await onShow()).toEqual(additions.toSorted());
  await api(page, "useRuleset", "d20", { byTheBook: true });
  await expect.poll(commands).toEqual(["infirmary", "breather", "party"]);
  expect(await onShow()).toEqual([]);
  await action(npc, "close").click();

  const changes = { will: { name: "<b>Grit" }, beauty: { hidden: true } };
  const ratings = [
    ...D20.ratings.map((one) => ({ ...one, ...changes[one.id] })),
    { id: "luck", name: "Luck", hidden: false },
  ];
  await api(page, "useRuleset", { ...D20, ratings });
  const names = ["Combat", "Agility", "Vigour", "<b>Grit", "Resistance", "Perception", "Magic", "Luck"];
  await expect(sheet.locator(".ratings button")).toHaveText(names);
  expect(await commands()).toHaveLength(8);
  await enter(sheet.getByRole("textbox", { name: "Luck" }), "8");
  await sheet.getByRole("button", { name: "Luck" }).click();
  await expect(lastCard(page).locator(".card-terms")).toContainText(/Luck\s*\+8/);
  await sheet.locator(".header-control").first().click();
  await action(sheet, "print").click();
  const printed = await (await page.waitForFunction(() => window.printed)).jsonValue();
  expect(printed.map((text) => text.replace(/^\d+\s*/, ""))).toEqual(names);
  expect(printed.at(-1)).toMatch(/^8/);
});

test("a blank NPC opens ready to be set up when it is created, and as a stat block from then on", async ({ join }) => {
  const page = await join("gm");
  const uuid = await page.evaluate(
    async () => (await Actor.create({ name: "Wyrm", type: "npc" }, { renderSheet: true })).uuid,
  );
  await expect(page.locator('.toughness [name="system.body"]')).toBeVisible();
  await page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .sheet.close()
        .then(() => {}),
    uuid,
  );
  await expect((await openSheet(page, uuid)).locator(".toughness")).toHaveCount(0);
});
