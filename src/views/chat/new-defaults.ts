import type { Ruleset } from "../../rules/ruleset";
import { RULESETS } from "../../rules/rulesets";
import { type Phrase, phrase } from "../phrase";
import { formValues } from "../rules-editor/values";

function figure(value: string | boolean | undefined): Phrase | number {
  if (typeof value === "boolean") return phrase(value ? "BLESSURES.RulesEditor.yes" : "BLESSURES.RulesEditor.no");
  return value ? Number(value) : phrase("BLESSURES.RulesEditor.Blank.none");
}

/** One line for each of these figures: its name in the rules editor, its value, and its default. */
export function newDefaultLines(rules: Ruleset, paths: string[]): Phrase[] {
  const [now, defaults] = [formValues(rules), formValues(RULESETS[rules.base])];
  return paths.map((path) => {
    const name = phrase(`BLESSURES.RulesEditor.Field.${path}`);
    // The label of a box that would be ticked says it all.
    if (defaults[path] === true) return name;
    return phrase("BLESSURES.NewDefaults.line", { name, now: figure(now[path]), offered: figure(defaults[path]) });
  });
}
