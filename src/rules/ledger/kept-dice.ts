import type { Chance } from "./step";

/** The faces that a step's dice showed, by what each was thrown for. A module's veto is kept as a 0, its leave as a 1. */
export type KeptDice = Record<string, number[]>;

/**
 * Makes a step that is played again see the same dice: its own first, then those that a neighbouring step threw for
 * the same purpose, since a correction can move a roll from one step to another. Only a roll never made is thrown.
 */
export function withKeptDice(chance: Chance, own: KeptDice, nearby: KeptDice): { chance: Chance; dice: KeptDice } {
  const dice = { ...own };
  const used = new Map<string, number>();
  const keep = (purpose: string, known: number[] | undefined, draw: () => number): number => {
    const count = used.get(purpose) ?? 0;
    used.set(purpose, count + 1);
    const faces = dice[purpose] ?? known ?? [];
    const face = faces[count] ?? draw();
    dice[purpose] = count < faces.length ? faces : [...faces, face];
    return face;
  };
  const keeping: Chance = {
    newId: chance.newId,
    die(faces, purpose) {
      const key = `d${faces} ${purpose}`;
      return keep(key, nearby[key], () => chance.die(faces, purpose));
    },
    allows(wound) {
      const key = ["allows", wound.severity, wound.location, wound.damageType, wound.origin].join(" ");
      return keep(key, undefined, () => Number(chance.allows?.(wound) ?? true)) === 1;
    },
  };
  return { chance: keeping, dice };
}

/** A card that is redone or corrected asks modules again. */
export const withoutVetoes = (dice: KeptDice): KeptDice =>
  Object.fromEntries(Object.entries(dice).filter(([purpose]) => !purpose.startsWith("allows")));
