import { join } from "node:path";
import { expect, test } from "vitest";
import { en } from "../../tools/cli/en.mjs";
import { fr } from "../../tools/cli/fr.mjs";
import { ROOT } from "../../tools/lib/paths.mjs";
import { useFolders } from "./support/folders.js";
import { node } from "./support/processes.js";

const folderWith = useFolders();
const blessures = (args, env) => node([join(ROOT, "tools/cli/blessures.mjs"), ...args], { env });

test.each([
  [[], "A command is needed."],
  [["uninstall"], "Unknown command: uninstall"],
  [["install", "--port", "1"], "The install command has no option --port."],
  [["install", "--data"], "The option --data needs a value."],
  [["install", "--data", " "], "The option --data needs a value."],
  [["install", "somewhere"], "Unexpected argument: somewhere"],
  [["sandbox", "--port", "--no-open"], "The option --port needs a value."],
  [["sandbox", "--no-open=yes"], "Unexpected argument: yes"],
  ...["abc", "-1", "1.5", "65536"].map((port) => [["sandbox", "--port", port], `from 0 to 65535, not "${port}"`]),
])("blessures %j fails and says why", async (args, message) => {
  expect(await blessures(args)).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining(message) });
});

test.each([
  ["fr_CA.UTF-8", fr],
  ["de_DE.UTF-8", en],
  ["C", en],
])("help and errors follow the locale %s", async (LC_ALL, messages) => {
  expect(await blessures(["install", "--help"], { LC_ALL })).toEqual({
    status: 0,
    stdout: `${messages.help}\n`,
    stderr: "",
  });
  const folder = await folderWith();
  expect((await blessures(["install", "--data", folder], { LC_ALL })).stderr).toBe(`${messages.notFoundry(folder)}\n`);
});

test("an empty LC_ALL leaves the choice to LANG", async () => {
  const { stdout } = await blessures(["--help"], { LC_ALL: "", LC_MESSAGES: "", LANG: "fr_FR.UTF-8" });
  expect(stdout).toBe(`${fr.help}\n`);
});

test("French has every message, with its values and French spacing", () => {
  expect(Object.keys(fr)).toEqual(Object.keys(en));
  const values = [["FIRST"], ["SECOND"]];
  const render = (message) => (typeof message === "string" ? message : message(...values));
  for (const key of Object.keys(en)) {
    expect(
      render(fr[key])
        .match(/FIRST|SECOND/g)
        ?.sort(),
    ).toEqual(
      render(en[key])
        .match(/FIRST|SECOND/g)
        ?.sort(),
    );
    expect(render(fr[key])).not.toMatch(/'|[^\u00a0][:;!?»]|«[^\u00a0]/);
  }
});

test("a copy with no build says so", async () => {
  const data = await folderWith({ "Data/x": "" });
  for (const args of [
    ["install", "--data", data],
    ["sandbox", "--no-open"],
  ]) {
    const result = await blessures(args, { BLESSURES_DIST: join(data, "absent") });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("was not built") });
  }
});
