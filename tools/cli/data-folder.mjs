import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { homedir } from "node:os";
import { join, posix, resolve, win32 } from "node:path";
import { errorCode, readJson } from "../lib/files.mjs";
import { say } from "./messages.mjs";

/** @typedef {{ platform: string, env: NodeJS.ProcessEnv, home: string }} Machine */

/** @returns {Machine} */
const thisMachine = () => ({ platform: process.platform, env: process.env, home: homedir() });

/**
 * Where Foundry keeps user data unless told otherwise: https://foundryvtt.com/article/user-data/
 * @param {Machine} machine
 */
export function defaultFolders({ platform, env, home }) {
  if (platform === "win32") return [win32.join(env.LOCALAPPDATA || win32.join(home, "AppData/Local"), "FoundryVTT")];
  if (platform === "darwin") return [posix.join(home, "Library/Application Support/FoundryVTT")];
  const parents = [env.XDG_DATA_HOME, posix.join(home, ".local/share"), home, "/local"];
  return parents.flatMap((parent) => (parent ? [posix.join(parent, "FoundryVTT")] : []));
}

/**
 * Foundry's user data folder, the one that holds `Data`. As in Foundry, an explicit path wins over the environment,
 * which wins over the `dataPath` saved in the default folder.
 * @param {string | undefined} given
 * @param {Machine} [machine]
 */
export async function findDataFolder(given, machine = thisMachine()) {
  const explicit = given ?? machine.env.FOUNDRY_VTT_DATA_PATH;
  // No shell expands the tilde of `--data=~/x`.
  if (explicit) return checked(explicit.replace(/^~(?=$|[\\/])/, () => machine.home));

  const candidates = defaultFolders(machine);
  for (const folder of candidates) {
    const configured = await configuredPath(folder);
    if (configured) return checked(configured);
    if (await holdsData(folder)) return folder;
  }
  throw new Error(say.noDataFolder(candidates));
}

/** @param {string} folder */
async function configuredPath(folder) {
  const file = join(folder, "Config", "options.json");
  if (!existsSync(file)) return undefined;
  const options = await readJson(file).catch((cause) => {
    throw new Error(say.badOptions(file), { cause });
  });
  return typeof options?.dataPath === "string" && options.dataPath ? resolve(folder, options.dataPath) : undefined;
}

/**
 * Also takes `Data` and `Data/systems`, which people often give for the folder above them.
 * @param {string} path
 */
async function checked(path) {
  const folder = resolve(path);
  if (!existsSync(folder)) throw new Error(say.noSuchFolder(folder));
  for (const candidate of [folder, folder.replace(/[\\/]Data([\\/]systems)?$/, "")]) {
    if (await holdsData(candidate)) return candidate;
  }
  throw new Error(say.notFoundry(folder));
}

/**
 * Compares the name as text, since macOS and Windows would take any `data` folder for it.
 * @param {string} folder
 */
async function holdsData(folder) {
  const entries = await readdir(folder, { withFileTypes: true }).catch((cause) => {
    if (errorCode(cause) === "ENOENT" || errorCode(cause) === "ENOTDIR") return [];
    throw new Error(say.unreadable(folder), { cause });
  });
  return entries.some((entry) => entry.name === "Data" && !entry.isFile());
}
