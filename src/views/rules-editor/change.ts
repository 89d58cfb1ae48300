/** What a GM is told before the rules change. */
import { locationOn, planOf } from "../../rules/bodies";
import { isOut } from "../../rules/reading";
import type { Ruleset } from "../../rules/ruleset";
import { RULESETS, startingFrom } from "../../rules/rulesets";
import { marksOf, openWounds, type Patient } from "../../rules/state";
import { counted, type Phrase, phrase } from "../phrase";
import { figureOf, formValues, sameValues } from "./values";

const MOST_NAMES = 12;

const isVariant = (rules: Ruleset): boolean =>
  !sameValues(formValues(rules), formValues(startingFrom(RULESETS[rules.base], rules)));

function naming(key: string, people: { name: string }[]): Phrase[] {
  const names = people.slice(0, MOST_NAMES).map(({ name }) => name);
  const others =
    people.length > MOST_NAMES ? [counted("BLESSURES.RulesChange.others", people.length - MOST_NAMES)] : [];
  return people.length > 0 ? [counted(key, people.length, { names: [...names, ...others] })] : [];
}

type Named = { name: string; patient: Patient };

/** Who loses their body plan, and whose wounds or marks lose their part. */
export function bodyChangeLines(from: Ruleset, to: Ruleset, people: Named[]): Phrase[] {
  // A GM who switches bodies off means everyone to be a humanoid.
  const losesPlan = ({ patient }: Named): boolean =>
    to.additions.bodies && planOf(patient, from).id === patient.body && planOf(patient, to).id !== patient.body;
  const losesPart = ({ patient }: Named): boolean =>
    [...openWounds(patient), ...marksOf(patient)].some((place) => {
      const shown = locationOn(place, patient, from);
      return shown !== "general" && shown !== locationOn(place, patient, to);
    });
  return [
    ...naming("BLESSURES.RulesChange.planLost", people.filter(losesPlan)),
    ...naming("BLESSURES.RulesChange.partLost", people.filter(losesPart)),
  ];
}

/** One sentence for each thing that the GM should weigh. With none, there is nothing to ask. */
export function rulesChangeLines(from: Ruleset, to: Ruleset, people: Named[]): Phrase[] {
  const moved = people.filter(({ patient }) => isOut(patient, from) !== isOut(patient, to));
  const outUnder = (rules: Ruleset): Named[] => moved.filter(({ patient }) => isOut(patient, rules));
  const fates = [
    ...naming("BLESSURES.RulesChange.wakes", outUnder(from)),
    ...naming("BLESSURES.RulesChange.fells", outUnder(to)),
  ];
  if (from.base === to.base) return fates;
  return [
    phrase(`BLESSURES.RulesChange.to.${to.base}`),
    ...(isVariant(from) ? [phrase("BLESSURES.RulesChange.variantLost")] : []),
    ...(fates.length > 0 ? fates : [phrase("BLESSURES.RulesChange.nobody")]),
  ];
}

/** One line for each of these figures: its name in the rules editor, its value, and its default. */
export function newDefaultLines(rules: Ruleset, paths: string[]): Phrase[] {
  const [now, defaults] = [formValues(rules), formValues(RULESETS[rules.base])];
  return paths.map((path) => {
    const name = phrase(`BLESSURES.RulesEditor.Field.${path}`);
    // The label of a box that would be ticked says it all.
    if (defaults[path] === true) return name;
    return phrase("BLESSURES.NewDefaults.line", { name, now: figureOf(now[path]), offered: figureOf(defaults[path]) });
  });
}
