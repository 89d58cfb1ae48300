import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import * as ids from "../../src/rules/ids";
import { EVENT_TYPES, REFUSALS } from "../../src/rules/state/event";
import { readLanguage } from "../../tools/build/languages.mjs";
import { findMentions } from "./mentions.js";

const flatten = (tree, path = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[path + key, value]] : flatten(value, `${path}${key}.`),
  );

const [en, french] = await Promise.all(
  ["en", "fr"].map(async (lang) => new Map(flatten(await readLanguage("lang", lang)))),
);
const keys = [...en.keys()];

/** An entry such as `dead_feminine` is a form of the one before it, which a language is free to do without. */
const FORM = /_(feminine|subject)$/;
const fr = new Map([...french].filter(([key]) => !FORM.test(key)));
const forms = [...french.keys()].filter((key) => FORM.test(key));

const mentions = findMentions();
const used = new Set(mentions.flatMap((mention) => mention.keys ?? []));

/** Plurals and the fields of a data model hang below the key that the source writes. */
function stemOf(key) {
  const isPlural = en.has(key.replace(/\.other$/, ".one")) && /\.(one|other)$/.test(key);
  return key.replace(isPlural ? /\.\w+$/ : /\.FIELDS\..+/, "");
}

const placeholders = (text) => [...new Set(text.match(/\{\w+\}/g))].sort();

describe("the two languages", () => {
  it("have the same keys", () => {
    expect([...fr.keys()].sort()).toEqual([...keys].sort());
  });

  it("have the same placeholders", () => {
    // Every event is given its wound, degree, location and place, and a language takes those that its sentence needs.
    const asked = (key, words) =>
      placeholders(words.get(key)).filter(
        (name) => !(key.startsWith("BLESSURES.Event.") && /^\{(wound|degree|location|place)\}$/.test(name)),
      );
    expect(keys.filter((key) => String(asked(key, en)) !== String(asked(key, fr)))).toEqual([]);
  });

  it("have forms only of their entries, which ask for nothing more", () => {
    const isSound = (form, plain = fr.get(form.replace(FORM, ""))) =>
      plain && placeholders(french.get(form)).every((name) => plain.includes(name));
    expect(forms.length).toBeGreaterThan(20);
    expect(forms.filter((form) => !isSound(form))).toEqual([]);
  });

  it("are only asked for keys that can be listed", () => {
    const unlisted = mentions.filter((mention) => !mention.keys).map(({ file, family }) => `${family} in ${file}`);
    expect(unlisted, "type the id as a union of texts, or list its values in test/languages/families.js").toEqual([]);
  });

  it("hold every key that the source uses", () => {
    const held = new Set([...keys, ...keys.map(stemOf)]);
    const missing = mentions.flatMap(({ file, keys: asked = [] }) =>
      asked.filter((key) => !held.has(key)).map((key) => `${key} in ${file}`),
    );
    expect(used.size).toBeGreaterThan(700);
    expect(missing).toEqual([]);
  });

  it("hold no key that the source does not use", () => {
    const dead = keys.filter((key) => !key.startsWith("TYPES.") && !used.has(key) && !used.has(stemOf(key)));
    expect(dead, "remove these keys, or add their ids to test/languages/families.js").toEqual([]);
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
    ["Status", [...ids.STATUSES, ...ids.CONDITIONS].filter((id) => !ids.SEVERITIES.includes(id))],
    ["Refusal", REFUSALS],
    [
      "Event",
      EVENT_TYPES.filter(
        (id) =>
          !["refused", "hitPointsLost", "hitPointsGained", "woke", "comaHolds", "nursed", "nursingFailed"]
            .concat("conditionGained", "conditionLost", "immune", "manoeuvreFailed")
            .includes(id),
      ),
    ],
  ])("name every %s, and no other", (group, list) => {
    expect(keys.filter((key) => key.startsWith(`BLESSURES.${group}.`)).sort()).toEqual(
      list.map((id) => `BLESSURES.${group}.${id}`).sort(),
    );
  });

  it("name every document type of the manifest, and explain those that users create", () => {
    const { documentTypes } = JSON.parse(readFileSync("system.json", "utf8"));
    const types = Object.entries(documentTypes).flatMap(([name, subtypes]) =>
      Object.keys(subtypes).flatMap((type) => [
        `TYPES.${name}.${type}`,
        ...(name === "ChatMessage" ? [] : [`TYPES.HINTS.${name}.${type}`]),
      ]),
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
    ["a second term for one thing", /magie de guérison|\bpistes?\b|guérisseur|membre tranché|\btokens?\b|\bpions?\b/i],
    ["a plural in brackets", /\((e|s|es|x)\)/],
    ["a name after a word that would elide", /\b(de|que|le|la) \{(name|healer|carer|patient)\}/i],
  ])("has nowhere %s", (_fault, pattern) => {
    expect([...french].filter(([, text]) => pattern.test(text)).map(([key]) => key)).toEqual([]);
  });
});
