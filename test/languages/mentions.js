/** Lists the language keys that the source can ask for, including those that it puts together as it runs. */
import { readdirSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { isTemplateExpression } from "typescript/ast/is";
import { API } from "typescript/sync";
import { NARROWER, UNTYPED } from "./families.js";

const PREFIX = "BLESSURES.";

const filesIn = (folder, extension) =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(extension))
    .map((file) => ({ file: `${folder}/${file}`, text: readFileSync(`${folder}/${file}`, "utf8") }));

/** The texts that a type allows, unless it allows any. */
function textsOf(type) {
  const members = type.isUnionType() ? type.getTypes() : [type];
  return members.every((member) => member.isStringLiteralType()) ? members.map(({ value }) => value) : undefined;
}

function* keyTemplates(node) {
  if (isTemplateExpression(node) && node.head.text.startsWith(PREFIX)) yield node;
  const children = [];
  node.forEachChild((child) => void children.push(child));
  for (const child of children) yield* keyTemplates(child);
}

/** A template literal as a pattern, with the values that the type of each `${…}` allows. */
function readTemplate({ head, templateSpans }, checker) {
  const lists = templateSpans.map(({ expression }) => {
    const type = checker.getTypeAtLocation(expression);
    return textsOf(checker.getBaseConstraintOfType(type) ?? type);
  });
  const pattern = [head, ...templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join("*");
  return { pattern, lists: lists.includes(undefined) ? undefined : lists };
}

function builtInScripts(scripts) {
  const compiler = new API({ cwd: process.cwd() });
  try {
    const [{ program, checker }] = compiler.createSnapshot({ openProjects: [resolve("tsconfig.json")] }).getProjects();
    return scripts
      .filter(({ text }) => text.includes(`\`${PREFIX}`))
      .flatMap(({ file }) =>
        [...keyTemplates(program.getSourceFile(resolve(file)))].map((node) => ({
          file,
          ...readTemplate(node, checker),
        })),
      );
  } finally {
    compiler.close();
  }
}

/** Handlebars has no types: `(concat "BLESSURES.Fate." fate)` gives only a pattern. */
const builtInTemplate = ({ file, text }) =>
  [...text.matchAll(/\(concat ("BLESSURES\.[^)]*)\)/g)].map(([, parts]) => ({
    file,
    pattern: parts.replace(/\s*(?:"([^"]*)"|\S+)/g, (_, quoted) => quoted ?? "*"),
  }));

/** A key written in full, unless it is the prefix of a family, to which Foundry adds the ids. */
const writtenWhole = ({ file, text }) =>
  [...text.matchAll(/BLESSURES(?:\.\w+)+(?![\w.$])/g)].map(([key]) =>
    UNTYPED[`${key.slice(PREFIX.length)}.*`] ? { file, pattern: `${key}.*` } : { file, pattern: key, lists: [] },
  );

const fill = (pattern, lists) =>
  lists.reduce((keys, ids) => keys.flatMap((key) => ids.map((id) => key.replace("*", id))), [pattern]);

/** Each place where the source names keys: its `file`, its `family` with `*` for ids, and its `keys` if known. */
export function findMentions() {
  const [scripts, templates] = [filesIn("src", ".ts"), filesIn("templates", ".hbs")];
  return [
    ...[...scripts, ...templates].flatMap(writtenWhole),
    ...builtInScripts(scripts),
    ...templates.flatMap(builtInTemplate),
  ].map(({ file, pattern, lists: typed }) => {
    const family = pattern.slice(PREFIX.length);
    const lists = NARROWER[family] ?? typed ?? UNTYPED[family];
    return { file, family, keys: lists && fill(pattern, lists) };
  });
}
