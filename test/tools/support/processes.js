import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { onTestFinished } from "vitest";

/** A user's environment: English, and nothing left over from the npm script or the build under test. */
function environment(extra) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(BLESSURES_|FOUNDRY_|VITEST|NODE_ENV$|INIT_CWD$|npm_config_local_prefix$)/.test(name),
  );
  return { ...Object.fromEntries(inherited), LC_ALL: "en_GB.UTF-8", ...extra };
}

export function run(program, args, { cwd, env } = {}) {
  return new Promise((resolve) => {
    execFile(program, args, { cwd, env: environment(env) }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

export const node = (args, options) => run(process.execPath, args, options);

/** On Windows npm is a batch file, which only a shell can start; its script needs none. */
export const npm = (args, options) =>
  process.env.npm_execpath
    ? node([process.env.npm_execpath.replace("npx-cli", "npm-cli"), ...args], options)
    : run("npm", args, options);

export async function succeeded(running) {
  const { status, stdout, stderr } = await running;
  if (status !== 0) throw new Error(`Exit status ${status}\n${stdout}\n${stderr}`);
  return stdout;
}

/** Starts a script that lives until the test ends, and gives the first of its output that matches. */
export function startUntil(pattern, args, { cwd, env } = {}) {
  const child = spawn(process.execPath, args, { cwd, env: environment(env) });
  const closed = once(child, "close");
  onTestFinished(async () => {
    child.kill();
    await closed;
  });
  return new Promise((resolve, reject) => {
    let output = "";
    child.stderr.on("data", (text) => (output += text));
    child.stdout.on("data", (text) => {
      const match = pattern.exec((output += text));
      if (match) resolve(match[0]);
    });
    child.on("close", () => reject(new Error(`It ended early:\n${output}`)));
  });
}
