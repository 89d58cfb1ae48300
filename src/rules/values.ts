/** Schemas that read a value as people write it. Their messages are problems in JSON: Valibot only carries text. */
import * as v from "valibot";
import { isGroup } from "./same";

const fault = (key: string, data?: RulesProblem["data"]): string => JSON.stringify({ key, data });

export function problemOf(issue: v.BaseIssue<unknown>): RulesProblem {
  const said: Omit<RulesProblem, "field"> = JSON.parse(issue.message);
  return { field: v.getDotPath(issue) ?? "", ...said };
}

/** `veryGrave`, `VERY_GRAVE` and `very grave` are one word. */
export const foldKey = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, "");

export const respell = (words: readonly string[], written: string): string | undefined =>
  words.find((word) => foldKey(word) === foldKey(written));

/**
 * Reads a number as people type it: "1,5", "1.5", "1 000", "+ 3", "−2". Null for anything else.
 * "1,500" is fifteen hundred in English and one and a half in French, so without a language it is refused. Where only
 * a whole number will do, it is fifteen hundred for everyone, and so is "1.500".
 */
export function parseNumber(text: string, lang?: string, isWhole = false): number | null {
  let plain = text
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^([+-])\s+/, "$1")
    .replace(/(?<=\d)\s(?=\d{3}(?!\d))/g, "");
  if (isWhole && /^[+-]?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*$/.test(plain)) plain = plain.replace(/[.,]/g, "");
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(plain)) {
    if (!lang) return null;
    if (lang.startsWith("en")) plain = plain.replaceAll(",", "");
  }
  if (!/^[+-]?(\d+([.,]\d+)?|[.,]\d+)$/.test(plain)) return null;
  const number = Number(plain.replace(",", "."));
  // Adding 0 turns −0 into 0.
  return Number.isFinite(number) ? number + 0 : null;
}

const fromText = (read: (text: string) => unknown) =>
  v.pipe(
    v.unknown(),
    v.transform((value) => (typeof value === "string" ? read(value.trim()) : value)),
  );

export function decimal(min: number, max: number) {
  const outOfRange = fault("BLESSURES.RulesFile.range", { min, max });
  return v.pipe(
    fromText((text) => parseNumber(text) ?? text),
    v.number(fault("BLESSURES.RulesFile.number")),
    v.minValue(min, outOfRange),
    v.maxValue(max, outOfRange),
    // Neither a negative zero nor a figure that is written with an exponent would survive an export and the editor.
    v.transform((number) => (Math.abs(number) < 1e-6 ? 0 : number)),
  );
}

export const whole = (min: number, max: number) =>
  v.pipe(decimal(min, max), v.integer(fault("BLESSURES.RulesFile.whole")));

export const orNone = (schema: v.GenericSchema<unknown, number>) =>
  v.pipe(
    fromText((text) => (["", "null"].includes(foldKey(text)) ? null : text)),
    v.nullable(schema),
  );

const TRUTHS = new Map([
  ["true", true],
  ["false", false],
]);

export const yesOrNo = v.pipe(
  fromText((text) => TRUTHS.get(foldKey(text))),
  v.boolean(fault("BLESSURES.RulesFile.boolean")),
);

export const anyOf = <const Id extends string>(ids: readonly Id[]) =>
  v.pipe(
    fromText((text) => respell(ids, text)),
    v.picklist(ids, fault("BLESSURES.RulesFile.choice", { choices: ids.join(", ") })),
  );

/** An object with exactly these keys, in any letter case. */
export function group<const Entries extends v.ObjectEntries>(entries: Entries) {
  return v.pipe(
    v.custom<Record<string, unknown>>(isGroup, fault("BLESSURES.RulesFile.group")),
    v.rawTransform(({ dataset: { value: input }, addIssue }) => {
      const known: Record<string, unknown> = {};
      for (const [written, value] of Object.entries(input)) {
        const key = respell(Object.keys(entries), written);
        if (key && !(key in known)) known[key] = value;
        else {
          addIssue({
            message: fault(key ? "BLESSURES.RulesFile.repeated" : "BLESSURES.RulesFile.unknown"),
            path: [{ type: "object", origin: "key", input, key: excerpt(written) || '""', value }],
          });
        }
      }
      return known;
    }),
    v.object(entries, fault("BLESSURES.RulesFile.missing")),
  );
}

/** An object with the same kind of value under each of these keys. */
export const each = <const Key extends string, Schema extends v.GenericSchema>(keys: readonly Key[], schema: Schema) =>
  group(v.entriesFromList(keys, schema));

export const words = (max: number) =>
  v.pipe(
    fromText((text) => text),
    v.string(fault("BLESSURES.RulesFile.text", { max })),
    v.maxLength(max, fault("BLESSURES.RulesFile.text", { max })),
  );

/** An id that a GM makes up, or one that ships in any letter case. It ends up in form fields, links and CSS selectors. */
export const ownId = (shipped: readonly string[] = []) =>
  v.pipe(
    fromText((text) => respell(shipped, text) ?? text),
    v.string(fault("BLESSURES.RulesFile.id")),
    v.regex(/^[a-z][a-z\d]{0,39}$/i, fault("BLESSURES.RulesFile.id")),
  );

export function listOrNone<Row>(row: v.GenericSchema<Record<string, unknown>, Row>, max: number) {
  const tooLong = fault("BLESSURES.RulesFile.listOrNone", { max });
  return v.pipe(v.array(row, tooLong), v.maxLength(max, tooLong));
}

export function list<Row>(row: v.GenericSchema<Record<string, unknown>, Row>, max: number) {
  const wrongLength = fault("BLESSURES.RulesFile.list", { max });
  return v.pipe(v.array(row, wrongLength), v.minLength(1, wrongLength), v.maxLength(max, wrongLength));
}

/** Why a ruleset is refused. The text of `key` is given `{field}` and `data`. */
export interface RulesProblem {
  /** A dotted path such as `bands.2.from`; empty when the fault is the whole file's. */
  field: string;
  key: string;
  data?: Record<string, string | number>;
}

export const problem = (field: string, key: string, data?: RulesProblem["data"]): RulesProblem => ({
  field,
  key,
  ...(data && { data }),
});

/** Cuts what a file says down to what a message can quote. */
export const excerpt = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
