import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { beforeAll, describe, expect, test } from "vitest";
import { checkSystemFolder, packPaths } from "../../tools/build/manifest.mjs";
import { listFiles, readJson } from "../../tools/lib/files.mjs";
import { ROOT } from "../../tools/lib/paths.mjs";
import { normalisePack } from "../../tools/release/leveldb.mjs";
import { releaseManifest } from "../../tools/release/manifest.mjs";
import { unpackRelease } from "../../tools/release/package.mjs";
import { copyCheckout } from "./support/checkout.js";
import { contentsOf, useFolders } from "./support/folders.js";
import { node, succeeded } from "./support/processes.js";

const folderWith = useFolders();
const REPOSITORY = "https://example.com/owner/name";
const { version } = await readJson(join(ROOT, "package.json"));

describe("the release zip, unpacked clean", () => {
  let cwd;
  let system;
  let files;
  let manifest;

  async function release(TZ) {
    const checkout = await copyCheckout(await folderWith());
    const args = ["tools/release.mjs", "--repository", REPOSITORY, "--tag", `v${version}`];
    await succeeded(node(args, { cwd: checkout, env: { TZ } }));
    return checkout;
  }

  beforeAll(async () => {
    [cwd, system] = [await release("UTC"), await folderWith()];
    await unpackRelease(join(cwd, "release/blessures.zip"), system);
    [files, manifest] = [await contentsOf(system), await readJson(join(system, "system.json"))];
  });

  test("its tag, version and URLs agree", () => {
    expect(manifest).toMatchObject({
      id: "blessures",
      version,
      url: REPOSITORY,
      manifest: `${REPOSITORY}/releases/latest/download/system.json`,
      download: `${REPOSITORY}/releases/download/v${version}/blessures.zip`,
    });
  });

  test("it has one manifest, the very one published beside it", async () => {
    expect(Object.keys(files).filter((file) => /(system|module|template)\.json$/.test(file))).toEqual(["system.json"]);
    expect(await listFiles(join(cwd, "release"))).toEqual(["blessures.zip", "system.json"]);
    expect(await readFile(join(cwd, "release/system.json"), "utf8")).toBe(files["system.json"]);
  });

  test("every path that the manifest, script or templates name exists with its exact case", async () => {
    await checkSystemFolder(system);
    const texts = Object.entries(files).filter(([file]) => /\.(mjs|hbs|json)$/.test(file));
    const named = texts.flatMap(([, text]) => text.match(/(?<=systems\/blessures\/)[\w/-]+\.\w+/g) ?? []);
    expect(named.length).toBeGreaterThan(0);
    expect(named.filter((path) => !(path in files))).toEqual([]);
  });

  test("every compendium opens and has entries", async () => {
    expect(manifest.packs.length).toBeGreaterThan(0);
    for (const path of packPaths(manifest)) {
      const pack = new ClassicLevel(join(system, path), { createIfMissing: false, valueEncoding: "json" });
      const entries = await pack.iterator().all();
      await pack.close();
      expect(entries.length, path).toBeGreaterThan(0);
      for (const [key, { _id }] of entries) expect(key.endsWith(_id), key).toBe(true);
    }
  });

  test("it has licences and types, and no sandbox, tests, sources or logs", () => {
    const licences = ["alegreya", "alegreya-sans", "game-icons", "valibot"].map((name) => `licenses/${name}.txt`);
    expect(Object.keys(files)).toEqual(
      expect.arrayContaining(["LICENSE", "CREDITS.md", "blessures.d.ts", ...licences]),
    );
    const unwanted = /^(sandbox|test|src|tools|node_modules)\/|(?<!\.d)\.ts$|\.map$|\/(LOCK|LOG|LOG\.old)$/;
    expect(Object.keys(files).filter((file) => unwanted.test(file))).toEqual([]);
  });

  test("another folder, moment and time zone give the same bytes", async () => {
    const zipOf = (checkout) => readFile(join(checkout, "release/blessures.zip"));
    expect((await zipOf(await release("Pacific/Auckland"))).equals(await zipOf(cwd))).toBe(true);
  });

  test("with no repository, the command fails and invents none", async () => {
    const result = await node(["tools/release.mjs"], { cwd });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("--repository URL") });
  });
});

describe("the published manifest", () => {
  const stamp = (options, number = "1.2.3") =>
    releaseManifest(
      { version: number },
      { packageVersion: number, changelog: `# Changelog\n\n## ${number}\n\nGains.`, ...options },
    );

  test.each([".git", "/", ".git/"])("drops a final %s from the repository", (ending) => {
    expect(stamp({ repository: REPOSITORY + ending }).download).toBe(
      `${REPOSITORY}/releases/download/v1.2.3/blessures.zip`,
    );
  });

  test.each([
    "",
    "owner/name",
    "git@example.com:o/n",
    "http://example.com/o/n",
    "https://example.com/o",
    "https://me:secret@example.com/o/n",
    `${REPOSITORY}?tab=readme`,
  ])("refuses the repository %j", (repository) =>
    expect(() => stamp({ repository })).toThrow("https://HOST/OWNER/NAME"),
  );

  test("refuses versions that disagree, or that Foundry would misorder", () => {
    expect(() => stamp({ tag: "v1.2.4" })).toThrow("must be v1.2.3");
    for (const changelog of ["", "## 1.2.30\n\nGains.", "## 1.2.3\n\n## 1.2.2\n\nGains."])
      expect(() => stamp({ changelog })).toThrow("CHANGELOG.md has no entry for version 1.2.3");
    expect(() => stamp({ packageVersion: "1.2.4" })).toThrow("package.json 1.2.4");
    expect(() => stamp({}, "1.2.3-beta")).toThrow("three numbers");
  });

  test("has no URL without a repository", () => expect(stamp({})).toEqual({ version: "1.2.3" }));
});

describe("a compendium's bytes", () => {
  async function normalised(keys) {
    const folder = await folderWith();
    const pack = new ClassicLevel(folder);
    await pack.open();
    for (const key of keys) await pack.put(key, `é${key}`);
    await pack.close();
    await normalisePack(folder);
    return Promise.all(
      (await listFiles(folder)).map(async (file) => [file, await readFile(join(folder, file), "hex")]),
    );
  }

  test("do not depend on how it was written", async () => {
    expect(await normalised(["b", "a", "b"])).toEqual(await normalised(["a", "b"]));
  });

  test("are refused when it is empty", () => expect(normalised([])).rejects.toThrow("is empty"));
});
