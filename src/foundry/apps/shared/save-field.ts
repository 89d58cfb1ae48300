/** Saves the one field that changed. A whole form would overwrite what others have changed since it was drawn. */
import { LIMITS } from "../../../rules";
import { phrase } from "../../../views/phrase";
import { numberEntry, textEntry, type Entry } from "../../../views/sheet/entry";
import { say } from "../../i18n";
import { isCheckbox, type Control } from "./dom";
import { flagRefusal } from "./refusal";

export type Sheeted = Actor.Implementation | Item.Implementation;

export function fieldAt({ system }: Sheeted, path: string): foundry.data.fields.DataField.Any | undefined {
  const model: unknown = system;
  return model instanceof foundry.abstract.DataModel ? model.schema.getField(path.replace(/^system\./, "")) : undefined;
}

function read(document: Sheeted, control: Control): Entry<unknown> {
  const { name, value } = control;
  if (isCheckbox(control)) return { value: control.checked };
  if (name === "name") return textEntry(value.replace(/\s+/g, " "), LIMITS.name, true);
  const field = fieldAt(document, name);
  if (field instanceof foundry.data.fields.NumberField) {
    const bounds = { min: field.min ?? -Infinity, max: field.max ?? Infinity, integer: field.integer };
    return numberEntry(value, bounds, game.i18n.lang);
  }
  return { value: value === "" && field?.nullable ? null : value };
}

export async function saveField(document: Sheeted, control: Control): Promise<void> {
  const { value, problem } = read(document, control);
  const field = control.getAttribute("aria-label") ?? control.closest("label")?.firstElementChild?.textContent ?? "";
  flagRefusal(control, problem ? say(phrase("BLESSURES.Entry.refused", { field, problem })) : null);
  if (!problem) await document.update(foundry.utils.expandObject({ [control.name]: value }));
}
