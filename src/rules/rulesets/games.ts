import type { Ruleset } from "../ruleset";
import { TWO_D5 } from "./2d5";
import { D20 } from "./d20";

export const RULESETS: Record<Ruleset["base"], Ruleset> = { d20: D20, "2d5": TWO_D5 };

/** A game's defaults, with all that the GM has made or chosen rather than tuned. */
export function startingFrom(game: Ruleset, own: Ruleset): Ruleset {
  const { bodies, additions, ratings, formerRatings, reads } = own;
  return {
    ...game,
    bodies,
    additions,
    ratings,
    formerRatings,
    reads,
    roll: { ...game.roll, ratings: own.roll.ratings },
  };
}
