import Handlebars from "handlebars";
import { isV14 } from "../core/page";
import { game } from "../core/state";
import { isEmpty } from "../core/utils";
import type { Data } from "../shared/data";
import { buildGroup, buildInput, buildOptions } from "./inputs";

interface Call {
  hash: Data;
}

const markup = (...elements: Element[]) =>
  new Handlebars.SafeString(elements.map(({ outerHTML }) => outerHTML).join(""));

function localize(given: unknown, { hash }: Call): string {
  const key = given instanceof Handlebars.SafeString ? given.toString() : (given as string);
  return isEmpty(hash) ? game.i18n.localize(key) : game.i18n.format(key, hash);
}

export function registerHelpers(): void {
  const formGroup = (field: unknown, { hash }: Call) => markup(buildGroup(field, hash));
  Handlebars.registerHelper({
    localize,
    formGroup,
    ...(isV14 && { formField: formGroup }),
    formInput: (field: unknown, { hash }: Call) => markup(buildInput(field, hash)),
    selectOptions: (choices: object, { hash }: Call) => markup(...buildOptions(choices, hash)),
    // Like Foundry's, its result is not escaped.
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    object: ({ hash }: Call) => hash,
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    lte: (a: number, b: number) => a <= b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
