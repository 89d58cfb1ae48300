import type { Plan } from "../../rules/fight";
import { isBodily, type Modifier, sum } from "../../rules/rolls";
import { shiftsPhrase } from "../effects";
import { modifierName, refusalPhrase } from "../naming";
import { type Phrase, phrase, rollFigure, termPhrase, type Wording } from "../phrase";

export const termsOf = (modifiers: Modifier[], body: string): Phrase[] =>
  modifiers.map((term) => termPhrase(modifierName(term, body), term.value));

/** A term that comes from the state of the body, and that a player may leave out of a roll. */
export const isMalus = (term: Modifier): boolean => term.kind === "load" || (isBodily(term) && term.value < 0);

/** An NPC's attack shows the threshold that characters must beat, since it rolls nothing against them. */
function figuresOf({ modifiers, imposes, stakes, shifts }: Plan, under: boolean) {
  const total = rollFigure(sum(modifiers), under);
  const terms = termsOf(modifiers, stakes.body);
  const why = under ? phrase("BLESSURES.Sheet.under", { goal: sum(modifiers), terms }) : terms;
  if (imposes === null) return { total, hindered: modifiers.some(isMalus), why };
  return {
    total: phrase("BLESSURES.NpcSheet.imposes", { threshold: imposes }),
    hindered: shifts.some(isMalus),
    why:
      shiftsPhrase(shifts, () => stakes.body) ??
      phrase("BLESSURES.NpcSheet.imposesHint", { threshold: imposes, total }),
  };
}

/** What an attack or a parry is made with. The hand is named only when using it costs something. */
function wieldedIn({ wielded, check, modifiers }: Plan): Wording | null {
  if (check.action !== "attack" && check.action !== "parry") return null;
  const name = wielded ?? phrase("BLESSURES.Sheet.unarmed");
  return modifiers.some(({ kind }) => kind === "offHand") ? phrase("BLESSURES.Sheet.otherHand", { name }) : name;
}

/** A roll button: its figure, and either what makes that figure or why it cannot be rolled. */
export function rollView(plan: Plan, name: string, under = false) {
  const { refusal } = plan;
  const figures = figuresOf(plan, under);
  return {
    ...figures,
    wielded: wieldedIn(plan),
    refused: refusal !== null,
    why: refusal ? refusalPhrase(refusal, name) : figures.why,
  };
}
