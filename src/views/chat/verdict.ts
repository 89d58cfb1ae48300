/** What the dice of a card came to. */
import { sum, type Verdict } from "../../rules/rolls";
import { isTurned } from "../../rules/state";
import { type Phrase, phrase, signed, termPhrase } from "../phrase";
import type { ActionFacts } from "./action-card";

export function resultPhrase({ success, margin }: Pick<Verdict, "success" | "margin">): Phrase {
  if (margin === 0) return phrase(success ? "BLESSURES.Card.bareSuccess" : "BLESSURES.Card.bareFailure");
  return phrase(success ? "BLESSURES.Card.success" : "BLESSURES.Card.failure", { margin });
}

/** What the worst or the best face adds depends on the threshold, and would give a secret one away. */
export const totalWithoutLuck = ({ total, luck = 0 }: Verdict, under: boolean): number =>
  under ? total : total - luck;

/** When rolling under, the threshold moves the target, which the terms alone would not explain. */
function shiftOf({ under, modifiers }: ActionFacts, { goal, luck = 0 }: Verdict): Phrase | null {
  const shift = under ? goal - sum(modifiers) - luck : 0;
  return shift === 0 ? null : phrase("BLESSURES.Card.shift", { shift: signed(shift) });
}

export function verdictView(facts: ActionFacts, verdict: Verdict, veiled = false) {
  const { success, total, face, luck } = verdict;
  const name = face && phrase(`BLESSURES.Card.face.${face}`);
  if (veiled) {
    const result = phrase(success ? "BLESSURES.Ask.success" : "BLESSURES.Ask.failure");
    const goal = phrase("BLESSURES.Card.secretGoal");
    return { success, total: totalWithoutLuck(verdict, facts.under), result, goal, face: name };
  }
  const term = name && luck ? termPhrase(name, luck) : name;
  const goal = phrase(facts.under ? "BLESSURES.Card.target" : "BLESSURES.Card.threshold", { goal: verdict.goal });
  return { success, total, result: resultPhrase(verdict), goal, shift: shiftOf(facts, verdict), face: term };
}

/** A failure on a tie looks like a success to a newcomer. */
export function tieOf({ verdicts, orders, source }: ActionFacts): Phrase | null {
  if (!verdicts.some(({ success, margin, helpless }) => !success && margin === 0 && !helpless)) return null;
  const wounds = orders.some(({ actor, order }) => actor === source && order.type === "wound" && !isTurned(order));
  return phrase(wounds ? "BLESSURES.Card.tieWounds" : "BLESSURES.Card.tie");
}
