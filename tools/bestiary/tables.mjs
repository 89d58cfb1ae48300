/** The tables of the manual's bestiary, in either language. */
import { BESTIARY } from "../../packs/actors/index.mjs";
import { both, say, term, words } from "../packs/words.mjs";
import { contenderOf } from "./contenders.mjs";
import { RULES } from "./engine.mjs";
import { VERDICTS } from "./grades.mjs";

/** @typedef {import("../../src/rules/forecast").Contender} Contender */
/** @typedef {import("../packs/words.mjs").Text} Text */
/** @typedef {import("../packs/words.mjs").Words} Words */

const BESTIARY_HEAD = [
  words("Creature", "Créature"),
  words("Threshold", "Seuil"),
  words("Number", "Nombre"),
  words("Grade", "Niveau"),
  words("Party wins", "Victoire"),
  words("Someone out", "Quelqu'un tombe"),
  words("One alone", "Un seul"),
  words("Grade in 2d5", "Niveau en 2d5"),
];

const DEFENCE_HEAD = [
  words("Character", "Personnage"),
  words("Defence", "Défense"),
  words("Succeeds", "Réussite"),
  words("Turned or minor", "Coup arrêté ou mineure"),
  words("Light", "Légère"),
  words("Grave or worse", "Grave ou pire"),
];

/** @param {number} value */
export const percent = (value) => words(`${value}%`, `${value} %`);

/** @type {(head: Text[], rows: Text[][]) => Words} */
export const table = (head, rows) => (language) =>
  [head, head.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.map((cell) => say(cell, language)).join(" | ")} |`)
    .join("\n");

/**
 * From the mildest to the worst.
 * @param {Record<string, import("./grades.mjs").Grade>} grades
 */
export function bestiaryTable(grades) {
  const graded = BESTIARY.flatMap(({ creatures }) =>
    creatures.flatMap((creature) => {
      const grade = grades[creature._id];
      return grade
        ? { ...grade, ...grade.d20, name: creature.name, threshold: contenderOf(creature).threshold ?? "" }
        : [];
    }),
  );
  const { DANGERS } = RULES;
  const rows = graded
    .sort((a, b) => DANGERS.indexOf(a.verdict) - DANGERS.indexOf(b.verdict) || a.anyOut - b.anyOut || b.win - a.win)
    .map(({ name, threshold, band, verdict, win, anyOut, alone, "2d5": other }) => {
      return [
        name,
        threshold,
        band,
        both`**${VERDICTS[verdict]}**`,
        percent(win),
        percent(anyOut),
        VERDICTS[alone],
        VERDICTS[other.verdict],
      ];
    });
  return table(BESTIARY_HEAD, rows);
}

/**
 * The exact odds of each character's better defence against one blow of a foe.
 * @param {Contender[]} party
 * @param {Contender | undefined} foe
 */
export function defenceTable(party, foe) {
  const { D20, oddsOfWounds, planAttempt, sum } = RULES;
  const { imposes: threshold, stakes } = foe
    ? planAttempt(foe, { action: "attack", targets: party.slice(0, 1) }, D20)
    : {};
  if (!threshold || !stakes?.deals) throw new Error("The table of defences needs a foe who can attack.");
  const answers = { threshold, threat: stakes.deals };
  const rows = party.map((character) => {
    const parry = planAttempt(character, { action: "parry", answers }, D20);
    const dodge = planAttempt(character, { action: "dodge", answers }, D20);
    const { check, modifiers, risk } = sum(parry.modifiers) >= sum(dodge.modifiers) ? parry : dodge;
    const odds = oddsOfWounds(sum(modifiers), threshold, risk, D20);
    const shares = [odds.success, odds.turned + odds.minor, odds.light, odds.grave + odds.critical];
    return [
      character.name,
      both`${term("Action", check.action ?? "")} +${sum(modifiers)}`,
      ...shares.map((share) => percent(Math.round(share * 100))),
    ];
  });
  return table(DEFENCE_HEAD, rows);
}

/**
 * Replaces the table that follows each `<!-- name -->`.
 * @param {string} page
 * @param {Record<string, Words>} tables
 * @param {import("../packs/words.mjs").Language} language
 */
export const withTables = (page, tables, language) =>
  page.replaceAll(/(<!-- (\w+) -->\n\n)(?:\|.*\n)+/g, (whole, mark, name) =>
    tables[name] ? `${mark}${tables[name](language)}\n` : whole,
  );
