/** The grades that `npm run bestiary` has found, and how a creature's notes tell them. */
import { createHash } from "node:crypto";
import { join } from "node:path";
import { readJson } from "../lib/files.mjs";
import { ROOT } from "../lib/paths.mjs";
import { both, translate, words } from "../packs/words.mjs";

/** @typedef {import("../../src/rules/forecast/summary").Danger} Danger */
/**
 * `win` and `anyOut` are percentages, for `band` creatures together. `alone` is the verdict on a single one.
 * @typedef {{ verdict: Danger, win: number, anyOut: number, alone: Danger }} Outlook
 * @typedef {{ band: number, d20: Outlook, "2d5": Outlook, figures: string }} Grade
 */

export const GRADES_FILE = join(ROOT, "packs/actors/grades.json");

/** @type {Record<string, Grade>} */
export const GRADES = await readJson(GRADES_FILE);

/** What changes nothing in a fight, or too little to be worth grading again. */
const IDLE =
  /^(name|gender|img|description|biography|gmNotes|prototypeToken|movement|price|weight|quantity|coins|sort|folder|_stats)$/;

/**
 * A digest of the figures that a grade was found with, by which a test knows that it is out of date.
 * @param {import("../packs/documents.mjs").Source[]} actors
 */
export function digestOf(actors) {
  /** @type {{ items: { type: string }[] }[]} */
  const sources = translate(actors, "en");
  const armed = sources.map((actor) => ({
    ...actor,
    items: actor.items.filter(({ type }) => ["weapon", "armour", "spell"].includes(type)),
  }));
  const figures = JSON.stringify(armed, (key, value) => (IDLE.test(key) ? undefined : value));
  return createHash("sha256").update(figures).digest("hex").slice(0, 8);
}

export const VERDICTS = {
  nuisance: words("nuisance", "anodin"),
  easy: words("easy", "facile"),
  risky: words("risky", "risqué"),
  dangerous: words("dangerous", "dangereux"),
  deadly: words("deadly", "mortel"),
};

/**
 * Blank for a creature that has no grade yet, since grading it starts by reading the packs.
 * @param {string} id
 */
export function gradeNote(id) {
  const grade = GRADES[id];
  if (!grade?.d20) return "";
  // Only the paragraph of the world's own game shows.
  return both`${outlookNote(grade.d20, grade.band, "!roll.under")}${outlookNote(grade["2d5"], grade.band, "roll.under")}`;
}

/** @type {(outlook: Outlook, band: number, condition: string) => import("../packs/words.mjs").Words} */
const outlookNote = ({ verdict, win, anyOut, alone }, band, condition) => {
  const label =
    band > 1
      ? words(`Forecast against a group of ${band}:`, `Prévision contre un groupe de ${band} :`)
      : words("Forecast against one:", "Prévision contre un seul adversaire :");
  const odds = words(
    `The four sample characters win ${win}% of the time, and at least one of them is taken out in ${anyOut}% of fights.`,
    `Les quatre personnages d'exemple l'emportent ${win} fois sur 100, et l'un d'eux au moins est mis hors de combat dans ${anyOut} % des cas.`,
  );
  const single =
    band > 1 ? both` ${words("Against only one:", "Contre un seul adversaire :")} ${VERDICTS[alone]}.` : "";
  return both`<p>@RuleIf[${condition}]<strong>${label} ${VERDICTS[verdict]}.</strong> ${odds}${single}</p>`;
};
