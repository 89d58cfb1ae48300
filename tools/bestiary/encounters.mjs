/** The grades of the adventure's fights, as `npm run bestiary` found them, and how its journal tells them. */
import { join } from "node:path";
import { CHARACTERS } from "../../packs/actors/characters.mjs";
import { ENCOUNTERS } from "../../packs/adventure/cast.mjs";
import { readJson } from "../lib/files.mjs";
import { ROOT } from "../lib/paths.mjs";
import { paragraph, when } from "../packs/prose.mjs";
import { both } from "../packs/words.mjs";
import { digestOf, VERDICTS } from "./grades.mjs";

/** @typedef {import("../../packs/adventure/cast.mjs").Encounter} Encounter */
/** @typedef {import("../packs/documents.mjs").Source} Source */
/** @typedef {"d20" | "2d5"} Game */
/** @typedef {Pick<import("./grades.mjs").Outlook, "verdict" | "win" | "anyOut">} Outlook */
/** @typedef {Record<Game, Outlook> & { figures: string }} EncounterGrade */

export const ENCOUNTERS_FILE = join(ROOT, "packs/adventure/grades.json");

/** @type {Record<string, EncounterGrade>} */
export const ENCOUNTER_GRADES = await readJson(ENCOUNTERS_FILE);

/** @param {Encounter} encounter */
const foesOf = ({ foes }) => foes.map(({ actor }) => actor);

/** @param {Encounter} encounter */
export const figuresOf = (encounter) => digestOf([...CHARACTERS, ...foesOf(encounter)]);

/**
 * @param {(foes: Source[], game: Game) => Outlook} outlookOf
 * @returns {Record<string, EncounterGrade>}
 */
export function gradeEncounters(outlookOf) {
  const grades = ENCOUNTERS.map((encounter) => {
    const under = (/** @type {Game} */ game) => outlookOf(foesOf(encounter), game);
    return [encounter.key, { d20: under("d20"), "2d5": under("2d5"), figures: figuresOf(encounter) }];
  });
  return Object.fromEntries(grades);
}

/** @type {(outlook: Outlook, condition: string) => import("../packs/words.mjs").Text} */
function oddsOf({ verdict, win, anyOut }, condition) {
  const odds = paragraph(
    "<strong>Forecast: {verdict}.</strong> If they start unhurt, the four ready-made characters win {win}% of the time, and one of them at least is taken out in {anyOut}% of fights.",
    "<strong>Prévision : {verdict}.</strong> S'ils partent indemnes, les quatre personnages prêts à jouer l'emportent {win} fois sur 100, et l'un d'eux au moins est mis hors de combat dans {anyOut} % des cas.",
    { verdict: VERDICTS[verdict], win, anyOut },
  );
  return when(`${condition},additions.forecast`, odds);
}

/**
 * The foes, and their grade in the world's own game.
 * @param {Encounter} encounter
 */
export function encounterNote(encounter) {
  const foes = foesOf(encounter);
  const kinds = [...new Set(foes)].map(
    (kind) => `${foes.filter((foe) => foe === kind).length} × @UUID[Actor.${kind._id}]`,
  );
  const list = paragraph("<strong>Foes:</strong> {foes}.", "<strong>Adversaires :</strong> {foes}.", {
    foes: kinds.join(", "),
  });
  // There is no grade yet while the first is being found.
  const grade = ENCOUNTER_GRADES[encounter.key];
  return both`${list}${grade ? [oddsOf(grade.d20, "!roll.under"), oddsOf(grade["2d5"], "roll.under")] : []}`;
}
