import { mkdtemp, readFile, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { listFiles, write } from "../../../tools/lib/files.mjs";

/** Gives a test file a maker of temporary folders, which are removed after its tests. */
export function useFolders() {
  const made = [];
  afterAll(() => Promise.all(made.map((folder) => rm(folder, { recursive: true, force: true }))));
  return async (files = {}) => {
    // The space and the accent catch paths that go unquoted or stay URL-encoded.
    const folder = await realpath(await mkdtemp(join(tmpdir(), "blessures é-")));
    made.push(folder);
    for (const [path, content] of Object.entries(files)) await write(join(folder, path), content);
    return folder;
  };
}

/** The text of every file below a folder, by path. */
export async function contentsOf(folder) {
  const files = await listFiles(folder);
  return Object.fromEntries(
    await Promise.all(files.map(async (file) => [file, await readFile(join(folder, file), "utf8")])),
  );
}
