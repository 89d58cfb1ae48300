import { idsFrom } from "../derived-id";
import { isNotable } from "../state/event";
import type { Patient } from "../state/patient";
import { differences } from "./difference";
import { type KeptDice, withKeptDice } from "./kept-dice";
import type { Receipt } from "./receipt";
import { type Chance, playStep } from "./step";

/** Real dice and modules' veto, or stand-ins for them in a preview. Wounds get their ids from their receipt. */
export type Luck = Omit<Chance, "newId">;

export interface Replayed {
  patient: Patient;
  receipts: Receipt[];
}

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
