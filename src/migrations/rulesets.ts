/** Reads rules of any released format: a world's, a file's or a macro's. */
import {
  checkRuleset,
  D20,
  formatOf,
  isGroup,
  readJson,
  respell,
  RULESETS,
  type Checked,
  type Ruleset,
  type RulesProblem,
} from "../rules";
import { RULESET_STEPS, type RulesetStep } from "./ruleset-steps";
import type { Stored } from "./steps";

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

const stepsAfter = (from: number, steps: RulesetStep[]) => steps.filter(({ format }) => format > from);
const addedAfter = (from: number, steps: RulesetStep[]) =>
  stepsAfter(from, steps).flatMap(({ added }) => Object.entries(added));

function runStep(rules: Stored, { format, added, convert }: RulesetStep): Stored {
  return Object.entries(added).reduce(
    (data, [path, value]) => (valueAt(data, path) === undefined ? withValue(data, path, value) : data),
    { ...(convert?.(rules) ?? rules), format },
  );
}

/** Brings older rules up to date, playing as they did. Anything else comes back as it is. */
export function migrateRuleset(data: unknown, steps = RULESET_STEPS): unknown {
  const due = stepsAfter(formatOf(data) ?? Infinity, steps);
  return isGroup(data) && due.length > 0 ? due.reduce(runStep, respelled(data, D20)) : data;
}

/** What a world of that format plays if its GM never chose rules. */
export function defaultsOf(format: number, steps = RULESET_STEPS): Ruleset {
  return addedAfter(format, steps).reduce((rules, [path, value]) => withValue(rules, path, value), D20);
}

/** The paths of the figures that came after format `from`, and that are still held back from their default. */
export function figuresHeldBack(rules: Ruleset, from: number, steps = RULESET_STEPS): string[] {
  return addedAfter(from, steps)
    .filter(([path, kept]) => valueAt(rules, path) === kept && valueAt(RULESETS[rules.base], path) !== kept)
    .map(([path]) => path);
}

export function withDefaults(rules: Ruleset, paths: string[]): Ruleset {
  return paths.reduce((result, path) => withValue(result, path, valueAt(RULESETS[rules.base], path)), rules);
}

export const loadRuleset = (data: unknown): Checked => checkRuleset(migrateRuleset(data));

/** The first `MAX_FILE_BYTES + 1` bytes of a file are all that this needs. `format` is the one that it was in. */
export function readRuleset(bytes: Uint8Array): { rules: Ruleset; format: number } | { problems: RulesProblem[] } {
  const file = readJson(bytes);
  if ("problems" in file) return file;
  const checked = loadRuleset(file.data);
  return "rules" in checked ? { ...checked, format: formatOf(file.data) ?? checked.rules.format } : checked;
}
