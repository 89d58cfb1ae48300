import type { Ruleset } from "../ruleset";
import { D20 } from "./d20";

/** Par le Fer et par le Verbe, written as its differences from the d20 game. */
export const TWO_D5: Ruleset = {
  ...D20,
  base: "2d5",
  roll: { ...D20.roll, dice: "2d5", under: true, tiesSucceed: true },
  bands: [
    { severity: "minor", from: 0, to: 0 },
    { severity: "light", from: 1, to: 1 },
    { severity: "serious", from: 2, to: 2 },
    { severity: "grave", from: 3, to: 3 },
    { severity: "veryGrave", from: 4, to: 4 },
    { severity: "critical", from: 5, to: null },
  ],
  track: { ...D20.track, slots: { light: null, grave: null, critical: null }, lightMalusTurns: null, stunTurns: 0 },
  criticalLeavesMark: false,
  healing: {
    ...D20.healing,
    // The game gives 5, 20, 30, 40 and 60 days to heal wholly: a step is the difference between two of them.
    steps: {
      light: { days: 5, daysWithCare: 5 },
      serious: { days: 15, daysWithCare: 15 },
      grave: { days: 10, daysWithCare: 10 },
      veryGrave: { days: 10, daysWithCare: 10 },
      critical: { days: 20, daysWithCare: 20 },
    },
  },
  // Margins are half as wide as on a d20, and no malus wears off. These bring the bestiary back to its d20 grades.
  npc: { ...D20.npc, minimumDamage: 4, thresholdShift: -4 },
  infection: { ...D20.infection, enabled: false },
};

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
