import { DataField } from "../data/field";
import type { DataModel } from "../data/model";
import { isPlain, type Data } from "../shared/data";
import { fail } from "./monitor";
import { isV14, page } from "./page";
import { game } from "./state";
import { getProperty } from "./utils";

export class Localization {
  lang: string = page.lang;
  translations: Data = {};

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  /** There is no fallback to English: a key missing from the user's language is a failure. */
  localize(key: string, data?: Data): string {
    if (data && isV14) return this.format(key, data);
    if (isPlain(data)) fail(`localize("${key}") takes no data on v13: use format`);
    if (typeof key !== "string") fail(`A language key must be a string, not ${String(key)}`);
    const text = getProperty(this.translations, String(key));
    if (typeof text === "string") return text;
    if (this.#looksLikeKey(String(key))) fail(`Missing language key "${key}" (${this.lang})`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/\{([^}]+)\}/g, (_, name: string) => {
      if (data[name] === undefined) fail(`No value for {${name}} in "${key}"`);
      return String(data[name]);
    });
  }

  /** Plain text may be passed for a key, and comes back unchanged. */
  #looksLikeKey(text: string): boolean {
    const namespace = /^(\w+)(\.[\w-]*)+$/.exec(text)?.[1];
    return namespace !== undefined && (namespace in this.translations || /^[A-Z]{3,}/.test(namespace));
  }

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    for (const prefix of prefixes) label(model.schema, getProperty(game.i18n.translations, `${prefix}.FIELDS`));
  }
}

function label(field: DataField, texts: unknown): void {
  if (!isPlain(texts)) return;
  if (typeof texts.label === "string") field.label = texts.label;
  if (typeof texts.hint === "string") field.hint = texts.hint;
  for (const [name, child] of field.children()) if (child instanceof DataField) label(child, texts[name]);
}
