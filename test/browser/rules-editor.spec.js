import { readFile } from "node:fs/promises";
import { addAxe } from "./support/axe.js";
import { field, openEditor, press, save } from "./support/editor.js";
import { api, KONRAD, openTab, woundsOf } from "./support/play.js";
import { expect, rig, test } from "./support/table.js";

const storedRules = (page) => page.evaluate(() => game.settings.get("blessures", "rules"));

const oddsAt = (editor, bonus) =>
  editor
    .locator(".rules-chart tr", { has: editor.page().getByRole("rowheader", { name: bonus, exact: true }) })
    .locator("td");

async function importFile(editor, name, content) {
  const [chooser] = await Promise.all([editor.page().waitForEvent("filechooser"), press(editor, "Import")]);
  await chooser.setFiles({ name, mimeType: "application/json", buffer: Buffer.from(content) });
}

async function exportFile(editor) {
  const [download] = await Promise.all([editor.page().waitForEvent("download"), press(editor, "Export")]);
  return readFile(await download.path(), "utf8");
}

test("a GM edits a band, exports, resets, imports and rolls @both", async ({ join, settle }) => {
  const gm = await join();
  // Konrad dodges at +5: a 1 misses 11 by 5, and 15 is the right leg.
  const failByFive = async () => {
    await rig(gm, [
      [1, 20],
      [15, 20],
    ]);
    await api(gm, "roll", KONRAD, { action: "dodge" });
    await settle();
    return (await woundsOf(gm, KONRAD)).sort();
  };
  const editor = await openEditor(gm);
  await expect(oddsAt(editor, "+3")).toHaveText(["60", "10", "15", "15", "0"]);
  await field(editor, "bands.light.to").fill("5");
  await field(editor, "bands.grave.from").fill("6");
  await expect(oddsAt(editor, "+3")).toHaveText(["60", "10", "20", "10", "0"]);
  await expect(editor).toContainText("is 0% per defence, against 5%");
  const file = await exportFile(editor);
  expect(JSON.parse(file).bands[1]).toEqual({ severity: "light", from: 2, to: 5 });
  await save(editor);

  await openEditor(gm);
  await expect(field(editor, "bands.light.to")).toHaveValue("5");
  await press(editor, "Reset to defaults");
  await expect(field(editor, "bands.light.to")).toHaveValue("4");
  await save(editor);
  expect((await storedRules(gm)).bands[1].to).toBe(4);

  await openEditor(gm);
  await importFile(editor, "mine.json", Buffer.from(`\uFEFF${file.replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(field(editor, "bands.light.to")).toHaveValue("5");
  expect((await storedRules(gm)).bands[1].to).toBe(4);
  await save(editor);
  expect(await storedRules(gm)).toEqual(JSON.parse(file));
  expect(await failByFive()).toEqual(["light rightLeg"]);
});

test("a mistake is named at its field, and nothing typed is lost", async ({ join }) => {
  const gm = await join();
  const editor = await openEditor(gm);
  const healing = editor.locator("summary", { hasText: "Healing" });
  await field(editor, "track.slots.light").fill("4");
  await healing.click();
  await field(editor, "healing.steps.light.days").fill("soon");
  await healing.click();
  await press(editor, "Save the rules");
  const days = field(editor, "healing.steps.light.days");
  await expect(days).toBeFocused();
  await expect(days).toHaveAttribute("aria-invalid", "true");
  await expect(days).toHaveAccessibleDescription(/default: 3.*Light \(without care\): enter a plain number/);
  expect(await storedRules(gm)).toEqual({});

  await editor.getByRole("button", { name: /The 2d5 game/ }).click();
  await expect(oddsAt(editor, "5")).toHaveText(["58", "0", "14", "11", "8", "6", "3"]);
  await editor.getByRole("button", { name: /The d20 game/ }).click();
  await press(editor, "Bring back my changes");
  await expect(days).toHaveValue("soon");
  await editor.locator("[data-action=close]").click();
  await openEditor(gm);
  await editor.getByRole("button", { name: /enter a plain number/ }).click();
  await days.fill("1,5");
  const before = await storedRules(gm);
  await days.press("Enter");
  await gm.evaluate(() => sandbox.idle());
  expect(await storedRules(gm)).toEqual(before);
  await expect(editor).toContainText("Not saved");
  await save(editor);
  expect(await storedRules(gm)).toMatchObject({
    track: { slots: { light: 4 } },
    healing: { steps: { light: { days: 1.5 } } },
  });
});

test("a refused file says why, as text, and changes nothing", async ({ join }) => {
  const gm = await join();
  const editor = await openEditor(gm);
  const rules = JSON.parse(await exportFile(editor));
  await field(editor, "malus.grave").fill("-4");
  await importFile(editor, "<b>.json", JSON.stringify({ ...rules, "<i>luck</i>": 1 }));
  await expect(editor.getByRole("alert")).toContainText("“<b>.json” was refused");
  await expect(editor.getByRole("alert")).toContainText("<i>luck</i>: there is no such setting");
  await importFile(editor, "huge.json", " ".repeat(2_000_000));
  await expect(editor.getByRole("alert")).toContainText("over 100 kB");
  await expect(field(editor, "malus.grave")).toHaveValue("-4");
  expect(await storedRules(gm)).toEqual({});
});

test("an open editor follows rules that are changed elsewhere", async ({ join }) => {
  const gm = await join();
  const editor = await openEditor(gm);
  await expect(field(editor, "bands.light.to")).toHaveValue("4");
  await api(gm, "useRuleset", "2d5");
  await expect(field(editor, "bands.light.to")).toHaveValue("1");
});

test("the editor opens from its menu", async ({ join }) => {
  const gm = await join();
  await openTab(gm, "settings");
  await gm.getByRole("button", { name: "Edit the rules" }).click();
  await expect(gm.locator("#blessures-rules-editor")).toBeVisible();
});

for (const [lang, theme] of [
  ["en", "light"],
  ["fr", "dark"],
]) {
  test(`axe finds nothing in the editor (${lang}, ${theme})`, async ({ join }) => {
    const gm = await join("gm", { lang, theme });
    const editor = await openEditor(gm);
    for (const summary of await editor.locator("summary").all()) await summary.click();
    await field(editor, "bands.light.to").fill("3");
    await field(editor, "bands.light.to").blur();
    await expect(editor.getByRole("alert")).toBeVisible();
    await addAxe(gm);
    const { violations } = await editor.evaluate((form) => globalThis.axe.run(form.querySelector(".window-content")));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  });
}
