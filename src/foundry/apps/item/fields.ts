import { typedNumber } from "../../../views/sheet/entry";
import type { SystemItem } from "../../documents/item";
import { fieldAt } from "../shared/save-field";

/** The controls of an item's sheet. Labels, hints and bounds come from its data model. */
export function controlsOf(item: SystemItem) {
  const controls = item.system.sheetFields.map(({ path, ...options }) => {
    const { label, hint } = fieldAt(item, path) ?? {};
    const value: unknown = foundry.utils.getProperty(item._source, `system.${path}`);
    const shown = typeof value === "number" ? typedNumber(value, game.i18n.lang) : (value ?? "");
    return { name: `system.${path}`, label, hint, value: shown, ...options };
  });
  return {
    fields: controls.filter(({ value }) => typeof value !== "boolean"),
    flags: controls.filter(({ value }) => typeof value === "boolean"),
  };
}
