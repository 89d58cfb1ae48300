import { existsSync } from "node:fs";
import { join } from "node:path";
import { readJson } from "../lib/files.mjs";
import { DIST, ROOT, SANDBOX_BUILD } from "../lib/paths.mjs";
import { parseCommandLine } from "./arguments.mjs";
import { findDataFolder } from "./data-folder.mjs";
import { installSystem } from "./install.mjs";
import { say } from "./messages.mjs";
import { startSandbox } from "./sandbox.mjs";

/** @param {string} path */
function requireBuilt(path) {
  if (!existsSync(path)) throw new Error(say.notBuilt(path));
}

/**
 * @param {string[]} args
 * @param {(command: "install" | "sandbox") => Promise<void>} [prepare] runs once the arguments are known to be good
 */
export async function main(args, prepare) {
  const request = parseCommandLine(args);
  const { version } = await readJson(join(ROOT, "package.json"));
  switch (request.command) {
    case "help":
      return console.log(say.help);
    case "version":
      return console.log(version);
    case "install": {
      const dataFolder = await findDataFolder(request.data);
      await prepare?.("install");
      requireBuilt(join(DIST, "system.json"));
      return console.log(say.installed(version, await installSystem(DIST, dataFolder)));
    }
    case "sandbox":
      await prepare?.("sandbox");
      requireBuilt(join(DIST, "system.json"));
      requireBuilt(SANDBOX_BUILD);
      return startSandbox(DIST, request);
  }
}
