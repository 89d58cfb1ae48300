/** The editor holds what was typed, right or wrong. It only becomes a ruleset through the same check as a file. */
import { type Checked, checkRuleset, isGroup, type RulesProblem } from "../../rules/file";
import { BODY_PARTS, SEVERITIES } from "../../rules/ids";
import type { Ruleset } from "../../rules/ruleset";
import { RULESETS } from "../../rules/rulesets";
import { type Phrase, phrase } from "../phrase";
import { draftOf, draftsIn, withIds } from "./plan-drafts";
import { formerRatingsIn, namesakesIn, ratingsIn } from "./ratings";

/** By dotted path. The rows of the two tables go by name, as in `bands.grave.from`, and are blank when left out. */
export type Values = Record<string, string | boolean>;

const TABLES = [
  { path: "bands", column: "severity", ids: SEVERITIES },
  { path: "locations.table", column: "location", ids: BODY_PARTS },
];

function* leaves(group: object, prefix = ""): Generator<[string, string | boolean]> {
  for (const [key, value] of Object.entries(group)) {
    if (value && typeof value === "object") yield* leaves(value, `${prefix}${key}.`);
    else yield [prefix + key, typeof value === "boolean" ? value : String(value ?? "")];
  }
}

function rangesByName<Row extends { from: number; to: number | null }>(
  ids: readonly string[],
  rows: Row[],
  column: keyof Row,
): object {
  const range = (row?: Row) => ({ from: row?.from, to: row?.to });
  return Object.fromEntries(ids.map((id) => [id, range(rows.find((row) => row[column] === id))]));
}

export function formValues(rules: Ruleset): Values {
  const bands = rangesByName(SEVERITIES, rules.bands, "severity");
  const table = rangesByName(BODY_PARTS, rules.locations.table, "location");
  return Object.fromEntries(
    leaves({
      ...rules,
      bands,
      bodies: JSON.stringify(rules.bodies.map(draftOf)),
      ratings: JSON.stringify(rules.ratings),
      formerRatings: JSON.stringify(rules.formerRatings),
      locations: { ...rules.locations, table },
    }),
  );
}

export const sameValues = (a: Values, b: Values): boolean => Object.keys(a).every((path) => a[path] === b[path]);

/** A value in a sentence. */
export function figureOf(value?: Values[string], blank = phrase("BLESSURES.RulesEditor.Blank.none")): Phrase | number {
  if (typeof value === "boolean") return phrase(value ? "BLESSURES.RulesEditor.yes" : "BLESSURES.RulesEditor.no");
  return value ? Number(value) : blank;
}

function nest(entries: [path: string, value: unknown][]): object {
  const root: Record<string, unknown> = {};
  for (const [path, value] of entries) {
    const keys = path.split(".");
    const leaf = keys.pop() ?? "";
    let group = root;
    for (const key of keys) {
      const child = group[key];
      group = isGroup(child) ? child : (group[key] = {});
    }
    group[leaf] = value;
  }
  return root;
}

/** Checks what was typed. A problem's field is the path of its control. */
export function checkValues(values: Values): Checked {
  const tables = TABLES.map(({ path, column, ids }) => {
    const range = (id: string) => ({ from: values[`${path}.${id}.from`], to: values[`${path}.${id}.to`] });
    const filled = ids.filter((id) => Object.values(range(id)).join("").trim());
    return { path, filled, rows: filled.map((id) => ({ [column]: id, ...range(id) })) };
  });
  const checked = checkRuleset(
    nest([
      ...Object.entries(values),
      ["bodies", withIds(draftsIn(values))],
      ["ratings", ratingsIn(values)],
      ["formerRatings", formerRatingsIn(values)],
      ...tables.map(({ path, rows }): [string, unknown] => [path, rows]),
    ]),
  );
  if ("rules" in checked) {
    const problems = namesakesIn(checked.rules.ratings);
    return problems.length > 0 ? { problems } : checked;
  }

  const named = (field: string): string =>
    field.replace(
      /^(bands|locations\.table)\.(\d+)/,
      (_, table, index) => `${table}.${tables.find(({ path }) => path === table)?.filled[index]}`,
    );
  return { problems: checked.problems.map((problem) => ({ ...problem, field: named(problem.field) })) };
}

/** As `startingFrom`, for what has been typed. */
export function valuesStartingFrom(base: Ruleset["base"], values: Values): Values {
  const own = Object.entries(values).filter(([path]) =>
    /^(bodies|additions|ratings|formerRatings|reads|roll\.ratings)\b/.test(path),
  );
  return { ...formValues(RULESETS[base]), ...Object.fromEntries(own) };
}

/** A file's problem, which names the field as the file does. */
export const fileProblem = ({ field, key, data }: RulesProblem): Phrase => phrase(key, { ...data, field });
