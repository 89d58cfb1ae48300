import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import * as ids from "../../src/rules/ids";
import { EVENT_TYPES, REFUSALS } from "../../src/rules/state/event";
import { readLanguage } from "../../tools/build/languages.mjs";

const flatten = (tree, path = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[path + key, value]] : flatten(value, `${path}${key}.`),
  );

const [en, fr] = await Promise.all(
  ["en", "fr"].map(async (lang) => new Map(flatten(await readLanguage("lang", lang)))),
);
const keys = [...en.keys()];

const source = ["src", "templates"]
  .flatMap((folder) => readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => `${folder}/${file}`))
  .filter((file) => /\.(ts|hbs)$/.test(file))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

/** Each key that the source writes. `${…}`, and the open end of a Handlebars `concat`, stand for any one id. */
const mentions = [...new Set(source.match(/BLESSURES(?:\.(?:\w|\$\{[^}]*\})*)+(?:" [\w.@/]+ "[\w.]+)?/g))].map(
  (text) => {
    const body = text
      .replace(/\$\{[^}]*\}|" [\w.@/]+ "|(?<=\.)$/g, "*")
      .replaceAll(".", "\\.")
      .replaceAll("*", "[\\w.]+");
    // Plurals and the fields of a data model hang below the key that is written.
    return { text, pattern: new RegExp(`^${body}(\\.(one|other|FIELDS\\..+))?$`) };
  },
);

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

describe("the two languages", () => {
  it("have the same keys", () => {
    expect([...fr.keys()].sort()).toEqual([...keys].sort());
  });

  it("have the same placeholders", () => {
    expect(keys.filter((key) => String(placeholders(en.get(key))) !== String(placeholders(fr.get(key))))).toEqual([]);
  });

  it("hold every key that the source uses", () => {
    expect(mentions.length).toBeGreaterThan(200);
    expect(mentions.filter(({ pattern }) => !keys.some((key) => pattern.test(key))).map(({ text }) => text)).toEqual(
      [],
    );
  });

  it("hold no key that the source does not use", () => {
    expect(
      keys.filter((key) => !key.startsWith("TYPES.") && !mentions.some(({ pattern }) => pattern.test(key))),
    ).toEqual([]);
  });

  it.each([
    ["Rating", ids.RATINGS],
    ["Severity", ids.SEVERITIES],
    ["SeverityWound", ids.SEVERITIES],
    ["Degree", ids.SEVERITIES],
    ["Location", ids.LOCATIONS],
    ["Place", ids.LOCATIONS],
    ["DamageType", ids.DAMAGE_TYPES],
    ["Origin", ids.ORIGINS],
    ["Action", ids.ACTIONS],
    ["Fate", ids.FATES],
    ["Status", ids.STATUSES.filter((id) => !ids.SEVERITIES.includes(id))],
    ["Refusal", REFUSALS],
    ["Event", EVENT_TYPES.filter((id) => !["refused", "woke", "comaHolds"].includes(id))],
  ])("name every %s, and no other", (group, list) => {
    expect(keys.filter((key) => key.startsWith(`BLESSURES.${group}.`)).sort()).toEqual(
      list.map((id) => `BLESSURES.${group}.${id}`).sort(),
    );
  });

  it("name every document type of the manifest", () => {
    const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));
    const types = Object.entries(documentTypes).flatMap(([name, subtypes]) =>
      Object.keys(subtypes).map((type) => `TYPES.${name}.${type}`),
    );
    expect(keys.filter((key) => key.startsWith("TYPES.")).sort()).toEqual(types.sort());
  });

  it("give each plural both of its forms", () => {
    const singulars = keys.filter((key) => key.endsWith(".one"));
    expect(singulars.length).toBeGreaterThan(0);
    expect(singulars.filter((key) => !en.has(key.replace(/one$/, "other")))).toEqual([]);
  });
});

describe("the French", () => {
  it.each([
    ["a straight apostrophe, or a straight quote outside an example in brackets", /'|"(?![^(]*\))/],
    ["a breaking space before a double sign", / [:;!?%»]|« /],
    ["a breaking space between a number and its unit", /[\d}] (jour|heure|minute|seconde|round|tour|kg|ko)s?\b/],
    ["no space before a double sign", /[\p{L}}][:;!?%»](?!\/)|«\S/u],
    ["a second term for one thing", /magie de guérison|guérisseur|membre tranché|\btokens?\b|\bpions?\b/i],
    ["a plural in brackets", /\((e|s|es|x)\)/],
    ["a name after a word that would elide", /\b(de|que|le|la) \{(name|healer|carer|patient)\}/i],
  ])("has nowhere %s", (_fault, pattern) => {
    expect([...fr].filter(([, text]) => pattern.test(text)).map(([key]) => key)).toEqual([]);
  });
});
