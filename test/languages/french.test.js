/** Whole French sentences, as a card says them once every placeholder is filled. */
import { expect, test, vi } from "vitest";
import { say } from "../../src/foundry/base/i18n";
import { newsLines } from "../../src/views/chat/news";
import { actionSummary } from "../../src/views/chat/summary";
import { readLanguage } from "../../tools/build/languages.mjs";
import { blow, CARE, D20, Table } from "../rules/table";

vi.mock("../../src/foundry/settings", () => ({ activeRules: () => D20 }));

const french = await readLanguage("lang", "fr");
const localize = (key) => key.split(".").reduce((group, step) => group?.[step], french);
vi.stubGlobal("game", {
  i18n: {
    lang: "fr",
    localize,
    has: (key) => localize(key) !== undefined,
    format: (key, data) => localize(key).replace(/\{(\w+)\}/g, (_, name) => data[name]),
  },
});

const aloud = (phrase) => say(phrase).replace(/\s/g, " ");
const told = (events, patient) =>
  newsLines(events, { uuid: "", name: "", ...patient }, { fate: false, mark: () => false }).map(({ text }) =>
    aloud(text),
  );

test.each([
  ["feminine", "Est étourdie par le choc."],
  ["masculine", "Est étourdi par le choc."],
  [undefined, "Est étourdi par le choc."],
])("an event agrees with the gender %s", (gender, sentence) => {
  expect(told(new Table(D20).hit("light", "head").events, { gender })).toContain(sentence);
});

test("an event with no feminine form is said as it is", () => {
  expect(told([{ type: "coma" }], { gender: "feminine" })).toEqual(["Sombre dans le coma."]);
});

test("a wound is the subject of what happens to it", () => {
  const { events } = new Table(D20).hit("grave", "leftArm").rest(2, CARE);
  expect(told(events)).toContain("Sa blessure au bras gauche est guérie.");
});

test("the third spell in a row is told as a sentence", () => {
  expect(told(new Table(D20).cast().cast().cast().events)).toEqual(["Son épuisement tourne à la brûlure de mana."]);
});

test.each([
  ["humanoid", "jambe"],
  ["bird", "patte"],
  ["bird2", "patte"],
])("the exported chat log gives a %s a %s", (body, word) => {
  const order = { ...blow("grave", "leftLeg"), type: "wound" };
  const card = { source: "a", people: [{ uuid: "a", name: "Ysolde" }], orders: [{ actor: "a", order }] };
  expect(actionSummary(card, () => body).map(aloud)).toEqual([`Ysolde : Blessure grave à la ${word} gauche.`]);
});
