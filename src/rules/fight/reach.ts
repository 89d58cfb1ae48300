/** Who is within reach of whom. The map is measured elsewhere, and with none everyone is in contact but the distant. */
import { whyHelpless } from "../reading/ability";
import type { Fighter } from "../reading/fighter";
import type { Ruleset } from "../ruleset";
import { hasCondition } from "../state/conditions";

export interface Gap {
  /** Null with no map. */
  metres: number | null;
  inContact: boolean;
}

/** What is around a fighter. */
export interface Ground {
  /** By uuid, for those who are on the same map. */
  gaps: Record<string, Gap>;
  /** Those of the other side who may be near. */
  foes: readonly Fighter[];
  /** Whoever holds the fighter. */
  holder?: Fighter;
}

export function gapBetween(fighter: Fighter, other: Fighter, ground: Ground | undefined, rules: Ruleset): Gap {
  if (!rules.additions.reach || other.uuid === fighter.uuid) return { metres: null, inContact: true };
  const isApart = hasCondition(fighter.patient, "distant") || hasCondition(other.patient, "distant");
  return ground?.gaps[other.uuid] ?? { metres: null, inContact: !isApart };
}

/** Measures come from pixels, and from feet. */
const SLACK = 0.01;

export function reaches({ range, ranged }: { range?: number; ranged: boolean }, { metres, inContact }: Gap): boolean {
  return inContact || (range && metres !== null ? metres <= range + SLACK : ranged);
}

export const isLongShot = (range: number | undefined, { metres, inContact }: Gap): boolean =>
  !inContact && Boolean(range) && metres !== null && metres > Number(range) / 2 + SLACK;

/** The foes in contact who can still strike, the strongest first. */
export function foesInContact(fighter: Fighter, ground: Ground | undefined, rules: Ruleset): Fighter[] {
  return (ground?.foes ?? [])
    .filter((foe) => gapBetween(fighter, foe, ground, rules).inContact && !whyHelpless(foe.patient, rules))
    .sort((a, b) => (b.threshold ?? 0) - (a.threshold ?? 0));
}
