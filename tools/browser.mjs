import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";
import { binOf, runNode } from "./lib/run.mjs";

/** Best first. The headless shell draws no browser window around each page, which makes every test cheaper. */
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];

const OFFLINE_ARGS = [
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

const INSTRUCTIONS = `No Chromium-based browser was found. Do one of these, then try again:
  - install Chromium, Google Chrome or Microsoft Edge;
  - run: npx playwright install chromium
  - set CHROMIUM_PATH to the browser's executable.`;

/**
 * Where Chrome and Edge install themselves on macOS and Windows.
 * @param {NodeJS.ProcessEnv} env
 */
function vendorPaths(env) {
  const mac = ["Google Chrome", "Microsoft Edge", "Chromium"].map(
    (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
  );
  const windows = [env.LOCALAPPDATA, env.PROGRAMFILES, env["PROGRAMFILES(X86)"]].flatMap((root) =>
    root
      ? [join(root, "Google/Chrome/Application/chrome.exe"), join(root, "Microsoft/Edge/Application/msedge.exe")]
      : [],
  );
  return [...mac, ...windows];
}

/**
 * The executable of an installed browser, if there is one.
 * @param {NodeJS.ProcessEnv} [env]
 * @param {(path: string) => boolean} [exists]
 */
export function findBrowser(env = process.env, exists = existsSync) {
  if (env.CHROMIUM_PATH) {
    if (exists(env.CHROMIUM_PATH)) return env.CHROMIUM_PATH;
    throw new Error(`CHROMIUM_PATH names a file that does not exist: ${env.CHROMIUM_PATH}`);
  }
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return [...onPath, ...vendorPaths(env), chromium.executablePath()].find((path) => exists(path));
}

function installFromApt() {
  if (process.getuid?.() !== 0 || !existsSync("/usr/bin/apt-get")) return;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  spawnSync("apt-get", ["update"], { stdio: "inherit", env });
  for (const name of ["chromium-headless-shell", "chromium"]) {
    const { status } = spawnSync("apt-get", ["install", "-y", "--no-install-recommends", name], {
      stdio: "inherit",
      env,
    });
    if (status === 0) return;
  }
}

function installFromPlaywright() {
  runNode(binOf("@playwright/test", "playwright"), ["install", "chromium"]);
}

/** Finds a browser, installing one if need be. Never uses sudo. */
export function ensureBrowser({ find = findBrowser, installers = [installFromApt, installFromPlaywright] } = {}) {
  let path = find();
  for (const install of installers) {
    if (path) break;
    install();
    path = find();
  }
  if (!path) throw new Error(INSTRUCTIONS);
  return path;
}

/** Options for Playwright's `chromium.launch`. */
export const browserOptions = () => ({ executablePath: ensureBrowser(), args: OFFLINE_ARGS });

export const launchBrowser = () => chromium.launch(browserOptions());
