/** The trials that both games are tuned to, and their tables in the manual. */
import { BESTIARY } from "../../packs/actors/index.mjs";
import { characters } from "../packs/actors.mjs";
import { idOf } from "../packs/documents.mjs";
import { words } from "../packs/words.mjs";
import { contenderOf } from "./contenders.mjs";
import { forecastIn, RULES } from "./engine.mjs";
import { percent, table } from "./tables.mjs";

/** @typedef {import("../../src/rules/forecast").Contender} Contender */
/** @typedef {import("../packs/words.mjs").Words} Words */

const GAMES = /** @type {const} */ (["d20", "2d5"]);

/** @type {(key: string, count: number) => Contender[]} */
const band = (key, count) =>
  BESTIARY.flatMap(({ creatures }) => creatures)
    .filter(({ _id }) => _id === idOf(key))
    .flatMap((creature) => Array(count).fill(contenderOf(creature)));

/**
 * Four alike, with 5 in the ratings that are not given. Their gear weighs nothing, since a load would only help their foes.
 * @param {Record<string, number>} given
 * @param {string[]} gear
 * @returns {Contender[]}
 */
function fourWith(given, gear) {
  const ratings = { ...Object.fromEntries(RULES.D20.ratings.map(({ id }) => [id, 5])), ...given };
  const has = Object.fromEntries(gear.map((key) => [key, {}]));
  const blank = words("", "");
  const fighters = characters({ fighter: { icon: "", name: blank, text: blank, fights: blank, ratings, has } });
  return fighters.flatMap((fighter) => Array(4).fill({ ...contenderOf(fighter), load: undefined }));
}

/** @param {string} weapon */
const armedWith = (weapon) => fourWith({ combat: 6, agility: 6 }, [weapon, "gambeson"]);

/** @type {(game: (typeof GAMES)[number], figure: "win" | "anyHurt" | "anyOut", party: Contender[], foes: Contender[]) => number} */
const chance = (game, figure, party, foes) => Math.round(forecastIn(game, { party, foes })[figure] * 100);

const WEAPONS = {
  sword: words("Swords", "Épées"),
  sling: words("Slings", "Frondes"),
  bow: words("Bows", "Arcs"),
  mace: words("Maces", "Masses"),
  torch: words("Torches", "Torches"),
};

/** @type {(misses: string[]) => Words} */
function safetyTable(misses) {
  const plate = ["plate", "greatHelm"];
  /** @type {[Words, number, string[]][]} */
  const builds = [
    [words("Sword, gambeson", "Épée, gambison"), 5, ["sword", "gambeson"]],
    [words("Crossbow, plate", "Arbalète, harnois"), 5, ["crossbow", ...plate]],
    [words("Axe, shield, plate", "Hache, écu, harnois"), 5, ["battleAxe", "shield", ...plate]],
    [words("The same, Agility 10", "De même, Agilité 10"), 10, ["battleAxe", "shield", ...plate]],
    [words("Crossbow, plate, Agility 10", "Arbalète, harnois, Agilité 10"), 10, ["crossbow", ...plate]],
  ];
  const rows = builds.map(([name, agility, gear]) => {
    const hurt = GAMES.map((game) =>
      chance(game, "anyHurt", fourWith({ combat: 10, agility }, gear), band("npcBandit", 6)),
    );
    if (Math.min(...hurt) < 25) misses.push(`${name("en")}: hurt in under 1 fight in 4 (${hurt.join("%, ")}%).`);
    return [name, ...hurt.map(percent)];
  });
  return table([words("Someone is hurt", "Quelqu'un est blessé"), ...GAMES], rows);
}

/** @type {(misses: string[]) => Words} */
function shootingTable(misses) {
  const rows = GAMES.map((game) => {
    /** @param {string} weapon */
    const wins = (weapon) => chance(game, "win", armedWith(weapon), band("npcTroll", 1));
    const [swords, slings, bows] = [wins("sword"), wins("sling"), wins("bow")];
    if (slings > swords) misses.push(`In ${game}, slings beat swords against the troll.`);
    if (Math.abs(bows - swords) > 15) misses.push(`In ${game}, bows are over 15 points from swords.`);
    return [game, ...[swords, slings, bows].map(percent)];
  });
  return table([words("The troll is beaten", "Le troll est vaincu"), WEAPONS.sword, WEAPONS.sling, WEAPONS.bow], rows);
}

/** @type {(grades: import("./grades.mjs").Grade[], misses: string[]) => Words} */
function agreementTable(grades, misses) {
  const { DANGERS } = RULES;
  const gaps = grades.map((grade) => DANGERS.indexOf(grade["2d5"].verdict) - DANGERS.indexOf(grade.d20.verdict));
  const far = gaps.filter((gap) => Math.abs(gap) > 1).length;
  if (far > 0) misses.push(`${far} grades are two steps apart or more.`);
  const head = [
    words("Grade in 2d5", "Niveau en 2d5"),
    words("One milder", "Un cran de moins"),
    words("The same", "Le même"),
    words("One worse", "Un cran de plus"),
    words("Further", "Au-delà"),
  ];
  const counts = [-1, 0, 1].map((step) => gaps.filter((gap) => gap === step).length);
  return table(head, [[words("Creatures", "Créatures"), ...counts, far]]);
}

/** Each of three foes has a weapon that suits it. */
function choiceTable() {
  const weapons = /** @type {const} */ (["sword", "mace", "bow", "torch"]);
  /** @type {[Words, Contender[]][]} */
  const foes = [
    [words("A troll", "Un troll"), band("npcTroll", 1)],
    [words("Twelve skeletons", "Douze squelettes"), band("npcSkeleton", 12)],
    [words("Ten wolves", "Dix loups"), band("npcWolf", 10)],
  ];
  const rows = foes.map(([name, them]) => [
    name,
    ...weapons.map((weapon) => percent(chance("d20", "win", armedWith(weapon), them))),
  ]);
  return table([words("The party wins", "Victoire"), ...weapons.map((weapon) => WEAPONS[weapon])], rows);
}

/**
 * `misses` says which targets are not met.
 * @param {import("./grades.mjs").Grade[]} grades
 */
export function runTrials(grades) {
  /** @type {string[]} */
  const misses = [];
  const [safety, shooting, agreement] = [safetyTable(misses), shootingTable(misses), agreementTable(grades, misses)];
  return { tables: { safety, shooting, agreement, choice: choiceTable() }, misses };
}
