import Handlebars from "handlebars";
import { h } from "../core/dom";
import { game } from "../core/state";
import { isEmpty } from "../core/utils";
import type { DataField } from "../data/field";
import { BooleanField } from "../data/scalar-fields";
import { asList, type Data } from "../shared/data";

interface Call {
  hash: Data;
}

function selectOptions(choices: Record<string, string>, { hash }: Call): Handlebars.SafeString {
  const { selected, localize, blank, ...unknown } = hash;
  if (!isEmpty(unknown)) throw new Error(`The sandbox's selectOptions has no ${Object.keys(unknown).join(", ")}`);
  const options = Object.entries({ ...(typeof blank === "string" && { "": blank }), ...choices }).map(
    ([value, label]) =>
      h("option", { value, selected: value === String(selected) }, localize ? game.i18n.localize(label) : label),
  );
  return new Handlebars.SafeString(options.map(({ outerHTML }) => outerHTML).join(""));
}

/** A label, a control and a hint. Only a checkbox, or a list whose `options` are given, can be that control. */
function formGroup(field: DataField, { hash }: Call): Handlebars.SafeString {
  const { name = field.fieldPath, value, options, blank, localize, rootId, classes = "", ...unknown } = hash;
  if (!isEmpty(unknown)) throw new Error(`The sandbox's formGroup has no ${Object.keys(unknown).join(", ")}`);
  if (!options && !(field instanceof BooleanField)) throw new Error(`The sandbox's formGroup needs options here`);
  const text = (label: unknown): string => (localize ? game.i18n.localize(String(label)) : String(label));
  const control = { name: String(name), id: typeof rootId === "string" && `${rootId}-${String(name)}` };
  const choices = [...(typeof blank === "string" ? [{ value: "", label: blank }] : []), ...asList(options)];
  const option = (choice: Data) =>
    h("option", { value: String(choice.value), selected: choice.value === value }, text(choice.label));
  const input = options
    ? h("select", control, ...choices.map(option))
    : h("input", { ...control, type: "checkbox", checked: Boolean(value) });
  const group = h(
    "div",
    { class: `form-group ${String(classes)}` },
    h("label", { for: control.id }, field.label),
    h("div", { class: "form-fields" }, input),
    field.hint && h("p", { class: "hint" }, field.hint),
  );
  return new Handlebars.SafeString(group.outerHTML);
}

function localize(given: unknown, { hash }: Call): string {
  const key = given instanceof Handlebars.SafeString ? given.toString() : (given as string);
  return isEmpty(hash) ? game.i18n.localize(key) : game.i18n.format(key, hash);
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize,
    selectOptions,
    formGroup,
    // Like Foundry's, its result is not escaped.
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    gt: (a: number, b: number) => a > b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
