import { createHash } from "node:crypto";
import { cp, readFile } from "node:fs/promises";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { checkSystemFolder, packPaths, readManifest } from "../build/manifest.mjs";
import { inTempFolder, listFiles, readJson, toJson, write } from "../lib/files.mjs";
import { DIST, ROOT } from "../lib/paths.mjs";
import { normalisePack } from "./leveldb.mjs";
import { releaseManifest, ZIP_NAME } from "./manifest.mjs";

/** A zip stores local time, so a date made in local time gives the same bytes in every time zone. */
const FIXED_TIME = new Date(2000, 0, 1, 12);

/** @param {string} folder */
async function zipFolder(folder) {
  /** @type {import("fflate").Zippable} */
  const files = {};
  for (const file of await listFiles(folder)) files[file] = await readFile(join(folder, file));
  return zipSync(files, { level: 9, mtime: FIXED_TIME });
}

/**
 * Writes the zip and manifest of a built system into `outDir`. The build itself is left untouched.
 * @param {{ outDir: string, systemDir?: string, repository?: string, tag?: string }} options
 */
export async function makeRelease({ outDir, systemDir = DIST, repository, tag }) {
  const { version: packageVersion } = await readJson(join(ROOT, "package.json"));
  const changelog = await readFile(join(ROOT, "CHANGELOG.md"), "utf8");
  const manifest = releaseManifest(await readManifest(systemDir), { packageVersion, changelog, repository, tag });
  const zip = await inTempFolder(async (folder) => {
    await cp(systemDir, folder, { recursive: true });
    await write(join(folder, "system.json"), toJson(manifest));
    await checkSystemFolder(folder);
    for (const path of packPaths(manifest)) await normalisePack(join(folder, path));
    return zipFolder(folder);
  });
  const [zipPath, manifestPath] = [join(outDir, ZIP_NAME), join(outDir, "system.json")];
  await write(zipPath, zip);
  await write(manifestPath, toJson(manifest));
  return { zipPath, manifestPath, sha256: createHash("sha256").update(zip).digest("hex") };
}

/**
 * Unpacks a zip that `makeRelease` wrote, as Foundry would on installing it.
 * @param {string} zipPath
 * @param {string} systemDir
 */
export async function unpackRelease(zipPath, systemDir) {
  for (const [file, content] of Object.entries(unzipSync(await readFile(zipPath)))) {
    await write(join(systemDir, file), content);
  }
}
