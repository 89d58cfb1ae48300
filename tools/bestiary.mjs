/** `npm run bestiary`: grades every creature against the sample party, for its notes and for the manual. */
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { format, resolveConfig } from "prettier";
import { CHARACTERS } from "../packs/actors/characters.mjs";
import { BESTIARY } from "../packs/actors/index.mjs";
import { contenderOf } from "./bestiary/contenders.mjs";
import { ENCOUNTERS_FILE, gradeEncounters } from "./bestiary/encounters.mjs";
import { forecastIn } from "./bestiary/engine.mjs";
import { digestOf, GRADES, GRADES_FILE } from "./bestiary/grades.mjs";
import { bestiaryTable, defenceTable, withTables } from "./bestiary/tables.mjs";
import { runTrials } from "./bestiary/tuning.mjs";
import { command } from "./lib/command.mjs";
import { write } from "./lib/files.mjs";
import { ROOT } from "./lib/paths.mjs";
import { bandOf } from "./packs/actors.mjs";
import { LANGUAGES } from "./packs/words.mjs";

/** @typedef {import("./bestiary/grades.mjs").Grade} Grade */

const party = CHARACTERS.map(contenderOf);

/** @type {Parameters<typeof gradeEncounters>[0]} */
function outlookOf(foes, game) {
  const { verdict, win, anyOut } = forecastIn(game, { party, foes: foes.map(contenderOf) });
  return { verdict, win: Math.round(win * 100), anyOut: Math.round(anyOut * 100) };
}

/**
 * @param {import("./packs/documents.mjs").Source} creature
 * @param {"d20" | "2d5"} game
 * @returns {Grade["d20"]}
 */
function gradeOf(creature, game) {
  const band = bandOf(creature._id);
  const outlook = outlookOf(Array(band).fill(creature), game);
  return { ...outlook, alone: band > 1 ? outlookOf([creature], game).verdict : outlook.verdict };
}

/** @type {(path: string, text: string) => Promise<void>} */
const writeFormatted = async (path, text) =>
  write(path, await format(text, { ...(await resolveConfig(path)), filepath: path }));

await command(async () => {
  const { values } = parseArgs({ options: { changed: { type: "boolean" } } });
  const creatures = BESTIARY.flatMap((group) => group.creatures);
  /** @type {Record<string, Grade>} */
  const grades = {};
  for (const creature of creatures) {
    const { _id: id } = creature;
    const figures = digestOf([...CHARACTERS, creature]);
    const known = GRADES[id];
    const holds = values.changed && known?.figures === figures && known.band === bandOf(id);
    const graded = () => ({
      band: bandOf(id),
      d20: gradeOf(creature, "d20"),
      "2d5": gradeOf(creature, "2d5"),
      figures,
    });
    const grade = (grades[id] = holds ? known : graded());
    console.log(`${contenderOf(creature).name} × ${grade.band}: ${grade.d20.verdict}, ${grade["2d5"].verdict} in 2d5`);
  }
  const bandit = creatures.filter(({ _id }) => _id.startsWith("npcBandit")).map(contenderOf);
  const trials = runTrials(Object.values(grades));
  for (const miss of trials.misses) console.warn(`Target missed. ${miss}`);
  const tables = { ...trials.tables, bestiary: bestiaryTable(grades), defences: defenceTable(party, bandit[0]) };
  await writeFormatted(GRADES_FILE, JSON.stringify(grades));
  await writeFormatted(ENCOUNTERS_FILE, JSON.stringify(gradeEncounters(outlookOf)));
  for (const language of LANGUAGES) {
    const page = join(ROOT, "docs", language, "bestiary.md");
    await writeFormatted(page, withTables(await readFile(page, "utf8"), tables, language));
  }
});
