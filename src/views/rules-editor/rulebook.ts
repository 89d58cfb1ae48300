/** What the rulebook quotes of the rules in force. */
import { LASTING_SEVERITIES } from "../../rules/file";
import { ACTIONS, CONDITIONS, isOneOf, ROWS, SEVERITIES } from "../../rules/ids";
import { pointsForRatings, shownRatings } from "../../rules/ratings";
import type { Part, Ruleset } from "../../rules/ruleset";
import { inForce, RULESETS, startingFrom } from "../../rules/rulesets";
import { isSame } from "../../rules/same";
import { stepDown } from "../../rules/severity";
import { conditionFacts } from "../effects";
import { statusKey } from "../naming";
import { locationName, planName } from "../parts";
import { actionName, degreeName, type Phrase, phrase, ratingName, severityName, type Wording } from "../phrase";
import { formValues, sameValues } from "./values";

export type Cell = Wording | number | Wording[];

interface Table {
  head: Phrase[];
  rows: Cell[][];
}

function span({ from, to }: { from: number; to: number | null }): Wording | number {
  if (to === null) return phrase("BLESSURES.Rulebook.orMore", { from });
  return from === to ? from : `${from}–${to}`;
}

function partWithFaces({ id, from, to }: Part, body: string): Phrase {
  const faces = from === null ? phrase("BLESSURES.Rulebook.aimedOnly") : span({ from, to });
  return phrase("BLESSURES.Rulebook.partFaces", { part: locationName(id, body), faces });
}

const TABLES: Record<string, (rules: Ruleset) => Table> = {
  ratings: ({ roll }) => ({
    head: [phrase("BLESSURES.Rulebook.action"), phrase("BLESSURES.Rulebook.rating")],
    rows: ACTIONS.map((id) => [actionName(id), ratingName(roll.ratings[id])]),
  }),
  bands: ({ bands, malus }) => ({
    head: [
      phrase("BLESSURES.Rulebook.severity"),
      phrase("BLESSURES.Rulebook.margin"),
      phrase("BLESSURES.Rulebook.malus"),
    ],
    rows: SEVERITIES.map((id) => {
      const band = bands.find(({ severity }) => severity === id);
      return [severityName(id), band ? span(band) : phrase("BLESSURES.Rulebook.byHand"), malus[id]];
    }),
  }),
  slots: ({ track }) => ({
    head: [phrase("BLESSURES.Rulebook.row"), phrase("BLESSURES.Rulebook.wounds"), phrase("BLESSURES.Rulebook.slots")],
    rows: ROWS.map((row) => [
      severityName(row),
      SEVERITIES.filter((id) => track.rows[id] === row).map(degreeName),
      track.slots[row] ?? phrase("BLESSURES.Rulebook.noLimit"),
    ]),
  }),
  locations: ({ locations }) => ({
    head: [phrase("BLESSURES.Rulebook.die"), phrase("BLESSURES.Rulebook.location")],
    rows: locations.table
      .toSorted((a, b) => a.from - b.from)
      .map((range) => [span(range), locationName(range.location)]),
  }),
  bodies: ({ bodies }) => ({
    head: [phrase("BLESSURES.Person.FIELDS.body.label"), phrase("BLESSURES.Rulebook.die")],
    rows: bodies.map((plan) => [
      planName(plan),
      plan.parts.length > 0 ? plan.parts.map((part) => partWithFaces(part, plan.id)) : locationName("general"),
    ]),
  }),
  conditions: (rules) => ({
    head: [phrase("BLESSURES.Order.condition"), phrase("BLESSURES.Rulebook.does"), phrase("BLESSURES.Rulebook.ends")],
    rows: CONDITIONS.map((id) => [
      phrase(statusKey(id)),
      conditionFacts(id, rules),
      phrase(`BLESSURES.Rulebook.end.${id}`),
    ]),
  }),
  healing: (rules) => ({
    head: [
      phrase("BLESSURES.Rulebook.severity"),
      phrase("BLESSURES.Rulebook.becomes"),
      phrase("BLESSURES.Rulebook.withCare"),
      phrase("BLESSURES.Rulebook.otherwise"),
    ],
    rows: LASTING_SEVERITIES.toReversed().map((id) => {
      const { days, daysWithCare } = rules.healing.steps[id];
      const better = stepDown(id, rules);
      return [
        severityName(id),
        better ? severityName(better) : phrase("BLESSURES.Rulebook.healed"),
        daysWithCare ?? days ?? phrase("BLESSURES.Rulebook.never"),
        days ?? phrase("BLESSURES.Rulebook.never"),
      ];
    }),
  }),
};

export const ruleTable = (name: string, rules: Ruleset): Table | undefined =>
  Object.hasOwn(TABLES, name) ? TABLES[name]?.(rules) : undefined;

/** The values of a rules file by dotted path, and a few facts that follow from them. */
function factsOf(rules: Ruleset): Map<string, string | boolean> {
  return new Map(
    Object.entries({
      ...formValues(rules),
      is2d5: rules.base === "2d5",
      // The rules in force have no figures for what is switched off, which does not make them a variant.
      isVariant: !sameValues(formValues(rules), formValues(inForce(startingFrom(RULESETS[rules.base], rules)))),
      ownRatings: !isSame(rules.ratings, RULESETS[rules.base].ratings),
      ratingPoints: String(pointsForRatings(rules)),
      rollsD20: rules.roll.dice === "d20",
      rowsFill: ROWS.some((row) => rules.track.slots[row] !== null),
    }),
  );
}

/** A figure or a rating by its path, or `face.7` for the location that a 7 gives. Undefined for any other name. */
export function ruleValue(name: string, rules: Ruleset): Cell | undefined {
  if (name === "ratings") return shownRatings(rules).map(ratingName);
  const face = Number(/^face\.(\d+)$/.exec(name)?.[1]);
  const range = rules.locations.table.find(({ from, to }) => from <= face && face <= to);
  if (range) return locationName(rules.locations.enabled ? range.location : "general");
  const value = factsOf(rules).get(name);
  if (typeof value === "string" && /^(reads|roll\.ratings)\./.test(name)) return ratingName(value);
  if (isOneOf(SEVERITIES, value)) return degreeName(value);
  if (value === "") return phrase("BLESSURES.RulesEditor.Blank.none");
  return typeof value === "string" && Number.isFinite(Number(value)) ? Number(value) : undefined;
}

/** Whether every condition holds: a fact is true, or a figure is neither 0 nor blank. `!` asks for the opposite. */
export function rulesHold(conditions: string, rules: Ruleset): boolean | undefined {
  const facts = factsOf(rules);
  const answers = conditions.split(/, ?/).map((condition) => {
    const value = facts.get(condition.replace(/^!/, ""));
    return value === undefined ? undefined : (Boolean(value) && value !== "0") !== condition.startsWith("!");
  });
  return answers.includes(undefined) ? undefined : answers.every(Boolean);
}
