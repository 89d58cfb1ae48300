import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";

const pagesIn = (folder) => readdirSync(folder).filter((name) => name.endsWith(".md"));
const pathsIn = (folder) => pagesIn(folder).map((name) => join(folder, name));

/** Code is left out, since it may hold anything that looks like a heading or a link. */
const proseOf = (path) => readFileSync(path, "utf8").replace(/```[^]*?```/g, "");

const headingsOf = (path) => [...proseOf(path).matchAll(/^(#+) (.+)/gm)].map(([, level, title]) => ({ level, title }));

const linksOf = (path) =>
  [
    ...proseOf(path)
      .replace(/`.*?`/g, "")
      .matchAll(/\]\((.+?)\)/g),
  ]
    .map(([, target]) => target)
    .filter((target) => !/^\w+:/.test(target));

/** As GitHub makes them. */
const anchorOf = ({ title }) =>
  title
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");

function leadsSomewhere(link, from) {
  const [file, anchor] = decodeURI(link).split("#");
  const path = file ? join(dirname(from), file) : from;
  return existsSync(path) && (!anchor || headingsOf(path).map(anchorOf).includes(anchor));
}

describe("the manual", () => {
  const pages = pagesIn("docs/en");

  it("has the same pages in both languages", () => {
    expect(pagesIn("docs/fr")).toEqual(pages);
  });

  it.each(pages)("gives %s the same outline in both languages, and a link to its twin", (page) => {
    const [en, fr] = [`docs/en/${page}`, `docs/fr/${page}`];
    const outlineOf = (path) => headingsOf(path).map(({ level }) => level);
    expect(outlineOf(fr)).toEqual(outlineOf(en));
    expect([linksOf(en)[0], linksOf(fr)[0]]).toEqual([`../fr/${page}`, `../en/${page}`]);
  });

  it.each(["en", "fr"])("lists every page in its %s index", (lang) => {
    const listed = ["README.md", ...linksOf(`docs/${lang}/README.md`)];
    expect(pages.filter((page) => !listed.includes(page))).toEqual([]);
  });
});

it.each([".", "docs", "docs/en", "docs/fr"].flatMap(pathsIn))("%s has no broken link", (path) => {
  expect(linksOf(path).filter((link) => !leadsSomewhere(link, path))).toEqual([]);
});

it.each([...pathsIn("docs"), "sandbox/README.md"])("%s names no file that is gone", (path) => {
  const named = [...proseOf(path).matchAll(/`((?:src|test|tools|templates|styles|packs|rules|foundry)\/[\w./-]+)`/g)];
  expect(named.map(([, file]) => file).filter((file) => !existsSync(file) && !existsSync(`src/${file}`))).toEqual([]);
});
