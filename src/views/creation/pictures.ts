import type { Calling } from "../../rules/creation";

/** Each path is written in full, which is how the build knows to draw it. */
export const PICTURES: Record<Calling, { portrait: string; token: string }> = {
  soldier: {
    portrait: "systems/blessures/icons/portrait/calling-soldier.svg",
    token: "systems/blessures/icons/token/calling-soldier.svg",
  },
  barbarian: {
    portrait: "systems/blessures/icons/portrait/calling-barbarian.svg",
    token: "systems/blessures/icons/token/calling-barbarian.svg",
  },
  scout: {
    portrait: "systems/blessures/icons/portrait/calling-scout.svg",
    token: "systems/blessures/icons/token/calling-scout.svg",
  },
  rogue: {
    portrait: "systems/blessures/icons/portrait/calling-rogue.svg",
    token: "systems/blessures/icons/token/calling-rogue.svg",
  },
  surgeon: {
    portrait: "systems/blessures/icons/portrait/calling-surgeon.svg",
    token: "systems/blessures/icons/token/calling-surgeon.svg",
  },
  minstrel: {
    portrait: "systems/blessures/icons/portrait/calling-minstrel.svg",
    token: "systems/blessures/icons/token/calling-minstrel.svg",
  },
  mage: {
    portrait: "systems/blessures/icons/portrait/calling-mage.svg",
    token: "systems/blessures/icons/token/calling-mage.svg",
  },
  priest: {
    portrait: "systems/blessures/icons/portrait/calling-priest.svg",
    token: "systems/blessures/icons/token/calling-priest.svg",
  },
};
