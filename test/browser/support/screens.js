/** Opens each of the system's windows, on a party that has had a very bad day. */
import { api, BRUNE, foes, KONRAD, openSheet, openTab, TANCREDE, YSOLDE } from "./play.js";

export const LONG_NAME = "Éléonore-Aliénor de la Roche-Saint-Œuvrard, dame de Quercize";

export const action = (root, name) => root.locator(`[data-action="${name}"]`);
export const showTab = (sheet, tab) => sheet.locator(`nav [data-tab="${tab}"]`).click();
/** A tab is drawn only when it is shown. A search for leaks needs them all on the page. */
export async function drawEveryTab(sheet) {
  for (const tab of ["actions", "magic", "gear", "biography", "record"]) {
    await sheet.locator(`nav [data-tab="${tab}"]`).press("Enter");
    await sheet.page().evaluate(() => sandbox.idle());
  }
}
/** The care of someone who is unhurt is folded away. */
export async function openCare(sheet) {
  await sheet.locator(".care").evaluate((fold) => fold.open || fold.firstElementChild.click());
  return sheet;
}
export const bedOf = (infirmary, uuid) => infirmary.locator(`.bed[data-uuid="${uuid}"]`);
export const dialogOf = (page) => page.locator(".blessures-dialog").last();

export async function openInfirmary(page) {
  await page.locator('.blessures-bar [data-command="infirmary"]').click();
  return page.locator(".blessures-infirmary");
}

/** Drops a document on an element, as dragging it from a sidebar does. */
export function drop(target, uuid) {
  return target.evaluate((element, uuid) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    const { x, y, width, height } = element.getBoundingClientRect();
    const centre = { clientX: x + width / 2, clientY: y + height / 2 };
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, ...centre, bubbles: true, cancelable: true }));
  }, uuid);
}

export const createItem = (page, data) =>
  page.evaluate(async (data) => (await Item.implementation.create(data)).uuid, data);

export async function batter(page) {
  const { bandits, boss } = await foes(page);
  const blows = [
    [KONRAD, "light", "leftLeg", "slashing"],
    [KONRAD, "grave", "rightArm", "piercing"],
    [KONRAD, "minor", "head"],
    [YSOLDE, "light", "general", "other", "exhaustion"],
    [BRUNE, "critical", "head"],
    [BRUNE, "critical", "leftArm", "slashing"],
    [BRUNE, "veryGrave", "rightLeg", "other", "cursed"],
    [BRUNE, "grave", "abdomen", "piercing"],
    [BRUNE, "serious", "heart", "other", "magical"],
    [BRUNE, "light", "rightLeg"],
    [BRUNE, "light", "chest"],
    [BRUNE, "light", "general", "other", "poison"],
    [bandits[0], "light", "chest"],
    [boss, "grave", "leftArm", "slashing"],
  ];
  await page.evaluate(
    async ([blows, uuid, name]) => {
      const { inflict, heal } = game.system.api;
      await fromUuidSync(uuid).update({ name });
      await heal(blows[0][0], await inflict(blows[0][0], { severity: "light", location: "chest" }), { healer: uuid });
      for (const [actor, severity, location, damageType, origin] of blows)
        await inflict(actor, { severity, location, damageType, origin });
    },
    [blows, BRUNE, LONG_NAME],
  );
}

const tabOf = (uuid, tab) => async (page) => {
  const sheet = await openSheet(page, uuid);
  await showTab(sheet, tab);
  return sheet;
};

const fromSheet =
  (uuid, selector, { tab = "record", ...options } = {}) =>
  async (page) => {
    const sheet = await tabOf(uuid, tab)(page);
    if (tab === "record") await openCare(sheet);
    await sheet.locator(selector).first().click(options);
    return dialogOf(page);
  };

export const fromBar = (command) => async (page) => {
  await page.locator(`.blessures-bar [data-command="${command}"]`).click();
  return dialogOf(page);
};

const itemSheet = (type, system) => async (page) =>
  openSheet(page, await createItem(page, { type, name: LONG_NAME, system }));

/** Each opens a window for the GM, and gives it. */
export const SCREENS = {
  record: tabOf(KONRAD, "record"),
  unhurt: tabOf(TANCREDE, "record"),
  battered: tabOf(BRUNE, "record"),
  actions: tabOf(KONRAD, "actions"),
  magic: tabOf(YSOLDE, "magic"),
  gear: tabOf(KONRAD, "gear"),
  biography: tabOf(KONRAD, "biography"),
  async picker(page) {
    const sheet = await tabOf(KONRAD, "record")(page);
    await sheet.locator('.region[data-location="abdomen"]').click();
    await sheet.locator(".picker").waitFor();
    return sheet;
  },
  bandit: async (page) => openSheet(page, (await foes(page)).bandits[0]),
  boss: async (page) => openSheet(page, (await foes(page)).boss),
  async tracked(page) {
    const [, uuid] = (await foes(page)).bandits;
    await page.evaluate((uuid) => fromUuidSync(uuid).update({ system: { mode: "track" } }), uuid);
    return openSheet(page, uuid);
  },
  async setUp(page) {
    const sheet = await SCREENS.boss(page);
    await action(sheet, "toggleEditing").click();
    await sheet.locator(".trait-editor summary").click();
    return sheet;
  },
  weapon: itemSheet("weapon", { origin: "cursed" }),
  armour: itemSheet("armour"),
  skill: itemSheet("skill"),
  spell: itemSheet("spell", { kind: "attack" }),
  remedy: itemSheet("remedy", { kind: "antidote" }),
  prosthesis: itemSheet("gear", { prosthesis: "leg" }),
  ailment: itemSheet("ailment"),
  hazardItem: itemSheet("hazard"),
  ask: fromBar("ask"),
  hazard: fromBar("hazard"),
  woundItem: itemSheet("wound"),
  roll: fromSheet(KONRAD, '.at-hand [data-roll="attack"]', { modifiers: ["Shift"] }),
  heal: fromSheet(YSOLDE, '[data-action="heal"]'),
  surgeon: fromSheet(TANCREDE, '[data-action="surgeon"]'),
  firstAid: fromSheet(YSOLDE, '[data-action="firstAid"]'),
  wound: fromSheet(BRUNE, '[data-action="editWound"]'),
  mark: fromSheet(BRUNE, '.marks [data-action="editMark"]'),
  async resolve(page) {
    await page.evaluate(async () => {
      await new Roll("4").toMessage();
    });
    await page.locator(".chat-log [data-message-id]").last().click({ button: "right" });
    await page
      .locator("#context-menu")
      .getByText(/wound|blessure/i)
      .click();
    return dialogOf(page);
  },
  infirmary: openInfirmary,
  async copy(page) {
    const sheet = await openSheet(page, BRUNE);
    await sheet.locator(".header-control").first().click();
    await action(sheet, "copyCondition").click();
    return dialogOf(page);
  },
  give: fromSheet(KONRAD, '.tab.active [data-action="handOver"]', { tab: "gear" }),
  effect: fromSheet(KONRAD, '[data-action="addEffect"]'),
  party: fromBar("party"),
  award: fromBar("award"),
  async growth(page) {
    await api(page, "award", BRUNE, { points: 12 });
    return fromSheet(BRUNE, '[data-action="growth"]')(page);
  },
  async forecast(page) {
    await page.locator('.blessures-bar [data-command="forecast"]').click();
    const window = page.locator(".blessures-forecast");
    await drop(window, "Actor.npcBandit0000000");
    await window.locator('[data-state="done"]').waitFor();
    return window;
  },
  async creation(page) {
    await openTab(page, "actors");
    await page.locator('[data-command="creation"]').click();
    await dialogOf(page).locator('[data-calling="priest"]').click();
    await dialogOf(page).locator('[data-picked="mace"]').waitFor();
    return dialogOf(page);
  },
  itemLists: fromSheet(KONRAD, '[data-item-type="armour"] [data-action="createItem"]', { tab: "gear" }),
  // Late, because the sheet stays compact.
  async compact(page) {
    const sheet = await openSheet(page, BRUNE);
    await action(sheet, "toggleCompact").click();
    await sheet.locator(".compact").waitFor();
    return sheet;
  },
  // Last, because it leaves the NPCs selected.
  async crowd(page) {
    await page.evaluate(() => {
      for (const { actor, object } of canvas.scene.tokens)
        if (actor.type === "npc") object.control({ releaseOthers: false });
    });
    return fromBar("crowd")(page);
  },
};

export function closeWindows(page) {
  return page.evaluate(async () => {
    for (const app of foundry.applications.instances.values())
      if (app.classList?.contains("blessures")) await app.close();
  });
}

/** Makes a window as narrow as its styles allow. */
export function squeeze(window) {
  return window.evaluate((element) => {
    const app = foundry.applications.instances.get(element.id);
    app.setPosition({ width: parseFloat(getComputedStyle(element).minWidth) });
  });
}
