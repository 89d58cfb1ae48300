/** A roll as people type it, after `/rand20` or in a journal: "esquive +2 contre 14". */
import { type Action, ACTIONS, type Rating, RATINGS } from "../../rules/ids";
import { LIMITS } from "../../rules/limits";
import { actionOfRating } from "../../rules/ratings";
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

/** "Jet de Vigueur", "d'esquive", "Vigour roll". */
const AROUND_A_NAME = /^(?:(?:un )?(?:jet|test) )?(?:de |d['’] ?)?|(?: (?:roll|check|test))$/gi;

function meaningOf(typed: string): { action: Action; rating?: Rating } | undefined {
  const name = typed.replace(AROUND_A_NAME, "");
  const [action, rating] = [ACTION_WORDS.get(plain(name)), RATING_WORDS.get(plain(name))];
  return action ? { action } : rating && { action: actionOfRating(rating, D20), rating };
}

/** In "dodge vs eleven" and in "dodge quickly", it is the last word that is wrong. */
function culpritIn(name: string): string {
  const threshold = new RegExp(`(?:^| )(?:${AGAINST}) (.+)$`, "i").exec(name)?.[1];
  const words = name.split(" ");
  const understood = [3, 2, 1].find((count) => count < words.length && meaningOf(words.slice(0, count).join(" ")));
  return threshold ?? words.slice(understood ?? 0).join(" ");
}

/** What is rolled, a bonus and a threshold, in that order. Each is optional. */
export function parseRoll(typed: string): TypedRoll | Unreadable {
  const [, name = "", sign = "", size = "0", against] = ROLL.exec(tidy(typed)) ?? [];
  const absurd = [sign + size, against ?? "0"].find((number) => Math.abs(Number(number)) > LIMITS.modifier);
  if (absurd) return { fault: phrase("BLESSURES.Link.range", { word: absurd.slice(0, 20), max: LIMITS.modifier }) };
  return {
    what: name ? (meaningOf(name) ?? { item: name, fault: notUnderstood(culpritIn(name)) }) : undefined,
    // Adding 0 turns −0 into 0.
    bonus: Number(sign + size) + 0,
    threshold: against === undefined ? undefined : Number(against) + 0,
  };
}
