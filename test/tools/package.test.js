import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, describe, expect, test } from "vitest";
import { checkSystemFolder } from "../../tools/build/manifest.mjs";
import { listFiles, readJson } from "../../tools/lib/files.mjs";
import { ROOT } from "../../tools/lib/paths.mjs";
import { copyCheckout, copyTrackedFiles } from "./support/checkout.js";
import { useFolders } from "./support/folders.js";
import { node, npm, run, startUntil, succeeded } from "./support/processes.js";

const folderWith = useFolders();

async function tarball() {
  const cwd = await copyCheckout(await folderWith());
  return join(cwd, (await succeeded(npm(["pack", "--silent"], { cwd }))).trim());
}

async function gitUrl() {
  const cwd = await copyTrackedFiles(await folderWith());
  const settings = ["user.name=test", "user.email=test@example.com", "commit.gpgsign=false"].flatMap((s) => ["-c", s]);
  for (const args of [["init"], ["add", "."], ["commit", "--no-verify", "-m", "Snapshot"]]) {
    await succeeded(run("git", [...settings, ...args], { cwd }));
  }
  return `git+${pathToFileURL(cwd).href}`;
}

describe.each([
  ["an npm pack tarball", tarball],
  ["a git URL", gitUrl],
])("installed outside the checkout from %s", (_, source) => {
  let cwd;
  let bin;
  const blessures = (...args) => npm(["exec", "--no", "--", "blessures", ...args], { cwd });

  beforeAll(async () => {
    cwd = await folderWith({ "package.json": "{}", "foundry/Data/worlds/README.txt": "" });
    await succeeded(npm(["install", "--prefer-offline", "--no-audit", "--no-fund", await source()], { cwd }));
    const installed = join(cwd, "node_modules/blessures");
    bin = join(installed, (await readJson(join(installed, "package.json"))).bin.blessures);
  }, 600_000);

  test("--version gives the package's version", async () => {
    expect((await succeeded(blessures("--version"))).trim()).toBe((await readJson(join(ROOT, "package.json"))).version);
  });

  test("install gives a complete system folder", async () => {
    const system = join(cwd, "foundry/Data/systems/blessures");
    expect(await succeeded(blessures("install", "--data", "foundry"))).toContain(system);
    await checkSystemFolder(system);
    expect(await listFiles(system)).toEqual(await listFiles(join(cwd, "node_modules/blessures/dist")));
    expect((await stat(join(system, "templates"))).isDirectory()).toBe(true);
    expect(await readdir(join(cwd, "node_modules/blessures"))).not.toContain("src");
  });

  test("sandbox serves its page and the system, and refuses a port in use", async () => {
    const url = await startUntil(/http:\S+(?=\n)/, [bin, "sandbox", "--port", "0", "--no-open"], { cwd });
    const page = await (await fetch(url)).text();
    const [, script] = /<script[^>]* src="([^"]+)"/.exec(page);
    for (const path of [script, "/systems/blessures/system.json", "/systems/blessures/blessures.mjs"]) {
      expect((await fetch(new URL(path, url))).status, path).toBe(200);
    }
    const { port } = new URL(url);
    const second = await node([bin, "sandbox", "--port", port, "--no-open"], { cwd });
    expect(second).toMatchObject({ status: 1, stderr: expect.stringContaining(`Port ${port} is in use`) });
  });
});
