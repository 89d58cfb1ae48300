import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildRules } from "../build/bundle.mjs";
import { inTempFolder } from "../lib/files.mjs";

/**
 * The rules as one bundle, which plays fights several times faster than Vite's module runner does.
 * @type {typeof import("./rules.mjs")}
 */
export const RULES = await inTempFolder(async (folder) => {
  await buildRules(folder, "rules.mjs");
  return import(pathToFileURL(join(folder, "rules.mjs")).href);
});

const MOMENT = { now: 0, calendar: { day: 86_400, hour: 3600, minute: 60, round: 6 } };

/**
 * @param {"d20" | "2d5"} game
 * @param {Pick<import("../../src/rules/forecast").Matchup, "party" | "foes" | "runs">} sides
 */
export const forecastIn = (game, sides) => RULES.forecast({ ...MOMENT, rules: RULES.RULESETS[game], ...sides });
