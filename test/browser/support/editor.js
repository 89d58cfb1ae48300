import { expect } from "./table.js";

export async function openEditor(page) {
  await page.evaluate(() => new (game.settings.menus.get("blessures.rulesEditor").type)().render(true));
  return page.locator("#blessures-rules-editor");
}

export const field = (editor, path) => editor.locator(`[name="${path}"]`);
export const press = (editor, name) => editor.getByRole("button", { name, exact: true }).click();

export async function save(editor) {
  await press(editor, "Save the rules");
  await expect(editor).toBeHidden();
}

/** Changes the world's rules by dotted path. */
export async function vary(page, changes) {
  await page.evaluate((changes) => {
    const { api } = game.system;
    return api.useRuleset(foundry.utils.mergeObject(api.ruleset(), changes));
  }, changes);
}
