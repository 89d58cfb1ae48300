/** The docs name what is on screen and in the code. A rename must reach them. */
import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ACTIONS, CONDITIONS, MANOEUVRES } from "../../src/rules/ids";
import { D20 } from "../../src/rules/rulesets";
import { parseWound } from "../../src/views/chat/link-syntax";
import { meaningOf } from "../../src/views/chat/syntax";
import { parseCommand, parseLine } from "../../src/views/typing/line";
import { AT_THE_FORD } from "../views/surroundings.js";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder) => readdirSync(folder).map((name) => read(`${folder}/${name}`));
const found = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))];
const plain = (text) => text.replace(/\s+/g, " ").replaceAll("'", "’").toLowerCase();

const leavesOf = (value, path = []) =>
  value?.constructor === Object
    ? Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, [...path, key]))
    : [[path.join("."), value]];

const named = (labels, more) => labels.map((label) => ({ id: label, label, names: [], ...more }));
const FOE = { isFoe: true, isAtHand: true, isFighting: true, isOwned: true };

/** Whom and what the manual's typed lines name. */
const AROUND = {
  ...AT_THE_FORD,
  people: () => [...AT_THE_FORD.people(), ...named(["Goblin", "Captain", "Capitaine"], FOE)],
  things: () => [
    ...AT_THE_FORD.things(),
    ...named(["Axe", "Hache"], { uses: ["attack"] }),
    ...named(["Arrows", "Coins", "Pièces"], { uses: ["give", "count"] }),
  ],
  isSkill: (name) => ["stealth", "discrétion"].includes(name),
};

describe.each([
  ["en", "margin"],
  ["fr", "marge"],
])("the %s manual", (lang, term) => {
  const manual = filesIn(`docs/${lang}`).join("\n");

  it("shows typed lines that are understood to their end, or to their colon", () => {
    const lines = found(manual, /`(\/(?:act|agir|rand20) [^`]+)`/g);
    expect(lines.length).toBeGreaterThan(20);
    for (const line of lines) {
      const { fault, what, words } = parseLine(parseCommand(line).line, AROUND);
      expect(fault, line).toBeUndefined();
      if (what?.deed === "wound") expect(parseWound(words.trim(), D20), line).toHaveProperty("location");
      else if (what?.deed === "hitPoints") expect(words, line).toMatch(/^[-+]?\d+$/);
      else if (what?.deed === "raise") expect(meaningOf(words, D20), line).toHaveProperty("rating");
      else expect(words, line).toBe(line.split(": ")[1]);
    }
  });

  it("puts in bold only what is on screen, a whole sentence, or a term that it defines", () => {
    const labels = filesIn(`lang/${lang}`).flatMap((file) => leavesOf(JSON.parse(file)).map(([, text]) => plain(text)));
    const known = new Set([...labels, ...labels.map((label) => label.split(/ ?[:(]/)[0]), "d20", "2d5", term]);
    const bold = found(manual, /\*\*([^*]+)\*\*/g).map(plain);
    expect(bold.filter((text) => !known.has(text) && !text.endsWith("."))).toEqual([]);
  });
});

describe("the API's page", () => {
  const page = read("docs/api.md");

  it("has every call that is typed, and no other", () => {
    const calls = found(read("src/api.d.ts"), /^ {2}(\w+)\(/gm);
    expect(found(page, /`(\w+)\(/g).sort()).toEqual(calls.sort());
  });

  it("lists the ids of actions, manoeuvres and conditions", () => {
    expect([...ACTIONS, ...MANOEUVRES, ...CONDITIONS].filter((id) => !page.includes(`\`${id}\``))).toEqual([]);
  });
});

it("the format of a rules file has every key, and no other", () => {
  const table = read("docs/ruleset-format.md").split("\n## ")[1];
  const patterns = found(table, /^\| (`.+?`) +\|/gm).flatMap((cell) => {
    let parent = "";
    return found(cell, /`(.+?)`/g).map((key) => {
      const path = key.startsWith(".") ? parent + key : key;
      parent = path.replace(/\.\w+$/, "");
      return new RegExp(`^${path.replace(/<\w+>/g, "\\w+")}$`);
    });
  });
  const keys = leavesOf(D20).map(([path]) => path);
  expect(keys.filter((key) => !patterns.some((pattern) => pattern.test(key)))).toEqual([]);
  expect(patterns.filter((pattern) => !keys.some((key) => pattern.test(key)))).toEqual([]);
});
