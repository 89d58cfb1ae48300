/** The tables of docs/en/bestiary.md. */
import { BESTIARY } from "../../packs/actors/index.mjs";
import { say } from "../packs/words.mjs";
import { contenderOf } from "./contenders.mjs";
import { RULES } from "./engine.mjs";

/** @typedef {import("../../src/rules").Contender} Contender */

/** @type {(head: string[], rows: unknown[][]) => string} */
const table = (head, rows) =>
  [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");

/**
 * From the mildest to the worst.
 * @param {Record<string, import("./grades.mjs").Grade>} grades
 */
export function bestiaryTable(grades) {
  const graded = BESTIARY.flatMap(({ name: folder, creatures }) =>
    creatures.flatMap((creature) => {
      const grade = grades[creature._id];
      return grade ? { ...contenderOf(creature), ...grade, folder: say(folder, "en") } : [];
    }),
  );
  const { DANGERS } = RULES;
  const rows = graded
    .sort((a, b) => DANGERS.indexOf(a.verdict) - DANGERS.indexOf(b.verdict) || a.anyOut - b.anyOut || b.win - a.win)
    .map(({ name, folder, threshold, band, verdict, win, anyOut, alone }) => {
      return [name, folder, threshold, band, `**${verdict}**`, `${win}%`, `${anyOut}%`, alone];
    });
  return table(["Creature", "Folder", "Threshold", "Number", "Grade", "Party wins", "Someone out", "One alone"], rows);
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
      `${check.action} +${sum(modifiers)}`,
      ...shares.map((share) => `${Math.round(share * 100)}%`),
    ];
  });
  return table(["Character", "Defence", "Succeeds", "Turned or minor", "Light", "Grave or worse"], rows);
}

/**
 * Replaces the table that follows each `<!-- name -->`.
 * @param {string} page
 * @param {Record<string, string>} tables
 */
export const withTables = (page, tables) =>
  page.replaceAll(/(<!-- (\w+) -->\n\n)(?:\|.*\n)+/g, (whole, mark, name) =>
    tables[name] ? `${mark}${tables[name]}\n` : whole,
  );
