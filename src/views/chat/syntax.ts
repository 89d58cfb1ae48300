/** A roll as people type it, in the chat or in a journal: "esquive +2 contre 14". */
import { type Action, ACTIONS, type Rating, RATINGS } from "../../rules/ids";
import { LIMITS } from "../../rules/limits";
import { actionOfRating, presentRating } from "../../rules/ratings";
import type { Ruleset } from "../../rules/ruleset";
import { D20 } from "../../rules/rulesets";
import { type Phrase, phrase } from "../phrase";
import { lexicon, plain } from "../vocabulary";

/** Text that is none of the game's words. It may still be an item's name or uuid; if it is not, `fault` says why. */
export interface Named {
  item: string;
  fault: Phrase;
}

export interface TypedRoll {
  /** Left out when only numbers were typed. */
  what?: { action: Action; rating?: Rating } | Named;
  bonus: number;
  threshold?: number;
}

export interface Unreadable {
  fault: Phrase;
}

const ACTION_WORDS = lexicon(ACTIONS, (id) => `BLESSURES.Action.${id}`, {
  attaquer: "attack",
  parer: "parry",
  esquiver: "dodge",
  resister: "resist",
});
const RATING_WORDS = lexicon(RATINGS, (id) => `BLESSURES.Rating.${id}`, { vigor: "vigour" });

export const AGAINST = "vs\\.?|contre|against";
const ROLL = new RegExp(`^(.*?) ?(?:([+-]) ?(\\d+))?(?:(?:^| |(?<=[+-] ?\\d+))(?:${AGAINST}) ?([+-]?\\d+))?$`, "is");

const UUID_LINK = /@UUID\[([^\]]*)\](?:\{[^}]*\})?/gi;

/** Dragging an item into a text writes `@UUID[uuid]{name}`. Only the uuid matters here. */
export const bareUuids = (text: string): string => text.replace(UUID_LINK, "$1");

export const tidy = (text: string): string => bareUuids(text).replace(/[−–]/g, "-").replace(/\s+/g, " ").trim();

export const notUnderstood = (word: string): Phrase => phrase("BLESSURES.Link.unknown", { word: word.slice(0, 80) });

export const outOfRange = (figure: string): Phrase =>
  phrase("BLESSURES.Link.range", { word: figure.slice(0, 20), max: LIMITS.modifier });

/** "Jet de Volonté", "d'esquive", "Will roll". */
const AROUND_A_NAME = /^(?:(?:un )?(?:jet|test) )?(?:de |d['’] ?)?|(?: (?:roll|check|test))$/gi;

/** The GM's name for a rating comes first. A shipped name goes on working, even for a rating that has been replaced. */
function ratingCalled(word: string, rules: Ruleset): Rating | undefined {
  const own =
    rules.ratings.find(({ name }) => name && plain(name) === word) ??
    [...rules.ratings, ...rules.formerRatings].find(({ id }) => plain(id) === word);
  const id = own?.id ?? RATING_WORDS.get(word);
  return id && presentRating(id, rules);
}

export function meaningOf(typed: string, rules: Ruleset): { action: Action; rating?: Rating } | undefined {
  for (const word of [typed, typed.replace(AROUND_A_NAME, "")].map(plain)) {
    const [action, rating] = [ACTION_WORDS.get(word), ratingCalled(word, rules)];
    if (action) return { action };
    if (rating) return { action: actionOfRating(rating, rules), rating };
  }
  return undefined;
}

/** In "dodge vs eleven" and in "dodge quickly", it is the last word that is wrong. */
function culpritIn(name: string, rules: Ruleset): string {
  const threshold = new RegExp(`(?:^| )(?:${AGAINST}) (.+)$`, "i").exec(name)?.[1];
  const words = name.split(" ");
  const understood = [3, 2, 1].find(
    (count) => count < words.length && meaningOf(words.slice(0, count).join(" "), rules),
  );
  return threshold ?? words.slice(understood ?? 0).join(" ");
}

/** What is rolled, a bonus and a threshold, in that order. Each is optional. */
export function parseRoll(typed: string, rules: Ruleset = D20): TypedRoll | Unreadable {
  const [, name = "", sign = "", size = "0", against] = ROLL.exec(tidy(typed)) ?? [];
  const absurd = [sign + size, against ?? "0"].find((number) => Math.abs(Number(number)) > LIMITS.modifier);
  if (absurd) return { fault: outOfRange(absurd) };
  return {
    what: name ? (meaningOf(name, rules) ?? { item: name, fault: notUnderstood(culpritIn(name, rules)) }) : undefined,
    // Adding 0 turns −0 into 0.
    bonus: Number(sign + size) + 0,
    threshold: against === undefined ? undefined : Number(against) + 0,
  };
}
