import type { RulesProblem } from "../../rules/file";
import { ADDITIONS } from "../../rules/ids";
import type { Ruleset } from "../../rules/ruleset";
import { RULESET_IDS, RULESETS } from "../../rules/rulesets";
import { type Phrase, phrase, ratingName } from "../phrase";
import { planFieldLabel } from "./plans";
import { ratingLabel, ratingsIn, ratingsView } from "./ratings";
import { controlId, ESSENTIALS, FOLDED, type Section, type Setting, settingsOf } from "./settings";
import { figureOf, formValues, type Values } from "./values";

const SECTIONS = [ESSENTIALS, ...FOLDED];

export const baseOf = (values: Values): Ruleset["base"] => RULESET_IDS.find((id) => id === values.base) ?? "d20";

function said(value: Values[string] | undefined, { choices, isRating, blank }: Setting): Phrase | number {
  if (isRating) return ratingName(String(value));
  return choices?.find(({ id }) => id === value)?.label ?? figureOf(value, blank);
}

/** The controls, each with its default and whether that is a house ruling. */
export function formView(values: Values) {
  const base = baseOf(values);
  const defaults = formValues(RULESETS[base]);
  const ratings = ratingsIn(values).map((rating) => ({ id: rating.id, label: ratingLabel(rating) }));
  const isShown = ({ addition }: Setting): boolean => !addition || values[`additions.${addition}`] === true;
  const control = (setting: Setting) => {
    const { path, label, blank, house } = setting;
    const choices = setting.isRating ? ratings : setting.choices;
    const value = values[path];
    return {
      path,
      label,
      blank,
      value,
      id: controlId(path),
      isFlag: typeof value === "boolean",
      choices: choices?.map((choice) => ({ ...choice, selected: choice.id === value })),
      standard: phrase("BLESSURES.RulesEditor.standard", { value: said(defaults[path], setting) }),
      isHouse: house.includes(base),
    };
  };
  const section = ({ id, grid, settings }: Section) => ({
    id,
    title: phrase(`BLESSURES.RulesEditor.Section.${id}`),
    grid: grid && {
      ...grid,
      id: controlId(grid.path),
      rows: grid.rows.map((row) => ({ ...row, cells: row.cells.map(control) })),
    },
    controls: settings.filter(isShown).map(control),
  });
  return {
    games: RULESET_IDS.map((id) => ({
      id,
      chosen: id === base,
      name: phrase(`BLESSURES.RulesEditor.Game.${id}.name`),
      hint: phrase(`BLESSURES.RulesEditor.Game.${id}.hint`),
    })),
    essentials: section(ESSENTIALS),
    additions: ADDITIONS.map((id) => ({ id, control: controlId(`additions.${id}`), isOn: values[`additions.${id}`] })),
    ratings: ratingsView(values),
    folded: FOLDED.map(section).filter(({ controls }) => controls.length > 0),
  };
}

/** The settings that differ from the game's defaults. */
export function changedPaths(values: Values): string[] {
  const defaults = formValues(RULESETS[baseOf(values)]);
  return Object.keys(defaults).filter((path) => values[path] !== defaults[path]);
}

/** A problem with what was typed, which names the field as the editor does. */
export type TypedProblem = { path: string; text: Phrase };

export function typedProblem({ field, key, data }: RulesProblem, values: Values): TypedProblem {
  const label =
    planFieldLabel(field, values) ??
    ratingsView(values).rows.find(({ path }) => field.startsWith(`${path}.`))?.label ??
    SECTIONS.flatMap(settingsOf).find(({ path }) => path === field)?.label ??
    SECTIONS.find(({ grid }) => grid?.path === field)?.grid?.caption;
  return { path: field, text: phrase(key, { ...data, field: label ?? field }) };
}
