/** Our additions to the two games, and what is left of the rules when they are switched off. */
import type { Addition } from "../ids";
import type { Ruleset } from "../ruleset";

export const everyAddition = <Switch>(on: Switch): Record<Addition, Switch> => ({
  armour: on,
  bodies: on,
  effects: on,
  checks: on,
  crowds: on,
  surgeon: on,
  secrets: on,
  belongings: on,
  experience: on,
  foes: on,
  reach: on,
  manoeuvres: on,
  creation: on,
  forecast: on,
});

export const isByTheBook = ({ additions }: Ruleset): boolean => !Object.values(additions).includes(true);

/** The rules as they play. The GM's own keep the figures of what is off, for the day when it is on again. */
export function inForce(rules: Ruleset): Ruleset {
  const { additions: on, roll, npc, load, surgery, creation } = rules;
  if (!Object.values(on).includes(false)) return rules;
  return {
    ...rules,
    ...(!on.bodies && { bodies: [] }),
    ...(!on.belongings && { load: { ...load, slows: false } }),
    ...(!on.surgeon && { surgery: { ...surgery, rolledCare: false } }),
    ...(!on.crowds && { crowd: { gangBonus: 0, gangMax: 0, extraTarget: 0 } }),
    ...(!on.foes && {
      roll: { ...roll, extremeFaces: false },
      npc: { ...npc, woundsWeaken: false, thresholdShift: 0 },
    }),
    ...(!on.reach && { reach: { refuses: false, longShot: 0, pressed: 0, risksShots: false, shieldsOnly: false } }),
    // With no experience, typing is the only way to grow.
    ...(!(on.creation && on.experience) && { creation: { ...creation, locked: false } }),
  };
}
