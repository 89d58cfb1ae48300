import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { ensureBrowser, findBrowser } from "../../tools/browser.mjs";
import { missingDependencies } from "../../tools/lib/dependencies.mjs";
import { startNode } from "../../tools/lib/run.mjs";
import { summarise } from "../../tools/lib/tally.mjs";
import { useFolders } from "./support/folders.js";

const folderWith = useFolders();

describe("the browser", () => {
  const PATH = ["one", "two"].join(delimiter);
  const [chrome, chromium] = [join("one", "google-chrome"), join("two", "chromium")];
  const exists = (path) => ["mine", chrome, chromium].includes(path);

  test("is CHROMIUM_PATH, or else the best one on the PATH", () => {
    expect(findBrowser({ PATH, CHROMIUM_PATH: "mine" }, exists)).toBe("mine");
    expect(findBrowser({ PATH }, exists)).toBe(chromium);
    expect(findBrowser({ PATH }, () => true)).toBe(join("one", "chromium-headless-shell"));
    expect(() => findBrowser({ PATH, CHROMIUM_PATH: "typo" }, exists)).toThrow("typo");
  });

  test("is installed by the first means that works", () => {
    let installed;
    const installers = [vi.fn(), vi.fn(() => (installed = "fresh")), vi.fn()];
    expect(ensureBrowser({ find: () => installed, installers })).toBe("fresh");
    expect(installers.map((installer) => installer.mock.calls.length)).toEqual([1, 1, 0]);
  });

  test("fails with instructions when none works", () => {
    expect(() => ensureBrowser({ find: () => undefined, installers: [vi.fn()] })).toThrow("set CHROMIUM_PATH");
  });
});

test("a dependency is missing when absent or at another version", async () => {
  const root = await folderWith({
    "package.json": JSON.stringify({
      dependencies: { good: "1.0.0" },
      devDependencies: { old: "2.0.0", absent: "1.0.0" },
    }),
    "node_modules/good/package.json": '{"version":"1.0.0"}',
    "node_modules/old/package.json": '{"version":"1.0.0"}',
  });
  expect(await missingDependencies(root)).toEqual(["old", "absent"]);
});

test.each([
  [[{ ok: true }, { ok: true, passed: 3, failed: 0 }, { ok: true, passed: 2, failed: 0 }], "5 passed, 0 failed"],
  [[{ ok: false }, { ok: false, passed: 3, failed: 2, skipped: 1 }], "3 passed, 3 failed, 1 skipped"],
  [[{ ok: false, passed: 3, failed: 0 }], "3 passed, 1 failed"],
])("the last line of a run counts tests and failed steps: %#", (steps, line) => {
  expect(summarise(steps).split("\n").at(-1)).toBe(line);
});

test.each([0, 3])("a started script runs to its end unseen, and loses no output (status %i)", async (status) => {
  const size = 1_000_000;
  const folder = await folderWith({
    "job.cjs": `process.exitCode = ${status};
      process.stdout.write("o".repeat(${size}), () => {
        console.error("!");
        require("node:fs").writeFileSync(process.argv[2], "");
      });`,
  });
  const job = startNode(join(folder, "job.cjs"), [join(folder, "done")]);
  await expect.poll(() => existsSync(join(folder, "done")), { timeout: 45_000 }).toBe(true);
  let output = "";
  expect(await job.show((text) => (output += text))).toBe(status === 0);
  expect([output.split("o").length - 1, output.replaceAll("o", "")]).toEqual([size, "!\n"]);
});
