import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { existsSync } from "node:fs";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { readPack } from "../../sandbox/read-pack.mjs";
import { MODES } from "../../src/rules/ids";
import { RULESETS } from "../../src/rules/rulesets/games";
import { atLeast } from "../../src/rules/severity";
import { rulesHold, ruleTable, ruleValue } from "../../src/views/rules-editor/rulebook";
import { buildIcons, iconsNamedIn } from "../../tools/build/icons.mjs";
import { buildPacks } from "../../tools/packs/build.mjs";
import { sentence } from "../../tools/packs/prose.mjs";
import manifest from "../../system.json";

const NAMES = ["rules", "actors", "items", "tables", "macros", "adventure"];
const WORDED = ["name", "description", "biography", "gmNotes", "content", "command", "caption"];

let dist, sources;
const packs = {};

beforeAll(async () => {
  dist = await mkdtemp(join(tmpdir(), "blessures-packs-"));
  sources = await buildPacks(dist);
  await buildIcons(iconsNamedIn(JSON.stringify(sources), "packs"), dist);
  for (const { name, path } of manifest.packs) packs[name] = JSON.parse(await readPack(join(dist, path)));
});

afterAll(() => rm(dist, { recursive: true, force: true }));

function valuesAt(keys, data) {
  const found = [];
  JSON.stringify(data, (key, value) => (keys.includes(key) && found.push(value), value));
  return found;
}

const ofType = (type) => packs["items-en"].documents.filter((item) => item.type === type);
const byId = (a, b) => a._id.localeCompare(b._id);

describe("the compiled packs", () => {
  it("are those of the manifest, each in a folder, and hold every source whole", () => {
    expect(Object.keys(sources).sort()).toEqual(Object.keys(packs).sort());
    expect(manifest.packFolders.flatMap((folder) => folder.packs).sort()).toEqual(Object.keys(packs).sort());
    for (const [name, { documents, folders }] of Object.entries(packs)) {
      const written = JSON.parse(JSON.stringify(sources[name], (key, value) => (key === "_key" ? undefined : value)));
      expect([...documents, ...folders].sort(byId)).toEqual(written.sort(byId));
    }
  });

  it.each(NAMES)("differ between languages only in their words: %s", (name) => {
    const skeleton = (lang) =>
      JSON.stringify(packs[`${name}-${lang}`], (key, value) => (WORDED.includes(key) ? undefined : value)).replaceAll(
        `-${lang}.`,
        ".",
      );
    expect(skeleton("fr")).toBe(skeleton("en"));
  });

  it.each(["en", "fr"])("link only to documents that exist in the same language: %s", (lang) => {
    const text = JSON.stringify(NAMES.map((name) => packs[`${name}-${lang}`]));
    const links = [...text.matchAll(/Compendium\.blessures\.([\w-]+)\.(\w+)\.(\w+)/g)];
    expect(links).toHaveLength(text.split("Compendium.").length - 1);
    for (const [uuid, pack, type, id] of links) {
      expect(pack, uuid).toMatch(new RegExp(`-${lang}$`));
      expect(manifest.packs.find(({ name }) => name === pack).type, uuid).toBe(type);
      expect(
        packs[pack].documents.map(({ _id }) => _id),
        uuid,
      ).toContain(id);
    }
  });

  it("show only images that are built", () => {
    const images = [...new Set(valuesAt(["img", "src"], packs))];
    expect(images.length).toBeGreaterThan(50);
    expect(images.filter((path) => !existsSync(path.replace("systems/blessures", dist)))).toEqual([]);
  });

  it("file documents in folders that exist", () => {
    for (const pack of Object.values(packs)) {
      const folders = valuesAt(["folders"], pack).flat();
      expect(new Set(valuesAt(["folder"], pack.documents))).toEqual(new Set(folders.map(({ _id }) => _id)));
    }
  });

  it("set French as French is set, and leave no blank unfilled", () => {
    const french = valuesAt(
      ["name", "description", "biography", "content"],
      NAMES.map((name) => packs[`${name}-fr`]),
    );
    expect(french.filter((text) => /'| [:;!?%»]|« |undefined|\{\w+\}/.test(text))).toEqual([]);
  });
});

describe("their content", () => {
  it("has a cure within reach for every ailment, and an ailment for every cure", () => {
    const ailments = ofType("ailment").map(({ system }) => system);
    const cured = ofType("remedy").flatMap(({ system }) => system.cures ?? []);
    expect(ailments.map(({ key }) => key)).toEqual(expect.arrayContaining(cured));
    for (const { key, method, passDays, severity, ceiling, worsenHours = 0 } of ailments) {
      expect(method || passDays > 0 || cured.includes(key), key).toBe(true);
      expect(worsenHours > 0, key).toBe(!atLeast(severity, ceiling));
    }
  });

  it("has four linked characters, and unlinked NPCs across the modes", () => {
    const { documents } = packs["actors-en"];
    const npcs = documents.filter(({ type }) => type === "npc");
    expect(documents.length - npcs.length).toBe(4);
    expect(new Set(npcs.map(({ system }) => system.mode))).toEqual(new Set(MODES));
    for (const { type, prototypeToken } of documents) expect(prototypeToken.actorLink).toBe(type === "character");
  });

  it("has a price for all that can be sold, and ammunition for whoever has a weapon that needs it", () => {
    const goods = ["weapon", "armour", "remedy", "gear"].flatMap(ofType);
    const unpriced = goods.filter(({ system }) => !system.price && !system.natural && system.slot !== "natural");
    expect(unpriced.map(({ name }) => name)).toEqual([]);
    for (const { name, items } of packs["actors-en"].documents) {
      const kinds = (type) => items.flatMap((item) => (item.type === type && item.system.ammunition) || []);
      expect(kinds("gear"), name).toEqual(expect.arrayContaining(kinds("weapon")));
    }
  });

  it("has tables that give one result for each face", () => {
    for (const { formula, results } of packs["tables-en"].documents) {
      const faces = results.flatMap(({ range: [from, to] }) =>
        Array.from({ length: to - from + 1 }, (_, step) => from + step),
      );
      expect(faces).toEqual(Array.from({ length: Number(formula.slice(2)) }, (_, face) => face + 1));
    }
  });

  it.each(["en", "fr"])("has a rulebook that quotes the engine's figures, and has both credits: %s", (lang) => {
    const book = valuesAt(
      ["content", "description"],
      [packs[`rules-${lang}`], packs[`tables-${lang}`], packs[`adventure-${lang}`]],
    ).join("");
    const readers = { Rule: ruleValue, RuleTable: ruleTable, RuleIf: rulesHold };
    const quotes = [...book.matchAll(/@(Rule\w*)\[(.*?)\]/g)];
    for (const rules of Object.values(RULESETS))
      for (const [quote, kind, name] of quotes) expect(readers[kind](name, rules), quote).toBeDefined();
    expect(quotes.filter(([, kind]) => kind === "RuleTable")).toHaveLength(7);
    expect(book).toMatch(/guild.*Par le Fer et par le Verbe/);
  });

  it("cannot quote a figure in one language only", () => {
    expect(() => sentence("For {days} days", "Pendant trois jours", { days: 3 })).toThrow("placeholders");
  });
});
