import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { buildIcons, iconsNamedIn } from "../../tools/build/icons.mjs";
import { mergeLanguage, readLanguage } from "../../tools/build/languages.mjs";
import { checkSystemFolder } from "../../tools/build/manifest.mjs";
import { readJson } from "../../tools/lib/files.mjs";
import { ROOT } from "../../tools/lib/paths.mjs";
import { contentsOf, useFolders } from "./support/folders.js";

const folderWith = useFolders();

describe("languages", () => {
  test("topic files merge deeply, and a dotted key nests", () => {
    const merged = mergeLanguage({ a: { B: { x: "1", constructor: "2" } }, b: { B: { "y.z": "3" } } });
    expect(merged).toEqual({ B: { x: "1", constructor: "2", y: { z: "3" } } });
  });

  test.each([
    [{ B: { x: "2" } }, "B.x is defined twice, in a and in b"],
    [{ "B.x": "2" }, "B.x is defined twice"],
    [{ B: { x: { y: "2" } } }, "B.x is both a text and a group of keys"],
    [{ B: "2" }, "B is both a text and a group of keys"],
    [{ B: { y: 2 } }, "b: B.y must be text"],
  ])("%j clashes with B.x", (b, message) => {
    expect(() => mergeLanguage({ a: { B: { x: "1" } }, b })).toThrow(message);
  });

  test("a file that is not JSON is named", async () => {
    await expect(readLanguage(await folderWith({ "fr/sheet.json": "{" }), "fr")).rejects.toThrow("sheet.json");
  });
});

describe("icons", () => {
  test("each reference becomes a sized SVG with its own colours", async () => {
    const outDir = await folderWith();
    const text = `<img src="systems/blessures/icons/broadsword.svg"> url(systems/blessures/icons/status/veryGrave.svg)`;
    await buildIcons(iconsNamedIn(text, "sheet.hbs"), outDir);
    const icons = await contentsOf(outDir);
    expect(Object.keys(icons)).toEqual(["icons/broadsword.svg", "icons/status/veryGrave.svg"]);
    for (const svg of Object.values(icons)) {
      expect(svg).toMatch(/^<svg [^>]*width="512" height="512"/);
      expect(svg).not.toContain("currentColor");
    }
  });

  test.each(["no-such-icon", "status/petrified"])("the unknown icon %s fails, with its source", async (name) => {
    const references = iconsNamedIn(`systems/blessures/icons/${name}.svg`, "sheet.hbs");
    await expect(buildIcons(references, await folderWith())).rejects.toThrow(`${name} (in sheet.hbs)`);
  });

  test("a computed name is refused, except for statuses, which are all drawn", () => {
    expect(() => iconsNamedIn("systems/blessures/icons/${name}.svg", "a.ts")).toThrow("a.ts");
    expect(() => iconsNamedIn("systems/blessures/icons/{{name}}.svg", "a.hbs")).toThrow("a.hbs");
    expect(iconsNamedIn("systems/blessures/icons/status/${id}.svg", "a.ts")).toEqual([]);
  });

  test("severities differ by shape, and no two statuses differ by colour alone", async () => {
    const table = await readJson(join(ROOT, "assets/status-icons.json"));
    const severities = ["minor", "light", "serious", "grave", "veryGrave", "critical"];
    expect(new Set(severities.map((id) => table[id].tile)).size).toBe(severities.length);
    const outlines = Object.values(table).map(({ icon, tile }) => `${icon} ${tile}`);
    expect(new Set(outlines).size).toBe(outlines.length);
  });
});

test("a manifest path with the wrong case, or a missing pack, fails the build", async () => {
  const manifest = {
    license: "LICENSE",
    esmodules: ["Main.mjs"],
    styles: [],
    languages: [],
    packs: [{ name: "gear" }],
  };
  const folder = await folderWith({ "system.json": JSON.stringify(manifest), LICENSE: "", "main.mjs": "" });
  await expect(checkSystemFolder(folder)).rejects.toThrow("Main.mjs, packs/gear/CURRENT");
});
