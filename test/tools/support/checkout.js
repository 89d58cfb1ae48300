import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ROOT } from "../../../tools/lib/paths.mjs";
import { run, succeeded } from "./processes.js";

/** Copies the tracked files as they are in the working tree, so that uncommitted edits are tested too. */
export async function copyTrackedFiles(folder) {
  const files = (await succeeded(run("git", ["ls-files", "-z"], { cwd: ROOT }))).split("\0");
  for (const file of files.filter((file) => file && existsSync(join(ROOT, file)))) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    copyFileSync(join(ROOT, file), join(folder, file));
  }
  return folder;
}

/** A second checkout, which borrows this one's dependencies. */
export async function copyCheckout(folder) {
  await copyTrackedFiles(folder);
  await symlink(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}
