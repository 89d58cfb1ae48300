import { idsFrom } from "../derived-id";
import { isNotable } from "../state/event";
import type { Patient } from "../state/patient";
import { differences } from "./difference";
import type { Ledger, Receipt } from "./receipt";
import { type Chance, playStep } from "./step";

/** The faces that a step's dice showed, by what each was thrown for. A module's veto is kept as a 0, its leave as a 1. */
export type KeptDice = Record<string, number[]>;

/**
 * Makes a step that is played again see the same dice: its own first, then those that a neighbouring step threw for
 * the same purpose, since a correction can move a roll from one step to another. Only a roll never made is thrown.
 */
function withKeptDice(chance: Chance, own: KeptDice, nearby: KeptDice): { chance: Chance; dice: KeptDice } {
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

/** Real dice and modules' veto, or stand-ins for them in a preview. Wounds get their ids from their receipt. */
export type Luck = Omit<Chance, "newId">;

/** For going over steps that have kept all their dice. */
export const NO_LUCK: Luck = { die: () => 1 };

export type Replayed = Omit<Ledger, "horizon">;

/** Plays steps in order, and gives each a new receipt. One that was quiet and now has news is told on `card`. */
export function replay(start: Patient, steps: Receipt[], luck: Luck, card: string): Replayed {
  const nearby: KeptDice = Object.assign({}, ...steps.map(({ details }) => details.dice));
  let patient = start;
  const receipts = steps.map((receipt): Receipt => {
    const { key, undone, details } = receipt;
    if (!details.step) return receipt;
    const { chance, dice } = withKeptDice({ ...luck, newId: idsFrom(key) }, details.dice, nearby);
    const before = patient;
    const outcome = playStep(details.step, undone, before, chance);
    ({ patient } = outcome);
    // An undone card still shows what it had done.
    const events = undone ? details.events : outcome.events;
    return {
      ...receipt,
      card: receipt.card || (events.some(isNotable) ? card : ""),
      details: { step: details.step, dice, events, changes: differences(before, patient) },
    };
  });
  return { patient, receipts };
}
