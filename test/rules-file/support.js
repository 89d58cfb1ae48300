import { readFileSync } from "node:fs";
import { D20 } from "../../src/rules/rulesets/d20";

/** House variants as each format's release wrote them. Every later release must read them: never regenerate them. */
export const FORMAT_1 = readFileSync(new URL("format-1.json", import.meta.url), "utf8");
export const FORMAT_2 = readFileSync(new URL("format-2.json", import.meta.url), "utf8");
export const FORMAT_3 = readFileSync(new URL("format-3.json", import.meta.url), "utf8");

/** The d20 rules with changes by dotted path; `undefined` removes a key. */
export function changed(changes) {
  const rules = structuredClone(D20);
  for (const [path, value] of Object.entries(changes)) {
    const keys = path.split(".");
    const leaf = keys.pop();
    const group = keys.reduce((parent, key) => parent[key], rules);
    if (value === undefined) delete group[leaf];
    else group[leaf] = value;
  }
  return rules;
}

export const pathsOf = (group, prefix = "") =>
  Object.entries(group).flatMap(([key, value]) => [
    prefix + key,
    ...(value && typeof value === "object" ? pathsOf(value, `${prefix}${key}.`) : []),
  ]);

export const faultsOf = ({ problems = [] }) =>
  problems.map(({ field, key }) => `${field} ${key.split(".").at(-1)}`.trim());
