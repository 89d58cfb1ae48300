/** Saves the one field that changed. A whole form would overwrite what others have changed since it was drawn. */
import { LIMITS } from "../../rules/limits";
import { phrase } from "../../views/phrase";
import {
  experienceEntry,
  fieldEntry,
  numberEntry,
  purseEntry,
  textEntry,
  type Typed,
  typedNumber,
} from "../../views/sheet/entry";
import { type Control, isCheckbox } from "../base/dom";
import { say } from "../base/i18n";
import { isPerson } from "../base/people";
import { attempt, notify } from "../base/problems";
import { isStock } from "../data/documents/item";
import { changeCount, type Count } from "../engine/counts";

export type Sheeted = Actor.Implementation | Item.Implementation;

export function fieldAt({ system }: Sheeted, path: string): foundry.data.fields.DataField.Any | undefined {
  const model: unknown = system;
  if (!(model instanceof foundry.abstract.DataModel)) return undefined;
  const isRating = path.startsWith("system.ratings.");
  const field = model.schema.getField(isRating ? "ratings" : path.replace(/^system\./, ""));
  return isRating && field instanceof foundry.data.fields.TypedObjectField ? field.element : field;
}

/** A number that starts at 0, and may go either way. */
export const isBonus = (field: unknown): boolean =>
  field instanceof foundry.data.fields.NumberField && (field.min ?? -Infinity) < 0 && field.initial === 0;

/** Marks a box whose text was refused, and says why. With no reason, clears the mark. */
export function flagRefusal(control: Control, reason: string | null): void {
  const earlier = control.getAttribute("data-refused");
  if (reason === null && earlier === null) return;
  for (const [name, value] of Object.entries({
    "data-refused": control.value,
    "aria-invalid": "true",
    "data-tooltip-text": reason,
  })) {
    if (value !== null && reason !== null) control.setAttribute(name, value);
    else control.removeAttribute(name);
  }
  // Enter, and then leaving the box, refuse the same text twice.
  if (reason !== null && earlier !== control.value) notify("warn", reason);
}

/** Values on their way to the server, by document and field. A second "+5" starts from the first one's result. */
const inFlight = new Map<string, unknown>();

function read(document: Sheeted, control: Control, current: unknown): Typed<unknown> {
  const { name, value } = control;
  const field = fieldAt(document, name);

  // A list has a box for each value that it may hold.
  if (isCheckbox(control) && Array.isArray(current))
    return { value: [...current.filter((held) => held !== value), ...(control.checked ? [value] : [])] };
  if (isCheckbox(control)) return { value: control.checked };
  if (name === "name") return textEntry(value.replace(/\s+/g, " "), LIMITS.name, true);
  if (field instanceof foundry.data.fields.NumberField) {
    const bounds = { min: field.min ?? -Infinity, max: field.max ?? Infinity, integer: field.integer };
    if (field.nullable && value.trim() === "") return { value: null };
    // A price is not something that one adds to, so "-5" is a negative price.
    if (name === "system.price") return numberEntry(value, bounds, game.i18n.lang);
    const stored = Number(current);
    if (name === "system.experience") return experienceEntry(value, stored, game.i18n.lang);
    if (name === "system.coins") return purseEntry(value, stored, game.i18n.lang);
    return fieldEntry(value, { ...bounds, stored, isBonus: isBonus(field) }, game.i18n.lang);
  }
  return { value: value === "" && field?.nullable ? null : value };
}

const COUNTS: Record<string, Count> = {
  "system.coins": "coins",
  "system.quantity": "quantity",
  "system.experience": "experience",
};

export async function saveField(document: Sheeted, control: Control): Promise<void> {
  const key = `${document.uuid} ${control.name}`;
  const stored: unknown =
    inFlight.get(key) ??
    foundry.utils.getProperty(document._source, control.name) ??
    fieldAt(document, control.name)?.initial;
  const { value, problem } = read(document, control, stored);
  const field = control.getAttribute("aria-label") ?? control.labels?.[0]?.firstChild?.textContent ?? "";
  flagRefusal(control, problem ? say(phrase("BLESSURES.Entry.refused", { field, problem })) : null);
  if (problem) return;
  // At once, so that a sum cannot be made twice.
  if (typeof value === "number") control.value = typedNumber(value, game.i18n.lang);
  inFlight.set(key, value);
  try {
    const [count, counted]: [Count?, unknown?] = [COUNTS[control.name], document];
    // What is typed is a change from what this user saw, and adds to what others have done meanwhile.
    if (count && (isPerson(counted) || isStock(counted)))
      await attempt(() => changeCount(counted, count, Number(value) - Number(stored))).then(() => document.render());
    // An update that is turned down redraws nothing, and would leave its value on show.
    else if (!(await document.update(foundry.utils.expandObject({ [control.name]: value })))) document.render();
  } finally {
    if (inFlight.get(key) === value) inFlight.delete(key);
  }
}
