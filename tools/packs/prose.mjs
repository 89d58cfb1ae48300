/** The blocks of the rulebook. A sentence names its figures and links as `{placeholders}`, the same in each language. */
import { idOf, uuidOf } from "./documents.mjs";
import { both, say, words } from "./words.mjs";

/** @typedef {import("./words.mjs").Words} Words */
/** @typedef {import("./words.mjs").Text} Text */

/** The mark of a house ruling, which any sentence can place as `{H}`. */
export const HOUSE = both`<sup title="${words("House ruling", "Règle maison")}">[${words("H", "M")}]</sup>`;

/** @param {Text | null} value */
const figure = (value) => (typeof value === "number" ? String(value).replace("-", "−") : (value ?? "—"));

/**
 * @param {string} en
 * @param {string} fr
 * @param {Record<string, Text | null>} [values]
 * @returns {Words}
 */
export function sentence(en, fr, values = {}) {
  const named = (/** @type {string} */ text) => String([...text.matchAll(/\{\w+\}/g)].map(String).sort());
  if (named(en) !== named(fr)) throw new Error(`The two languages do not have the same placeholders: ${en}`);
  return (language) =>
    words(
      en,
      fr,
    )(language)
      .replaceAll(" {H}", "\u00a0{H}")
      .replace(/\{(\w+)\}/g, (_, name) => {
        const value = name === "H" ? HOUSE : values[name];
        if (value === undefined) throw new Error(`{${name}} has no value in: ${en}`);
        return say(figure(value), language);
      });
}

/**
 * @param {string} tag
 * @returns {(...text: Parameters<typeof sentence>) => Words}
 */
const block =
  (tag) =>
  (...text) =>
    both`<${tag}>${sentence(...text)}</${tag}>`;

export const heading = block("h2");
export const paragraph = block("p");
export const point = block("li");

/** @param {Words[]} points */
export const list = (...points) => both`<ul>${points}</ul>`;

/**
 * @param {Text[]} head
 * @param {(Text | null)[][]} rows
 */
export function grid(head, rows) {
  const body = rows.map((cells) => both`<tr>${cells.map((cell) => both`<td>${figure(cell)}</td>`)}</tr>`);
  return both`<table class="blessures-rule-table"><thead><tr>${head.map((cell) => both`<th>${cell}</th>`)}</tr></thead><tbody>${body}</tbody></table>`;
}

/**
 * A figure of the world's rules, which the system fills in for each reader.
 * @param {string} path as in a rules file
 * @param {Words} [units] the singular and the plural, as "day|days"
 */
export const rule = (path, units) => (units ? both`@Rule[${path}]{${units}}` : `@Rule[${path}]`);

/**
 * A table of the world's rules. The names are in src/views/rules-editor/rulebook.ts.
 * @param {string} name
 */
export const ruleTable = (name) => both`<div>@RuleTable[${name}]</div>`;

/**
 * Paragraphs, points or rule tables that show only under some rules.
 * @param {string} conditions paths, with commas between, that must all be true, or false if they start with "!"
 * @param {Words[]} blocks
 * @returns {Words}
 */
export function when(conditions, ...blocks) {
  return (language) => blocks.map((block) => block(language).replace(">", `>@RuleIf[${conditions}]`)).join("");
}

/**
 * As `when`, for a run of blocks of any kind, headings included.
 * @param {string} conditions
 * @param {Words[]} blocks
 */
export const section = (conditions, ...blocks) => when(conditions, both`<div>${blocks}</div>`);

/** The rules under which an example is true. A GM's variant may have changed any figure that it uses. */
const TRUE_UNDER = { d20: "!isVariant,!is2d5", "2d5": "!isVariant,is2d5", both: "!isVariant", always: "" };

/**
 * A worked example, which hides where its figures could be wrong.
 * @param {keyof typeof TRUE_UNDER} game
 * @param {string} en
 * @param {string} fr
 */
export function example(game, en, fr) {
  const text = paragraph(`<em><strong>Example.</strong> ${en}</em>`, `<em><strong>Exemple.</strong> ${fr}</em>`);
  return TRUE_UNDER[game] ? when(TRUE_UNDER[game], text) : text;
}

/**
 * Foundry shows the document's own name.
 * @param {Parameters<typeof uuidOf>} target
 */
export const link = (...target) => both`@UUID[${uuidOf(...target)}]`;

/**
 * @param {string} key
 * @param {Words} name
 * @param {Words[]} blocks
 */
export const page = (key, name, blocks) => ({
  _id: idOf(key),
  type: "text",
  name,
  title: { show: true, level: 1 },
  text: { format: 1, content: both`${blocks}` },
});

/**
 * A page that leaves the book while its addition is switched off. A link may still lead there, so it then says why it is empty.
 * @param {string} addition
 * @param {Parameters<typeof page>} content
 */
export const additionPage = (addition, ...[key, name, blocks]) => ({
  ...page(key, name, [
    when(
      `!additions.${addition}`,
      paragraph("This world plays without this page.", "Ce monde se joue sans cette page."),
    ),
    section(`additions.${addition}`, ...blocks),
  ]),
  flags: { blessures: { addition } },
});
