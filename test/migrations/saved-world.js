import { readFileSync } from "node:fs";

const SAVED_WORLD = new URL("../fixtures/world-format-1.json", import.meta.url);

/** A fresh copy of `{world, assessments}`: the stored tables, and what the API said of each actor at the time. */
export const savedWorld = () => JSON.parse(readFileSync(SAVED_WORLD, "utf8"));

export const byId = (rows) => Object.fromEntries(rows.map((row) => [row._id, row]));
export const worldFormat = ({ Setting }) => Number(byId(Setting)["blessures.format"].value);
