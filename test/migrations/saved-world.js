import { readFileSync } from "node:fs";

/**
 * A fresh copy of `{world, assessments}`: the stored tables, and what the API said of each actor at the time.
 * Every later release must open these files, so they are never regenerated.
 */
export const savedWorld = (format = 1) =>
  JSON.parse(readFileSync(new URL(`../fixtures/world-format-${format}.json`, import.meta.url), "utf8"));

export const byId = (rows) => Object.fromEntries(rows.map((row) => [row._id, row]));
export const worldFormat = ({ Setting }) => Number(byId(Setting)["blessures.format"].value);
