import Handlebars from "handlebars";
import { h } from "../core/dom";
import { game } from "../core/state";
import { isEmpty } from "../core/utils";
import type { Data } from "../shared/data";

interface Call {
  hash: Data;
}

function selectOptions(choices: Record<string, string>, { hash }: Call): Handlebars.SafeString {
  const { selected, localize, ...unknown } = hash;
  if (!isEmpty(unknown)) throw new Error(`The sandbox's selectOptions has no ${Object.keys(unknown).join(", ")}`);
  const options = Object.entries(choices).map(([value, label]) =>
    h("option", { value, selected: value === String(selected) }, localize ? game.i18n.localize(label) : label),
  );
  return new Handlebars.SafeString(options.map(({ outerHTML }) => outerHTML).join(""));
}

function localize(given: unknown, { hash }: Call): string {
  const key = given instanceof Handlebars.SafeString ? given.toString() : (given as string);
  return isEmpty(hash) ? game.i18n.localize(key) : game.i18n.format(key, hash);
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    localize,
    selectOptions,
    // Like Foundry's, its result is not escaped.
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
