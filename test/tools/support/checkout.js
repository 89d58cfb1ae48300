import { existsSync } from "node:fs";
import { cp, symlink } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "../../../tools/lib/paths.mjs";
import { run, succeeded } from "./processes.js";

/** Copies the tracked files as they are in the working tree, so that uncommitted edits are tested too. */
export async function copyTrackedFiles(folder) {
  const files = (await succeeded(run("git", ["ls-files", "-z"], { cwd: ROOT }))).split("\0");
  for (const file of files) if (file && existsSync(join(ROOT, file))) await cp(join(ROOT, file), join(folder, file));
  return folder;
}

/** A second checkout, which borrows this one's dependencies. */
export async function copyCheckout(folder) {
  await copyTrackedFiles(folder);
  await symlink(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}
