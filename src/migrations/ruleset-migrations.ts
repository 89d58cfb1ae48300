import { D20 } from "../rules/rulesets";
import type { Stored } from "./documents";

export interface RulesetMigration {
  format: number;
  /**
   * The figures that this format adds, by dotted path, each with the value that keeps an older game as it was. Where
   * the default differs, the GM is offered it.
   */
  added: Record<string, number | boolean | string | object | null>;
  /** Renames, drops or reshapes keys. It is given unchecked data, and does not edit it. */
  convert?: (rules: Stored) => Stored;
}

/** Oldest first. */
export const RULESET_MIGRATIONS: RulesetMigration[] = [
  {
    format: 2,
    added: {
      bodies: D20.bodies,
      "checks.groupPercent": 50,
      "checks.fallThreshold": 8,
      "loss.fly": D20.loss.fly,
      "track.stunForbids": false,
      convalescenceMalus: 0,
      "growth.ratingCost": 2,
      "growth.skillCost": 1,
      comaWaitDays: 0.5,
      "healing.magicMinutes": 10,
      surgery: D20.surgery,
      "marks.lostEye": -2,
      "marks.trouble": -1,
      "load.slows": false,
      "load.malus": -2,
      "crowd.gangBonus": 1,
      "crowd.gangMax": 3,
      "crowd.extraTarget": 0,
    },
  },
  {
    format: 3,
    added: {
      additions: D20.additions,
      ratings: D20.ratings,
      formerRatings: D20.formerRatings,
      reads: D20.reads,
      "roll.extremeFaces": false,
      "dying.minutesPerPoint": 0,
      "dying.shortestMinutes": 2,
      "marks.limp": -1,
      "marks.stiffArm": -1,
      "npc.woundsWeaken": false,
      "npc.malusPercent": 50,
      "npc.worstMalus": -3,
      "npc.traitMargin": 3,
      "npc.thresholdShift": 0,
      // Not a new figure, but the 2d5 game has a new default for it.
      "npc.minimumDamage": 1,
      "reach.refuses": false,
      "reach.longShot": 0,
      "reach.pressed": 0,
      "reach.risksShots": false,
      "reach.shieldsOnly": false,
      conditions: D20.conditions,
      ...Object.fromEntries(Object.entries(D20.creation).map(([key, value]) => [`creation.${key}`, value])),
      "creation.locked": false,
    },
  },
];
