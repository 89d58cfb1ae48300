import { SYSTEM_ID } from "../lib/paths.mjs";

export const ZIP_NAME = `${SYSTEM_ID}.zip`;

/**
 * The repository's web address, without `.git` or a final slash.
 * @param {string} text
 */
function repositoryUrl(text) {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const path = url?.pathname.replace(/(\.git)?\/*$/, "") ?? "";
  const isPlain = url?.protocol === "https:" && !url.username && !url.password && !url.search && !url.hash;
  // The text is not echoed, since it may hold a password.
  if (!isPlain || !/^(\/[^/]+){2}$/.test(path))
    throw new Error("The repository must be given as https://HOST/OWNER/NAME.");
  return url.origin + path;
}

/** @type {(changelog: string, version: string) => boolean} */
const hasEntry = (changelog, version) =>
  changelog.split(/^## /m).some((entry) => entry.split(/\s/)[0] === version && /\n\s*\S/.test(entry));

/**
 * The manifest as published. Without a repository it has no URL: such a zip installs by hand, and is never updated.
 * @template {{ version: string }} Manifest
 * @param {Manifest} manifest
 * @param {{ packageVersion: string, changelog: string, repository?: string, tag?: string }} release
 */
export function releaseManifest(manifest, { packageVersion, changelog, repository, tag = `v${manifest.version}` }) {
  const { version } = manifest;
  // Foundry compares versions part by part, not as semver.
  if (!/^\d+\.\d+\.\d+$/.test(version)) throw new Error(`The version must be three numbers, not ${version}.`);
  if (version !== packageVersion)
    throw new Error(`system.json has version ${version}, package.json ${packageVersion}.`);
  if (tag !== `v${version}`) throw new Error(`The tag of version ${version} must be v${version}, not ${tag}.`);
  if (!hasEntry(changelog, version)) throw new Error(`CHANGELOG.md has no entry for version ${version}.`);
  if (repository === undefined) return manifest;
  const url = repositoryUrl(repository);
  return {
    ...manifest,
    url,
    changelog: `${url}/blob/${tag}/CHANGELOG.md`,
    // Foundry looks here for updates, so it follows the latest release; the download belongs to this one.
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP_NAME}`,
  };
}
