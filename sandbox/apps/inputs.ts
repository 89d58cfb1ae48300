/** Form controls built from data fields and lists of choices. */
import Handlebars from "handlebars";
import { h, parseHTML } from "../core/dom";
import { game } from "../core/state";
import { DataField } from "../data/field";
import { BooleanField, HTMLField, NumberField, StringField } from "../data/scalar-fields";
import { asData, type Data } from "../shared/data";

function textOf(value: unknown): string {
  if (value instanceof Handlebars.SafeString) return value.toString();
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? String(value) : "";
}

const worded = (text: unknown, { localize }: Data): string =>
  localize ? game.i18n.localize(textOf(text)) : textOf(text);

/** An array of plain values is keyed by index, as in Foundry. */
export function buildOptions(choices: object, config: Data): HTMLOptionElement[] {
  const { selected, blank, sort, valueAttr = "value", labelAttr = "label" } = config;
  const chosen = (selected instanceof Set ? [...(selected as Set<unknown>)] : [selected].flat()).map(textOf);
  const options = Object.entries(choices).map(([key, choice]: [string, unknown]) => {
    const isObject = typeof choice === "object" && choice !== null;
    const read = (attribute: unknown): unknown => (isObject ? Reflect.get(choice, textOf(attribute)) : undefined);
    const value = textOf((Array.isArray(choices) || config.valueAttr ? read(valueAttr) : undefined) ?? key);
    return h(
      "option",
      { value, selected: chosen.includes(value), disabled: !!read("disabled") },
      worded(isObject ? read(labelAttr) : choice, config),
    );
  });
  if (sort) options.sort((a, b) => a.text.localeCompare(b.text, game.i18n.lang));
  return typeof blank === "string" ? [h("option", { value: "" }, worded(blank, config)), ...options] : options;
}

function control(field: DataField, config: Data): HTMLElement {
  const value = textOf(config.value);
  const own = field.listChoices();
  const choices = config.options ?? config.choices ?? (own && Object.fromEntries(own));
  if (typeof choices === "object" && choices) {
    const optional = !field.required || field.nullable || (field instanceof StringField && field.blank);
    const options = buildOptions(choices, { ...(optional && { blank: "" }), ...config, selected: config.value });
    return h("select", { "data-dtype": field instanceof NumberField && "Number" }, ...options);
  }
  if (field instanceof BooleanField) return h("input", { type: "checkbox", checked: !!config.value });
  if (field instanceof NumberField) {
    return h("input", {
      type: "number",
      value,
      min: field.min,
      max: field.max,
      step: field.step ?? (field.integer ? 1 : "any"),
    });
  }
  if (config.elementType === "textarea") return h("textarea", {}, value);
  if (field instanceof HTMLField) {
    const editor = document.createElement("prose-mirror");
    editor.setAttribute("value", value);
    editor.toggleAttribute("toggled", !!config.toggled);
    editor.append(parseHTML(textOf(config.enriched)));
    return editor;
  }
  if (field instanceof StringField) return h("input", { type: "text", value });
  throw new Error(`The sandbox has no input for ${field.constructor.name} ${field.fieldPath}`);
}

export function buildInput(field: unknown, config: Data): HTMLElement {
  if (!(field instanceof DataField)) throw new Error("Non-existent data field provided to a form helper");
  const input = control(field, config);
  input.setAttribute("name", textOf(config.name) || field.fieldPath);
  for (const name of ["id", "placeholder"]) if (config[name]) input.setAttribute(name, textOf(config[name]));
  for (const name of ["disabled", "readonly", "required", "autofocus"]) input.toggleAttribute(name, !!config[name]);
  for (const [name, value] of Object.entries(asData(config.aria))) input.setAttribute(`aria-${name}`, textOf(value));
  Object.assign(input.dataset, config.dataset);
  if (config.classes) input.className = textOf(config.classes);
  return input;
}

/** The label is tied to its input only when there is an `id` or a `rootId`. */
export function buildGroup(field: unknown, { classes, ...config }: Data): HTMLElement {
  const input = buildInput(field, config);
  const { label, hint, fieldPath } = field as DataField;
  if (config.rootId && !input.id) input.id = `${textOf(config.rootId)}-${input.getAttribute("name")}`;
  const [units, help] = [worded(config.units, config), worded(config.hint ?? hint, config)];
  return h(
    "div",
    { class: `form-group ${config.stacked ? "stacked" : ""} ${textOf(classes)}`.trim() },
    h(
      "label",
      { for: input.id || undefined },
      worded(config.label ?? (label || fieldPath), config),
      units && h("span", { class: "units" }, ` (${units})`),
    ),
    h("div", { class: "form-fields" }, input),
    help && h("p", { class: "hint" }, help),
  );
}
