import type { Action, Severity } from "../rules/ids";

/** Text that has no language yet. Views return these, and each client says them in its own. */
export interface Phrase {
  key: string;
  /** Fills `{name}` placeholders. Numbers are written the local way, and arrays become "a, b and c". */
  data?: Record<string, Wording | number | Wording[]>;
  /** Picks `key.one` or `key.other`, and fills `{count}`. */
  count?: number;
  /** The id of a body part that a GM made. Its name in the rules in force fills `{part}`. */
  part?: string;
  /** The id of a rating. The GM's name for it, if it has one, is said instead. */
  rating?: string;
  /** Picks `key_form`, in a language that has such an entry. */
  form?: Form;
}

/** The first is that of an entry with no ending. */
export const GENDERS = ["masculine", "feminine"] as const;
export type Gender = (typeof GENDERS)[number];

/** How a language may vary an entry: to agree with someone, or to make a wound's name the subject of a sentence. */
type Form = Gender | "subject";

/** A plain string is someone's own text, such as a name: it is never looked up as a key. */
export type Wording = Phrase | string;

export const phrase = (key: string, data?: Phrase["data"]): Phrase => ({ key, data });
export const counted = (key: string, count: number, data?: Phrase["data"]): Phrase => ({ key, count, data });
export const inForm = (form: Form | undefined, said: Phrase): Phrase => ({ ...said, form });

/** What a roll's terms come to: "+3" to add to the die, or "≤ 3" where the dice must stay under it. */
export const rollFigure = (total: number, under = false): string =>
  under ? `≤\u00a0${String(total).replace("-", "−")}` : signed(total);

/** "+2", "−1" or "0", with a true minus sign. */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace("-", "−");
}

export const ratingName = (id: string): Phrase => ({ key: `BLESSURES.Rating.${id}`, rating: id });
export const actionName = (id: Action): Phrase => phrase(`BLESSURES.Action.${id}`);
export const severityName = (id: string): Phrase => phrase(`BLESSURES.Severity.${id}`);
/** A severity inside a sentence. */
export const degreeName = (id: Severity): Phrase => phrase(`BLESSURES.Degree.${id}`);

/** One term of a sum: "Haste +4". */
export const termPhrase = (name: Wording, value: Wording | number): Phrase =>
  phrase("BLESSURES.Sheet.term", { name, value: typeof value === "number" ? signed(value) : value });
