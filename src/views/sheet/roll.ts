import { sum, type Modifier, type Plan } from "../../rules";
import { modifierName, refusalPhrase } from "../naming";
import { phrase, signed, type Phrase } from "../phrase";

export const termsOf = (modifiers: Modifier[], body: string): Phrase[] =>
  modifiers.map((term) =>
    phrase("BLESSURES.Sheet.term", { name: modifierName(term, body), value: signed(term.value) }),
  );

/** A term that comes from the state of the body, and that a player may leave out of a roll. */
export const isMalus = ({ kind }: Modifier): boolean =>
  !["rating", "item", "effect", "bonus", "aim", "targets"].includes(kind);

/** An NPC's attack shows the threshold that characters must beat, since it rolls nothing against them. */
function figuresOf({ modifiers, imposes, stakes }: Plan) {
  const total = signed(sum(modifiers));
  if (imposes === null) return { total, hindered: modifiers.some(isMalus), why: termsOf(modifiers, stakes.body) };
  return {
    total: phrase("BLESSURES.NpcSheet.imposes", { threshold: imposes }),
    hindered: false,
    why: phrase("BLESSURES.NpcSheet.imposesHint", { threshold: imposes, total }),
  };
}

/** A roll button: its figure, and either what makes that figure or why it cannot be rolled. */
export function rollView(plan: Plan, name: string) {
  const { refusal } = plan;
  const figures = figuresOf(plan);
  return { ...figures, refused: refusal !== null, why: refusal ? refusalPhrase(refusal, name) : figures.why };
}
