/** Dice Tray gets a button for the two dice numbered 0 to 5, in a world that rolls them. */
import { diceFormula } from "../../base/dice";
import { activeRules } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";

/** Each button goes by the formula that it types. */
type Row = Record<string, { img?: string; label?: string }>;

declare class Keymap {
  get dice(): Row[];
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "dice-calculator.keymaps": (bySystem: Record<string, typeof Keymap>, usual: typeof Keymap) => void;
    }
  }
}

function addKeymap(bySystem: Record<string, typeof Keymap>, usual: typeof Keymap): void {
  bySystem[SYSTEM_ID] = class extends usual {
    override get dice(): Row[] {
      const { dice } = activeRules().roll;
      // The usual row is full.
      return dice === "d20" ? super.dice : [{ [diceFormula(dice)]: { label: dice } }, ...super.dice];
    }
  };
}

export const welcomeDiceTray = (): void => void Hooks.once("dice-calculator.keymaps", addKeymap);
