/** Ready-made ways to spend the budget, and how they follow a GM's own ratings and figures. */
import { type Rating, RATINGS } from "../ids";
import { shownRatings, USUAL_RATING } from "../ratings";
import type { Ruleset } from "../ruleset";
import { D20 } from "../rulesets";
import { type Budget, countsOf, ratingsWithin, total } from "./budget";
import { carryOf, type Choices, countOf, tallyOf } from "./choices";

export const CALLINGS = ["soldier", "barbarian", "scout", "rogue", "surgeon", "minstrel", "mage", "priest"] as const;
export type Calling = (typeof CALLINGS)[number];

interface Recipe {
  ratings: Record<(typeof RATINGS)[number], number>;
  /** By their keys in packs/items, the most needed first: a smaller budget leaves out the last. */
  kit: Record<string, number>;
}

const RECIPES: Record<Calling, Recipe> = {
  soldier: {
    ratings: { combat: 7, agility: 5, vigour: 6, will: 5, resistance: 6, perception: 5, magic: 0, beauty: 4 },
    kit: {
      athletics: 2,
      vigilance: 2,
      wrestling: 1,
      riding: 1,
      sword: 1,
      gambeson: 1,
      buckler: 1,
      bandages: 1,
      rations: 2,
    },
  },
  barbarian: {
    ratings: { combat: 7, agility: 5, vigour: 7, will: 4, resistance: 7, perception: 5, magic: 0, beauty: 3 },
    kit: { athletics: 3, wrestling: 2, climbing: 1, battleAxe: 1, leatherArmour: 1, sling: 1, rations: 3 },
  },
  scout: {
    ratings: { combat: 6, agility: 6, vigour: 5, will: 5, resistance: 5, perception: 7, magic: 0, beauty: 4 },
    kit: { tracking: 3, stealth: 2, climbing: 1, bow: 1, arrows: 20, dagger: 1, gambeson: 1, rope: 1, rations: 3 },
  },
  rogue: {
    ratings: { combat: 6, agility: 7, vigour: 4, will: 5, resistance: 5, perception: 6, magic: 0, beauty: 5 },
    kit: {
      lockpicking: 3,
      stealth: 2,
      climbing: 1,
      dagger: 1,
      leatherArmour: 1,
      sling: 1,
      bracers: 1,
      rope: 1,
      rations: 3,
    },
  },
  surgeon: {
    ratings: { combat: 4, agility: 6, vigour: 5, will: 6, resistance: 5, perception: 7, magic: 0, beauty: 5 },
    kit: {
      surgery: 3,
      herbalism: 2,
      lore: 1,
      staff: 1,
      surgeonsKit: 1,
      bandages: 6,
      gambeson: 1,
      sling: 1,
      rations: 3,
    },
  },
  minstrel: {
    ratings: { combat: 5, agility: 6, vigour: 4, will: 6, resistance: 5, perception: 5, magic: 0, beauty: 7 },
    kit: { persuasion: 3, lore: 2, riding: 1, sword: 1, gambeson: 1, sling: 1, torch: 1, rations: 3 },
  },
  mage: {
    ratings: { combat: 3, agility: 5, vigour: 4, will: 6, resistance: 4, perception: 5, magic: 7, beauty: 4 },
    kit: {
      fireBolt: 1,
      frostLance: 1,
      protectiveWard: 1,
      light: 1,
      lore: 2,
      staff: 1,
      manaPotion: 2,
      gambeson: 1,
      rations: 3,
    },
  },
  priest: {
    ratings: { combat: 5, agility: 4, vigour: 5, will: 6, resistance: 5, perception: 4, magic: 5, beauty: 4 },
    kit: {
      healingPrayer: 1,
      blessing: 1,
      light: 1,
      persuasion: 2,
      lore: 1,
      mace: 1,
      gambeson: 1,
      buckler: 1,
      manaPotion: 1,
      rations: 3,
    },
  },
};

/** Those who live by spells are left out of a game that hides the rating to cast them with. */
export const callingsUnder = (rules: Ruleset): Calling[] =>
  CALLINGS.filter((id) => RECIPES[id].ratings.magic === 0 || shownRatings(rules).includes(rules.roll.ratings.cast));

/** The rating that each action and each rule reads. */
const usesIn = ({ roll, reads }: Ruleset): Record<string, Rating> => ({ ...roll.ratings, ...reads });

/** A rating is wished as high as those of ours whose work it does. Having no magic lowers only what serves nothing else. */
function wishFor(id: Rating, ours: Record<Rating, number>, rules: Ruleset): number {
  const [uses, usual] = [usesIn(rules), usesIn(D20)];
  const figures = Object.keys(uses).flatMap((use) => (uses[use] === id ? (ours[usual[use] ?? ""] ?? []) : []));
  if (figures.length === 0) return ours[id] ?? USUAL_RATING;
  const felt = figures.filter((figure) => figure > 0);
  return felt.length > 0 ? Math.round(total(felt) / felt.length) : 0;
}

/** With no calling, the points are spread evenly and nothing is picked. `given` ratings are taken as they are. */
function ratingsFor(calling: Calling | null, given: Choices["ratings"], budget: Budget, rules: Ruleset) {
  const { ranges } = budget;
  if (calling) {
    const wishes = [...ranges.keys()].map((id) => [id, wishFor(id, RECIPES[calling].ratings, rules)] as const);
    return { ...ratingsWithin(Object.fromEntries(wishes), budget), ...given };
  }
  const fixed = Object.entries(given).map(([id, value]) => [id, { min: value, max: value }] as const);
  return ratingsWithin(given, { ...budget, ranges: new Map([...ranges, ...fixed]) });
}

/** As much of a calling's kit as the lists offer, the budget pays for and its bearer can carry. */
export function choicesFor(
  calling: Calling | null,
  budget: Budget,
  rules: Ruleset,
  given: Choices["ratings"] = {},
): Choices {
  const ratings = ratingsFor(calling, given, budget, rules);
  if (!calling) return { ratings, picks: {} };
  const traded = budget.wares.filter((ware) => countsOf(ware, budget).min < ware.held);
  const choices: Choices = { ratings, picks: Object.fromEntries(traded.map(({ key }) => [key, 0])) };
  const carry = carryOf({ ...budget.start.ratings, ...ratings }, rules);
  const casts = budget.magic !== null && ratings[budget.magic] !== 0;
  const fits = (picks: Choices["picks"], isGoods: boolean): boolean => {
    const { skillPoints, coins, weight } = tallyOf({ ratings, picks }, budget);
    return isGoods ? (coins ?? 0) >= 0 && weight <= carry : skillPoints >= 0;
  };
  for (const [key, wanted] of Object.entries(RECIPES[calling].kit)) {
    const ware = budget.wares.find((one) => one.key === key);
    if (!ware || (ware.kind === "spell" && !casts)) continue;
    let count = Math.min(wanted, countsOf(ware, budget).max);
    while (count > 0 && !fits({ ...choices.picks, [key]: count }, ware.kind === "goods")) count--;
    if (count > countOf(ware, choices)) choices.picks[key] = count;
  }
  return choices;
}
