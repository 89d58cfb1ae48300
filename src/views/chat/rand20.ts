/** `/rand20 parade +2 contre 14 je lève mon écu`: a roll, then the player's own words. */
import { LIMITS } from "../../rules/limits";
import { phrase } from "../phrase";
import { plain } from "../vocabulary";
import { AGAINST, notUnderstood, parseRoll, tidy, type TypedRoll, type Unreadable } from "./syntax";

export interface TypedCommand extends TypedRoll {
  /** Left out when there are none. */
  words?: string;
}

/** Room for the longest name, dragged in as a link, with its figures. */
const LONGEST_ROLL = 300;

/** Where a roll may end: before a space, a colon or a quote, or before a comma or a stop that is not inside a number. */
const ENDS = /(?<=\S)(?:\s|[:«"“…]|[,;.!](?!\d))|$/g;

const BONUS = "[+-] ?\\d+";
const THRESHOLD = `(?:${AGAINST}) ?[+-]?\\d+`;
const pattern = (source: string): RegExp => new RegExp(source, "i");

/** Words that may well be a figure of the roll, mistyped or out of place. The first group is what to name. */
const SLIPS = {
  always: [pattern("^([+-]\\d\\S*)"), pattern(`^(${THRESHOLD})`)],
  withNoThreshold: [
    pattern(`^(?:${AGAINST}) (?!(?:le|la|les|the) |l['’])(\\S+)`),
    pattern(`^((?:${AGAINST})$|(?:${AGAINST})\\d\\S*|[+-]? ?\\d\\S*|\\+)`),
    // "conte 14", "seuil 14".
    pattern("^(c[contre]{3,6}|vs+|a[gainst]{4,7}) \\d"),
    pattern("^(\\S+) \\d+$"),
    // "esquive vite +2", "parade je lève mon écu contre 14", but not "je me bats à 1 contre 3".
    pattern(`^(\\S+) (?:[+-]\\d+|${THRESHOLD})(?: |$)`),
    pattern(`^(.+?) (?:${BONUS} ?${THRESHOLD}(?: |$)|[+-]\\d+$|(?<!\\d )${THRESHOLD}$)`),
  ],
};

/** After a colon or inside quotes, words are surely meant as words. */
function slipIn(rest: string, words: string, { threshold }: TypedRoll): string | undefined {
  const text = tidy(words);
  if (/^\s*[«"“]/.test(rest)) return undefined;
  const isOpen = threshold === undefined && !/^\s*:/.test(rest);
  const slips = [...(isOpen ? SLIPS.withNoThreshold : []), ...SLIPS.always];
  return slips.map((slip) => slip.exec(text)?.[1]).find(Boolean);
}

/** The card adds its own quotes, and a link that was dragged in is read by its name. */
const wordsIn = (rest: string): string =>
  rest
    .replace(/^\s*(?:[:,;.!…]+|[-–—](?=\s))?/, "")
    .trim()
    .replace(/^[«"“]([^«»"“”]*)[»"”]$/, "$1")
    .replace(/@UUID\[[^\]]*\]\{([^}]*)\}/gi, "$1")
    .trim();

/** When nothing is understood, what stands before the first figure is the name at fault. */
function unknownIn(text: string): Unreadable {
  const name = pattern(`^(.+?) ?(?:${BONUS}|(?<= )${THRESHOLD}|:)`).exec(tidy(text))?.[1] ?? text;
  const roll = parseRoll(name.slice(0, LONGEST_ROLL));
  return "fault" in roll ? roll : { fault: roll.what && "fault" in roll.what ? roll.what.fault : notUnderstood(name) };
}

/** The roll is the longest start of the text that makes one, so a skill "Parry with a cloak" is not a parry. */
function parseCommand(text: string, isSkill: (name: string) => boolean): TypedCommand | Unreadable {
  const ends = [...text.matchAll(ENDS)].map(({ index }) => index).filter((end) => end <= LONGEST_ROLL);
  const readings = ends.map((end) => ({ roll: parseRoll(text.slice(0, end)), rest: text.slice(end) }));
  // With neither a name nor a figure, words need a colon or quotes: "/rand20 parrade" is a slip.
  if (/^[:«"“]/.test(text)) readings.unshift({ roll: { bonus: 0 }, rest: text });
  const isKnown = ({ what }: TypedRoll): boolean => !what || "action" in what || isSkill(what.item);
  const { roll, rest = "" } = readings.findLast(({ roll }) => !("fault" in roll) && isKnown(roll)) ?? {};
  const absurd = readings.map(({ roll }) => roll).find((roll) => "fault" in roll);
  if (!roll || "fault" in roll) return absurd ?? unknownIn(text);

  const words = wordsIn(rest);
  const slip = slipIn(rest, words, roll) ?? (roll.what || !isAnAction(rest) ? undefined : words);
  if (slip) return absurd ?? { fault: notUnderstood(slip) };
  if (words.length > LIMITS.note) return { fault: phrase("BLESSURES.Text.tooLong", { max: LIMITS.note }) };
  return words ? { ...roll, words } : roll;
}

/** "+2 contre 14 parade" is a parry in the wrong order, not a bare d20. */
function isAnAction(text: string): boolean {
  const roll = parseRoll(plain(text).slice(0, LONGEST_ROLL));
  return "what" in roll && roll.what !== undefined && "action" in roll.what;
}

/** Null for text that is not ours: `/random` may be another package's command. */
export function parseRand20(
  typed: string,
  isSkill: (name: string) => boolean = () => false,
): TypedCommand | Unreadable | null {
  // Line breaks stay, for the player's own words.
  const text = typed
    .replace(/[ \t]+/g, " ")
    .replace(/\s*\n\s*/g, "\n")
    .trim();
  if (!/^\/rand(?![a-z])/i.test(text)) return null;
  const rest = /^\/rand\s*20(?!\d)\s*(.*)$/is.exec(text)?.[1];
  return rest === undefined ? { fault: notUnderstood(tidy(text)) } : parseCommand(rest, isSkill);
}
