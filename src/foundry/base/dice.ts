import { DICE } from "../../rules/rolls";
import type { Ruleset } from "../../rules/ruleset";
import { activeRules } from "./settings";

export const diceFormula = (dice: Ruleset["roll"]["dice"]): string => ({ d20: "1d20", "2d5": "2dz" })[dice];

/** `dz`: six faces numbered 0 to 5. The raw result stays 1 to 6, as Dice So Nice picks its face from that. */
export class ZeroToFiveDie extends foundry.dice.terms.Die {
  static override DENOMINATION = "z";

  constructor(termData: Partial<foundry.dice.terms.Die.TermData> = {}) {
    super({ ...termData, faces: 6 });
  }

  override get total(): number | undefined {
    const raw = super.total;
    if (typeof raw !== "number") return undefined;
    // A result with its own count, from a modifier such as `cs`, is not a face.
    return raw - this.results.filter(({ active, count }) => active && count === undefined).length;
  }

  override getResultLabel({ result }: foundry.dice.terms.DiceTerm.Result): string {
    return String(result - 1);
  }
}

export function useInitiativeOfRules(): void {
  CONFIG.Combat.initiative.formula = `${diceFormula(activeRules().roll.dice)} + @initiative`;
}

/**
 * Rolls the dice of the rules. The modifier joins the formula only where the game adds it to the dice,
 * and is never in `total`.
 */
export async function rollDice(
  modifier: number,
  { roll: { dice, under } }: Ruleset,
): Promise<{ roll: Roll; faces: number[]; total: number }> {
  const added = under || modifier === 0 ? "" : ` ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}`;
  const roll = await new foundry.dice.Roll(diceFormula(dice) + added).evaluate();
  const results = roll.dice.flatMap((term) => term.results);
  const faces = results.map(({ result }) => result - 1 + DICE[dice].lowest);
  return { roll, faces, total: faces.reduce((total, face) => total + face, 0) };
}
