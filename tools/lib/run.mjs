import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./paths.mjs";

/**
 * Runs a script with this Node, from the project's root. No shell is involved, so it works alike on Windows.
 * @param {string} script
 * @param {string[]} [args]
 * @param {NodeJS.ProcessEnv} [env]
 * @returns {boolean} whether it succeeded
 */
export function runNode(script, args = [], env = {}) {
  const { status } = spawnSync(process.execPath, [script, ...args], {
    cwd: ROOT,
    stdio: "inherit",
    env: { ...process.env, ...env },
  });
  return status === 0;
}

/**
 * Starts a script without waiting for it, and keeps its output until `show` is called, so that two jobs never mix
 * their lines.
 * @param {string} script
 * @param {string[]} args
 * @param {NodeJS.ProcessEnv} [env]
 */
export function startNode(script, args, env = {}) {
  const child = spawn(process.execPath, [script, ...args], {
    cwd: ROOT,
    stdio: ["ignore", "pipe", "pipe"],
    env: { ...process.env, ...env },
  });
  /** @type {Buffer[]} */
  const held = [];
  /** @type {(text: Buffer) => unknown} */
  let receive = (text) => held.push(text);
  // Read as it comes: a script whose pipe is full would stop.
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => receive(text));
  const succeeded = once(child, "close").then(
    ([status]) => status === 0,
    (error) => {
      receive(Buffer.from(`${error}\n`));
      return false;
    },
  );
  return {
    /**
     * Prints the output so far, then the rest as it comes. Resolves with whether the script succeeded.
     * @param {(text: Buffer) => unknown} [print]
     */
    show(print = (text) => process.stdout.write(text)) {
      for (const text of held.splice(0)) print(text);
      receive = print;
      return succeeded;
    },
  };
}

/**
 * The script of a command that an installed package provides.
 * @param {string} packageName
 * @param {string} name
 */
export function binOf(packageName, name) {
  const folder = join(ROOT, "node_modules", packageName);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return join(folder, typeof bin === "string" ? bin : bin[name]);
}

/**
 * Runs npm: the very one that started this script, if one did.
 * @param {string[]} args
 */
export function runNpm(args) {
  const npm = process.env.npm_execpath;
  if (npm?.endsWith("npm-cli.js")) return runNode(npm, args);
  return spawnSync("npm", args, { cwd: ROOT, stdio: "inherit", shell: process.platform === "win32" }).status === 0;
}

/**
 * Runs one of this project's npm scripts, while the output of a started script goes on being read.
 * @param {string} name
 * @returns {Promise<boolean>} whether it succeeded
 */
export async function runScript(name) {
  // Through a shell, because on Windows npm is a batch file.
  const [status] = await once(spawn(`npm run --silent ${name}`, { cwd: ROOT, stdio: "inherit", shell: true }), "close");
  return status === 0;
}
