/** Reads rules of any released format: a world's, a file's or a macro's. */
import { type Checked, checkRuleset, formatOf, isGroup, readJson, respell, type RulesProblem } from "../rules/file";
import type { Ruleset } from "../rules/ruleset";
import { D20, RULESETS } from "../rules/rulesets";
import type { Stored } from "./documents";
import { RULESET_MIGRATIONS, type RulesetMigration } from "./ruleset-migrations";

function valueAt(data: unknown, path: string): unknown {
  return path.split(".").reduce((group, key) => (isGroup(group) ? group[key] : undefined), data);
}

/** A copy with one value set. Something that should be a group and is not stays, for the check to report. */
function withValue<Data extends object>(data: Data, path: string, value: unknown): Data {
  const [key = "", ...rest] = path.split(".");
  if (rest.length === 0) return { ...data, [key]: value };
  const group = valueAt(data, key) ?? {};
  return isGroup(group) ? { ...data, [key]: withValue(group, rest.join("."), value) } : data;
}

/** Files may write keys in any letter case, and steps need not know it. A key written twice stays, to be reported. */
function respelled(data: Stored, model: unknown): Stored {
  if (!isGroup(model)) return data;
  const result = new Map<string, unknown>();
  for (const [written, value] of Object.entries(data)) {
    const known = respell(Object.keys(model), written) ?? written;
    const key = Object.hasOwn(data, known) || result.has(known) ? written : known;
    result.set(key, isGroup(value) ? respelled(value, model[known]) : value);
  }
  return Object.fromEntries(result);
}

const stepsAfter = (from: number, steps: RulesetMigration[]) => steps.filter(({ format }) => format > from);
const addedAfter = (from: number, steps: RulesetMigration[]) =>
  stepsAfter(from, steps).flatMap(({ added }) => Object.entries(added));

function runStep(rules: Stored, { format, added, convert }: RulesetMigration): Stored {
  return Object.entries(added).reduce(
    (data, [path, value]) => (valueAt(data, path) === undefined ? withValue(data, path, value) : data),
    { ...(convert?.(rules) ?? rules), format },
  );
}

/** Brings older rules up to date, playing as they did. Anything else comes back as it is. */
export function migrateRuleset(data: unknown, steps = RULESET_MIGRATIONS): unknown {
  const due = stepsAfter(formatOf(data) ?? Infinity, steps);
  return isGroup(data) && due.length > 0 ? due.reduce(runStep, respelled(data, D20)) : data;
}

/** What a world of that format plays if its GM never chose rules. */
export const defaultsOf = (format: number, steps = RULESET_MIGRATIONS): Ruleset =>
  addedAfter(format, steps).reduce((rules, [path, value]) => withValue(rules, path, value), D20);

/** The paths of the figures that came after format `from`, and that are still held back from their default. */
export function figuresHeldBack(rules: Ruleset, from: number, steps = RULESET_MIGRATIONS): string[] {
  return addedAfter(from, steps)
    .filter(([path, kept]) => valueAt(rules, path) === kept && valueAt(RULESETS[rules.base], path) !== kept)
    .map(([path]) => path);
}

export function withDefaults(rules: Ruleset, paths: string[]): Ruleset {
  return paths.reduce((result, path) => withValue(result, path, valueAt(RULESETS[rules.base], path)), rules);
}

export const loadRuleset = (data: unknown): Checked => checkRuleset(migrateRuleset(data));

/** From the text of a file. `format` is the one that it was in. */
export function readRuleset(text: string): { rules: Ruleset; format: number } | { problems: RulesProblem[] } {
  const file = readJson(text);
  if ("problems" in file) return file;
  const checked = loadRuleset(file.data);
  return "rules" in checked ? { ...checked, format: formatOf(file.data) ?? checked.rules.format } : checked;
}

/** A patch of a shipped game, with each figure that came after format `from` at the value that keeps its game. */
export function withOlderFigures(patch: Stored, from: number): Stored {
  const game = patch.base === "2d5" ? RULESETS["2d5"] : D20;
  return addedAfter(from, RULESET_MIGRATIONS)
    .filter(([path, value]) => valueAt(patch, path) === undefined && valueAt(game, path) !== value)
    .reduce((result, [path, value]) => withValue(result, path, value), patch);
}
