import { isOneOf, RATINGS } from "../../rules/ids";
import { ownPartName } from "../../views/parts";
import { type Gender, inForm, type Phrase, phrase, type Wording } from "../../views/phrase";
import { activeRules } from "./settings";

/** Building an Intl object costs far more than using it, and the language only changes with a reload. */
let formats: { number: Intl.NumberFormat; plural: Intl.PluralRules; list: Intl.ListFormat } | undefined;

function intl(): NonNullable<typeof formats> {
  const { lang } = game.i18n;
  return (formats ??= {
    number: new Intl.NumberFormat(lang, { maximumFractionDigits: 2 }),
    plural: new Intl.PluralRules(lang),
    list: new Intl.ListFormat(lang),
  });
}

export const isSingular = (count: number): boolean => intl().plural.select(count) === "one";

function entryFor({ key, count, form }: Phrase): string {
  const plain = count === undefined ? key : `${key}.${isSingular(count) ? "one" : "other"}`;
  return form && game.i18n.has(`${plain}_${form}`) ? `${plain}_${form}` : plain;
}

/** Most figures are small and whole, and read the same in any language. */
const figureOf = (value: number): string =>
  Number.isInteger(value) && Math.abs(value) < 1000 ? String(value) : intl().number.format(value);

/** Says a phrase in this client's language. The result is plain text: escape it before it goes into HTML. */
export function say(wording: Wording | number | Wording[]): string {
  if (typeof wording === "string") return wording;
  if (typeof wording === "number") return figureOf(wording).replace("-", "−");
  if (Array.isArray(wording)) return intl().list.format(wording.map(say));
  const { data, count, part, rating } = wording;
  // An old card may tell of a rating that the rules no longer have. Its id was made from its name.
  if (rating !== undefined)
    return (
      activeRules().ratings.find(({ id }) => id === rating)?.name ||
      (isOneOf(RATINGS, rating) ? t(wording.key) : rating)
    );
  if (part !== undefined) return t(entryFor(wording), { part: ownPartName(part, activeRules()) });
  return t(entryFor(wording), count === undefined ? data : { ...data, count });
}

export function t(key: string, data?: Phrase["data"]): string {
  if (!data) return game.i18n.localize(key);
  return game.i18n.format(key, Object.fromEntries(Object.entries(data).map(([name, value]) => [name, say(value)])));
}

/**
 * `{{blessuresSay phrase}}` in templates, and `{{blessuresAgree keyOrPhrase gender}}` for what is said of someone.
 * Handlebars' registry is shared with modules, hence the prefix.
 */
export function registerSayHelpers(): void {
  Handlebars.registerHelper("blessuresSay", (wording?: Wording | number | null) => say(wording ?? ""));
  // Foundry's `concat` gives a key as a SafeString.
  Handlebars.registerHelper("blessuresAgree", (said: Phrase | string | Handlebars.SafeString, gender?: Gender) =>
    say(inForm(gender, typeof said === "object" && "key" in said ? said : phrase(said.toString()))),
  );
}
