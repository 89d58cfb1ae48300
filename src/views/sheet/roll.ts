import { sum, type Modifier, type Refusal } from "../../rules";
import { modifierName, refusalPhrase } from "../naming";
import { phrase, signed, type Phrase } from "../phrase";

export const termsOf = (modifiers: Modifier[]): Phrase[] =>
  modifiers.map((term) => phrase("BLESSURES.Sheet.term", { name: modifierName(term), value: signed(term.value) }));

/** A term that comes from the state of the body, and that a player may leave out of a roll. */
export const isMalus = ({ kind }: Modifier): boolean => !["rating", "item", "bonus", "aim"].includes(kind);

/** A roll button: its total, and either the terms of that total or why it cannot be rolled. */
export function rollView({ modifiers, refusal }: { modifiers: Modifier[]; refusal: Refusal | null }, name: string) {
  return {
    total: signed(sum(modifiers)),
    hindered: modifiers.some(isMalus),
    refused: refusal !== null,
    why: refusal ? refusalPhrase(refusal, name) : termsOf(modifiers),
  };
}
