import { appendFile, readdir, readFile, rm, stat } from "node:fs/promises";
import { join, posix } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { write } from "../../tools/lib/files.mjs";
import { copyCheckout } from "./support/checkout.js";
import { contentsOf, useFolders } from "./support/folders.js";
import { node, startUntil, succeeded } from "./support/processes.js";

const folderWith = useFolders();
let cwd;
let built;
const build = (env) => node(["tools/build.mjs", "--system-only"], { cwd, env });

beforeAll(async () => {
  cwd = await copyCheckout(await folderWith());
  await succeeded(build());
  built = await contentsOf(join(cwd, "dist"));
});

test("the script imports only files beside it, none of which imports the entry, and the rare windows come late", () => {
  const scripts = Object.keys(built).filter((name) => name.endsWith(".mjs"));
  const imported = scripts.flatMap((name) =>
    [...built[name].matchAll(/\b(?:from|import) ?\(?["`]([^"`]+\.m?js)["`]/g)].map(([, path]) =>
      posix.join(posix.dirname(name), path),
    ),
  );
  expect([...new Set(imported)].sort()).toEqual(scripts.filter((name) => name !== "blessures.mjs").sort());
  const start = scripts.find((name) => name.startsWith("scripts/start-"));
  const homeOf = (name) =>
    scripts.filter((script) => new RegExp(`class ${name}\\b|\\b${name}=class`).test(built[script]));
  for (const name of ["CharacterSheet", "NpcSheet", "BlessuresItemSheet"]) expect(homeOf(name), name).toEqual([start]);
  for (const name of ["RulesEditor", "Infirmary", "ForecastWindow", "BlessuresSelfCheck"]) {
    expect(homeOf(name), name).toHaveLength(1);
    expect(homeOf(name), name).not.toContain(start);
  }
});

test("the style sheet is one file, and its fonts and images are files beside it", () => {
  const css = built["blessures.css"];
  expect(css).not.toMatch(/^@import|data:font/m);
  const urls = [...css.matchAll(/url\(["']?(?!["']?(?:data:|#|%23))([^"')]+)/g)].map(([, url]) => posix.normalize(url));
  expect(urls.some((url) => url.startsWith("fonts/"))).toBe(true);
  expect(Object.keys(built)).toEqual(expect.arrayContaining(urls));
});

test("a failed build leaves the previous one whole, and nothing beside it", async () => {
  const before = await readdir(cwd);
  await write(join(cwd, "templates/broken.hbs"), '<img src="systems/blessures/icons/no-such-icon.svg">');
  const { status, stderr } = await build();
  await rm(join(cwd, "templates/broken.hbs"));
  expect(status).toBe(1);
  expect(stderr).toContain("no-such-icon (in templates/broken.hbs)");
  expect(await contentsOf(join(cwd, "dist"))).toEqual(built);
  expect(await readdir(cwd)).toEqual(before);
});

test("BLESSURES_DIST cannot make the build replace a folder of other things", async () => {
  const folder = await folderWith({ "notes.txt": "mine" });
  expect((await build({ BLESSURES_DIST: folder })).status).toBe(1);
  expect(await contentsOf(folder)).toEqual({ "notes.txt": "mine" });
});

test("dev rewrites in place what an edit changes, and nothing else", async () => {
  const data = await folderWith({ "Data/worlds/README.txt": "" });
  await startUntil(/Watching/, ["tools/dev.mjs", "--data", data], { cwd });
  const installed = (file) => join(data, "Data/systems/blessures", file);
  const [css, french] = await Promise.all([stat(installed("blessures.css")), stat(installed("lang/fr.json"))]);

  await appendFile(join(cwd, "styles/blessures.css"), ".just-added { color: red }");
  await write(join(cwd, "templates/new-folder/new.hbs"), "new");
  const eventually = (file) => expect.poll(() => readFile(installed(file), "utf8"), { timeout: 45_000 });
  await eventually("blessures.css").toContain(".just-added");
  await eventually("templates/new-folder/new.hbs").toBe("new");
  await write(join(cwd, "templates/new-folder/new.hbs"), "newer");
  await eventually("templates/new-folder/new.hbs").toBe("newer");

  expect((await stat(installed("blessures.css"))).ino).toBe(css.ino);
  expect((await stat(installed("lang/fr.json"))).mtimeMs).toBe(french.mtimeMs);
}, 180_000);
