import { FACES } from "../anatomy";
import { HUMANOID } from "../bodies";
import { BODY_IDS, isOneOf, LOCATIONS, RATINGS } from "../ids";
import { RESERVED_IDS } from "../ratings";
import type { BodyPlan, Part, Ruleset } from "../ruleset";
import { atLeast } from "../severity";
import { foldKey, problem, type RulesProblem } from "../values";

/** Every margin from 0 up must give one severity, and a larger margin a worse one. */
export function* bandProblems(bands: Ruleset["bands"]): Generator<RulesProblem> {
  for (const [index, { severity, from, to }] of bands.entries()) {
    const at = `bands.${index}`;
    const previous = bands[index - 1];
    if (previous && atLeast(previous.severity, severity)) yield problem(`${at}.severity`, "BLESSURES.RulesFile.order");

    const expected = previous ? (previous.to ?? from - 1) + 1 : 0;
    if (from > expected) yield problem(`${at}.from`, "BLESSURES.RulesFile.gap", { expected });
    if (from < expected) yield problem(`${at}.from`, "BLESSURES.RulesFile.overlap", { expected });

    if (index === bands.length - 1) {
      if (to !== null) yield problem(`${at}.to`, "BLESSURES.RulesFile.lastEnds");
    } else if (to === null) yield problem(`${at}.to`, "BLESSURES.RulesFile.endless");
    else if (to < from) yield problem(`${at}.to`, "BLESSURES.RulesFile.reversed", { from });
  }
}

/** Every face of the die must give one part. */
function* faceProblems(path: string, rows: Pick<Part, "from" | "to">[]): Generator<RulesProblem> {
  const free = new Set(FACES);
  for (const [index, { from, to }] of rows.entries()) {
    const at = `${path}.${index}`;
    if (from === null || to === null) {
      if (from !== to) yield problem(`${at}.${from === null ? "from" : "to"}`, "BLESSURES.RulesFile.number");
      continue;
    }
    if (to < from) yield problem(`${at}.to`, "BLESSURES.RulesFile.reversed", { from });

    const taken = [];
    for (let face = from; face <= to; face++) if (!free.delete(face)) taken.push(face);
    if (taken.length > 0) yield problem(`${at}.from`, "BLESSURES.RulesFile.faceTaken", { faces: taken.join(", ") });
  }
  if (free.size > 0) yield problem(path, "BLESSURES.RulesFile.faceFree", { faces: [...free].join(", ") });
}

export function* locationProblems(table: Ruleset["locations"]["table"]): Generator<RulesProblem> {
  for (const [index, { location }] of table.entries()) {
    if (table.findIndex((row) => row.location === location) < index)
      yield problem(`locations.table.${index}.location`, "BLESSURES.RulesFile.repeated");
  }
  yield* faceProblems("locations.table", table);
}

/** A card knows a part only by its id, so an id has one name in every plan. */
function* partProblems(path: string, parts: Part[], names: Map<string, string>): Generator<RulesProblem> {
  for (const [index, { id, name }] of parts.entries()) {
    const at = `${path}.${index}`;
    const ships = isOneOf(LOCATIONS, id);
    if (id === "general") yield problem(`${at}.id`, "BLESSURES.RulesFile.reserved", { id });
    else if (parts.findIndex((part) => part.id === id) < index)
      yield problem(`${at}.id`, "BLESSURES.RulesFile.repeated");
    else if (!ships && !name) yield problem(`${at}.name`, "BLESSURES.RulesFile.nameless");
    else if (name !== (ships ? "" : (names.get(id) ?? name)))
      yield problem(`${at}.name`, "BLESSURES.RulesFile.namedElsewhere", { id });
    names.set(id, name);
  }
  if (parts.length > 0) yield* faceProblems(path, parts);
}

export function* bodyProblems(bodies: BodyPlan[]): Generator<RulesProblem> {
  const names = new Map<string, string>();
  for (const [index, { id, name, parts }] of bodies.entries()) {
    const at = `bodies.${index}`;
    if (id === HUMANOID) yield problem(`${at}.id`, "BLESSURES.RulesFile.reserved", { id });
    else if (bodies.findIndex((plan) => plan.id === id) < index)
      yield problem(`${at}.id`, "BLESSURES.RulesFile.repeated");
    if (!name && !isOneOf(BODY_IDS, id)) yield problem(`${at}.name`, "BLESSURES.RulesFile.nameless");
    yield* partProblems(`${at}.parts`, parts, names);
  }
}

/** Each rating is there once and has a name, and whatever reads one names one that is there. */
export function* ratingProblems({ ratings, reads, roll, formerRatings, creation }: Ruleset): Generator<RulesProblem> {
  for (const [index, { id, name }] of ratings.entries()) {
    if (ratings.findIndex((one) => one.id === id) < index)
      yield problem(`ratings.${index}.id`, "BLESSURES.RulesFile.repeated");
    else if (name && ratings.findIndex((one) => foldKey(one.name) === foldKey(name)) < index)
      yield problem(`ratings.${index}.name`, "BLESSURES.RulesFile.repeated");
    if (RESERVED_IDS.includes(id)) yield problem(`ratings.${index}.id`, "BLESSURES.RulesFile.reserved", { id });
    if (!name && !isOneOf(RATINGS, id)) yield problem(`ratings.${index}.name`, "BLESSURES.RulesFile.nameless");
  }
  const replacements = Object.fromEntries(
    formerRatings.map(({ replacedBy }, index) => [`${index}.replacedBy`, replacedBy]),
  );
  for (const [path, named] of Object.entries({ reads, "roll.ratings": roll.ratings, formerRatings: replacements }))
    for (const [key, id] of Object.entries(named))
      if (!ratings.some((one) => one.id === id))
        yield problem(`${path}.${key}`, "BLESSURES.RulesFile.noRating", { id });
  if (creation.highest < creation.lowest)
    yield problem("creation.highest", "BLESSURES.RulesFile.reversed", { from: creation.lowest });
}
