/** A source holds `words(en, fr)` wherever the languages differ. All the rest is written once. */
import { join } from "node:path";
import { readLanguage } from "../build/languages.mjs";
import { ROOT } from "../lib/paths.mjs";

export const LANGUAGES = /** @type {const} */ (["en", "fr"]);

/** @typedef {(typeof LANGUAGES)[number]} Language */
/** @typedef {(language: Language) => string} Words */
/** @typedef {Words | string | number} Text */

/**
 * Apostrophes and French spacing are set here, so that the sources hold no invisible character.
 * @param {string} en
 * @param {string} fr
 * @returns {Words}
 */
export function words(en, fr) {
  const texts = { en, fr: fr.replace(/ (?=[:;!?%»])|(?<=«) /g, "\u00a0") };
  return (language) => texts[language].replaceAll("'", "’");
}

/**
 * @param {Text} text
 * @param {Language} language
 */
export const say = (text, language) => (typeof text === "function" ? text(language) : String(text));

/**
 * A template literal whose values may be words.
 * @param {TemplateStringsArray} parts
 * @param {(Text | Text[])[]} values
 * @returns {Words}
 */
export function both(parts, ...values) {
  return (language) => {
    const said = values.map((value) => [value].flat().map((text) => say(text, language)));
    return parts.map((part, index) => part + (said[index]?.join("") ?? "")).join("");
  };
}

const vocabulary = {
  en: await readLanguage(join(ROOT, "lang"), "en"),
  fr: await readLanguage(join(ROOT, "lang"), "fr"),
};

/**
 * A term exactly as the interface says it.
 * @param {string} group
 * @param {string} id
 * @returns {Words}
 */
export const term = (group, id) => (language) => {
  /** @type {import("../build/languages.mjs").Tree | string | undefined} */
  let found = vocabulary[language];
  for (const key of ["BLESSURES", group, id]) found = typeof found === "object" ? found[key] : undefined;
  if (typeof found !== "string") throw new Error(`lang/${language} has no BLESSURES.${group}.${id}.`);
  return found;
};

/**
 * A source as plain data in one language.
 * @param {unknown} source
 * @param {Language} language
 */
export const translate = (source, language) =>
  JSON.parse(JSON.stringify(source, (_, value) => (typeof value === "function" ? value(language) : value)));
