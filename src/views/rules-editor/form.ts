import type { RulesProblem } from "../../rules/file";
import type { Ruleset } from "../../rules/ruleset";
import { RULESET_IDS, RULESETS } from "../../rules/rulesets";
import { type Phrase, phrase, type Wording } from "../phrase";
import { planFieldLabel } from "./plans";
import { controlId, ESSENTIALS, FOLDED, type Section, type Setting, settingsOf } from "./settings";
import { formValues, type Values } from "./values";

const SECTIONS = [ESSENTIALS, ...FOLDED];

export const baseOf = (values: Values): Ruleset["base"] => RULESET_IDS.find((id) => id === values.base) ?? "d20";

function said(
  value: string | boolean | undefined,
  { choices, blank = phrase("BLESSURES.RulesEditor.Blank.none") }: Setting,
): Wording | number {
  if (typeof value === "boolean") return phrase(value ? "BLESSURES.RulesEditor.yes" : "BLESSURES.RulesEditor.no");
  return choices?.find(({ id }) => id === value)?.label ?? (value ? Number(value) : blank);
}

/** The controls, each with its default and whether that is a house ruling. */
export function formView(values: Values) {
  const base = baseOf(values);
  const defaults = formValues(RULESETS[base]);
  const control = (setting: Setting) => {
    const { path, label, blank, choices, house } = setting;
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
    controls: settings.map(control),
  });
  return {
    games: RULESET_IDS.map((id) => ({
      id,
      chosen: id === base,
      name: phrase(`BLESSURES.RulesEditor.Game.${id}.name`),
      hint: phrase(`BLESSURES.RulesEditor.Game.${id}.hint`),
    })),
    essentials: section(ESSENTIALS),
    folded: FOLDED.map(section),
  };
}

/** The settings that differ from the game's defaults. */
export function changedPaths(values: Values): string[] {
  const defaults = formValues(RULESETS[baseOf(values)]);
  return Object.keys(defaults).filter((path) => values[path] !== defaults[path]);
}

/** A file's problem, which names the field as the file does. */
export const fileProblem = ({ field, key, data }: RulesProblem): Phrase => phrase(key, { ...data, field });

/** A problem with what was typed, which names the field as the editor does. */
export function typedProblem({ field, key, data }: RulesProblem, values: Values): { path: string; text: Phrase } {
  const label =
    planFieldLabel(field, values) ??
    SECTIONS.flatMap(settingsOf).find(({ path }) => path === field)?.label ??
    SECTIONS.find(({ grid }) => grid?.path === field)?.grid?.caption;
  return { path: field, text: phrase(key, { ...data, field: label ?? field }) };
}
