/** What a GM is told before the rules change. */
import { isOut, RULESETS, type Patient, type Ruleset } from "../rules";
import { counted, phrase, type Phrase } from "./phrase";
import { sameValues, valuesOf } from "./rules-editor/values";

const MOST_NAMES = 12;

export const isVariant = (rules: Ruleset): boolean => !sameValues(valuesOf(rules), valuesOf(RULESETS[rules.base]));

function naming(key: string, people: { name: string }[]): Phrase[] {
  const names = people.slice(0, MOST_NAMES).map(({ name }) => name);
  const others =
    people.length > MOST_NAMES ? [counted("BLESSURES.RulesChange.others", people.length - MOST_NAMES)] : [];
  return people.length > 0 ? [counted(key, people.length, { names: [...names, ...others] })] : [];
}

/** One sentence for each thing that the GM should weigh. With none, there is nothing to ask. */
export function rulesChangeLines(from: Ruleset, to: Ruleset, people: { name: string; patient: Patient }[]): Phrase[] {
  const moved = people.filter(({ patient }) => isOut(patient, from) !== isOut(patient, to));
  const fates = [
    ...naming(
      "BLESSURES.RulesChange.wakes",
      moved.filter(({ patient }) => isOut(patient, from)),
    ),
    ...naming(
      "BLESSURES.RulesChange.fells",
      moved.filter(({ patient }) => isOut(patient, to)),
    ),
  ];
  if (from.base === to.base) return fates;
  return [
    phrase(`BLESSURES.RulesChange.to.${to.base}`),
    ...(isVariant(from) ? [phrase("BLESSURES.RulesChange.variantLost")] : []),
    ...(fates.length > 0 ? fates : [phrase("BLESSURES.RulesChange.nobody")]),
  ];
}
