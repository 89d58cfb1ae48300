import { readdir, readFile, symlink } from "node:fs/promises";
import { join, posix } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../../tools/lib/paths.mjs";
import { useFolders } from "./support/folders.js";
import { node } from "./support/processes.js";

const folderWith = useFolders();

const MAY_IMPORT = {
  "src/foundry": ["src/views", "src/migrations", "src/rules"],
  "src/views": ["src/rules"],
  "src/migrations": ["src/rules"],
  "src/rules": [],
  sandbox: [],
};
const LAYERS = Object.keys(MAY_IMPORT);

const FORMS = {
  value: (path) => `export { value } from "${path}";`,
  type: (path) => `import type { Value } from "${path}";\nexport type Other = Value;`,
  lazy: (path) => `export const load = () => import("${path}");`,
};

const cases = LAYERS.flatMap((from) =>
  [...LAYERS, "src/main"].flatMap((to) =>
    Object.entries(FORMS).map(([form, source]) => {
      const file = `${from}/deep/${form}-${to.replace("/", "-")}.ts`;
      const target = to === "src/main" || to === "src/rules" ? to : `${to}/value`;
      const allowed = from === to || MAY_IMPORT[from].includes(to);
      return { file, allowed, source: source(posix.relative(posix.dirname(file), target)) };
    }),
  ),
);

for (const from of ["src/foundry", "src/views", "src/migrations"])
  cases.push({ file: `${from}/past-the-index.ts`, allowed: false, source: FORMS.value("../rules/state/value") });

const declared = await readFile(join(ROOT, "src/foundry/features/index.ts"), "utf8");
const FEATURES = /FEATURES[^=]*= \[([^\]]*)\]/.exec(declared)[1].match(/\w+/g);
const FOLDERS = ["base", "data", "engine", "ui", ...FEATURES.map((name) => `features/${name}`), "windows"];

for (const [place, from] of FOLDERS.entries())
  for (const [other, to] of FOLDERS.entries()) {
    const source = FORMS.type(`./${posix.relative(from, `${to}/value`)}`.replace("./../", "../"));
    cases.push({ file: `src/foundry/${from}/to-${posix.basename(to)}.ts`, allowed: other <= place, source });
  }

test("every feature's folder is in the declared order", async () => {
  const folders = await readdir(join(ROOT, "src/foundry/features"));
  expect(folders.filter((name) => name !== "index.ts")).toEqual(FEATURES.toSorted());
});

let diagnostics;
const filesBreaking = (rule) =>
  diagnostics
    .filter(({ code }) => code.includes(rule))
    .map(({ filename }) => filename.replaceAll("\\", "/"))
    .sort();

beforeAll(async () => {
  const cwd = await folderWith({
    ".oxlintrc.json": await readFile(join(ROOT, ".oxlintrc.json")),
    "tsconfig.json": '{ "compilerOptions": { "strict": true, "target": "ES2023" } }',
    ...Object.fromEntries(cases.map(({ file, source }) => [file, source])),
    "src/rules/hen.ts": 'import { egg } from "./egg";\nexport const hen = (): unknown => egg;',
    "src/rules/egg.ts": 'import { hen } from "./hen";\nexport const egg = (): unknown => hen;',
    "src/loose.ts": "export const loose: any = 1;",
    "test/forgotten.test.js": "async function save() {}\nsave();",
  });
  await symlink(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
  const oxlint = join(ROOT, "node_modules/oxlint/bin/oxlint");
  const { stdout } = await node([oxlint, "--type-aware", "--format=json", "src", "sandbox", "test"], { cwd });
  ({ diagnostics } = JSON.parse(stdout));
});

test("lint refuses every import against the layers' direction or past the rules' index, and no other", () => {
  const forbidden = cases.filter(({ allowed }) => !allowed).map(({ file }) => file);
  expect(filesBreaking("no-restricted-imports")).toEqual(forbidden.sort());
});

test("lint refuses an import cycle", () => {
  expect(filesBreaking("no-cycle")).toEqual(["src/rules/egg.ts", "src/rules/hen.ts"]);
});

test("lint refuses `any`, and a floating promise even in a test", () => {
  expect(filesBreaking("no-explicit-any")).toEqual(["src/loose.ts"]);
  expect(filesBreaking("no-floating-promises")).toEqual(["test/forgotten.test.js"]);
});

test("no folder of src is in an import cycle, at any depth", async () => {
  const names = await readdir(join(ROOT, "src"), { recursive: true });
  const files = names.map((name) => name.replaceAll("\\", "/")).filter((name) => name.endsWith(".ts"));
  const imports = new Map();
  // The entry point stands above every folder, though it lies beside the API's types.
  for (const file of files.filter((name) => name !== "main.ts")) {
    const folder = posix.dirname(file);
    if (!imports.has(folder)) imports.set(folder, new Set());
    for (const [, path] of (await readFile(join(ROOT, "src", file), "utf8")).matchAll(
      /(?:from |import\()"(\.[^"]*)"/g,
    )) {
      const target = posix.join(folder, path);
      const other = files.includes(`${target}/index.ts`) ? target : posix.dirname(target);
      if (other !== folder) imports.get(folder).add(other);
    }
  }
  const cycles = [];
  const seen = new Set();
  function visit(folder, path) {
    if (path.includes(folder)) cycles.push([...path.slice(path.indexOf(folder)), folder].join(" -> "));
    if (seen.has(folder)) return;
    seen.add(folder);
    for (const next of imports.get(folder) ?? []) visit(next, [...path, folder]);
  }
  for (const folder of imports.keys()) visit(folder, []);
  expect(imports.get("foundry/windows/person")).toContain("foundry/windows/context");
  expect(cycles).toEqual([]);
});
