import { existsSync } from "node:fs";
import { cp, readdir } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../lib/command.mjs";
import { readJson, replaceFolder } from "../lib/files.mjs";
import { SYSTEM_ID } from "../lib/paths.mjs";
import { say } from "./messages.mjs";

/**
 * Whether a folder is empty or an installed copy of this system. A clone has the same manifest, but holds someone's work.
 * @param {string} folder
 */
async function isReplaceable(folder) {
  if (!existsSync(folder)) return true;
  const names = await readdir(folder).catch(() => undefined);
  if (!names || names.includes(".git") || names.includes("package.json")) return false;
  if (names.length === 0 || names.includes(`${SYSTEM_ID}.mjs`)) return true;
  const manifest = await readJson(join(folder, "system.json")).catch(() => undefined);
  return manifest?.id === SYSTEM_ID;
}

/**
 * Replaces the installed system, never merging: a stale file in a LevelDB folder could corrupt a compendium.
 * @param {string} systemDir
 * @param {string} dataFolder
 * @returns {Promise<string>} where the system now is
 */
export async function installSystem(systemDir, dataFolder) {
  const target = join(dataFolder, "Data", "systems", SYSTEM_ID);
  if (!(await isReplaceable(target))) throw new Error(say.notOurs(target));
  try {
    await replaceFolder(target, (folder) => cp(systemDir, folder, { recursive: true, dereference: true }));
  } catch (cause) {
    throw new Error(say.installFailed(target, messageOf(cause)), { cause });
  }
  return target;
}
