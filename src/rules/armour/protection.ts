/** What protects each part of a body. */
import { locationsOf, roleAt } from "../bodies";
import { type Location, PROTECTION_TYPES, type ProtectionType, type Role, ROLES, type Slot } from "../ids";
import { amountsOn } from "../reading/effects";
import type { Fighter } from "../reading/fighter";
import { sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import type { Layer, NamedAmount, Protection } from "../state/blow";

export type Wearer = Pick<Fighter, "patient" | "equipped">;

const byType = (value: (type: ProtectionType) => number): Protection => ({
  slashing: value("slashing"),
  piercing: value("piercing"),
  blunt: value("blunt"),
  other: value("other"),
});

/** Of the pieces in one slot, only the last to be put on stays. `other` holds any number. */
export function onePerSlot<Piece extends { slot: Slot }>(pieces: readonly Piece[]): Piece[] {
  return pieces.filter(
    (piece) => piece.slot === "other" || piece === pieces.findLast(({ slot }) => slot === piece.slot),
  );
}

export const protects = ({ covers, protection }: Pick<Layer, "covers" | "protection">): boolean =>
  covers.length > 0 && PROTECTION_TYPES.some((type) => protection[type] !== 0);

export const piecesOn = ({ equipped }: Pick<Wearer, "equipped">) =>
  onePerSlot(equipped.filter((item) => item.kind === "armour"));

export function layersOf(wearer: Wearer, { additions }: Ruleset): Layer[] {
  if (!additions.armour) return [];
  const pieces = piecesOn(wearer)
    .filter(protects)
    .map(({ name, slot, covers, protection }) => ({ name, stacks: slot === "natural", covers, protection }));
  const effects = amountsOn(wearer.patient, "bonuses.protection").map(({ name, value }) => ({
    name,
    stacks: true,
    covers: [...ROLES],
    protection: byType(() => Math.round(value)),
  }));
  return [...pieces, ...effects];
}

/** What covers the chest covers the heart. It also meets a blow at the whole body, which has no role. */
export const isCovered = (role: Role | null, { covers }: Pick<Layer, "covers">): boolean =>
  covers.includes(role ?? "chest") || (role === "heart" && covers.includes("chest"));

export function stopsAt(layers: readonly Layer[], role: Role | null, type: ProtectionType): NamedAmount[] {
  const there = layers.filter((layer) => isCovered(role, layer) && layer.protection[type] !== 0);
  const best = there.filter(({ stacks }) => !stacks).sort((a, b) => b.protection[type] - a.protection[type])[0];
  return there
    .filter((layer) => layer.stacks || layer === best)
    .map(({ name, protection }) => ({ name, value: protection[type] }));
}

/** What comes off a margin. Protection is in points of the d20, as thresholds are, and is scaled down as they are. */
export function absorbedBy(stops: NamedAmount[], penetration: number, { roll }: Ruleset): number {
  return Math.floor(Math.max(0, sum(stops) - penetration) / (roll.under ? roll.thresholdStep : 1));
}

export interface Cover {
  /** Whatever counts there against at least one type of damage. */
  names: string[];
  /** What comes off the margin of a blow with no penetration. */
  protection: Protection;
}

/** The parts that something protects, by location. `general` is among them when wounds have no other. */
export function coverOf(wearer: Wearer, rules: Ruleset): Record<Location, Cover> {
  const layers = layersOf(wearer, rules);
  const parts = rules.locations.enabled ? locationsOf(wearer.patient, rules).filter((id) => id !== "general") : [];
  const covers = (parts.length > 0 ? parts : ["general"]).map((location): [Location, Cover] => {
    const stops = (type: ProtectionType) => stopsAt(layers, roleAt(location, wearer.patient, rules), type);
    const names = [...new Set(PROTECTION_TYPES.flatMap(stops).map(({ name }) => name))];
    return [location, { names, protection: byType((type) => absorbedBy(stops(type), 0, rules)) }];
  });
  return Object.fromEntries(covers.filter(([, { names }]) => names.length > 0));
}
