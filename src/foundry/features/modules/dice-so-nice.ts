/** Dice So Nice hides a roll's own message until its dice land. Its wounds, and any card that tells of it, wait too. */
import { pause } from "../../base/queue";
import { DICE_SHOWS } from "../../engine/cards/settle";

interface DiceSoNice {
  waitFor3DAnimationByMessageID(id: string): Promise<unknown>;
  addDicePreset(preset: { type: string; labels: string[]; system: string }, shape: string): void;
}

declare global {
  interface ReadyGame {
    dice3d?: DiceSoNice;
  }
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      diceSoNiceReady: (dice3d: DiceSoNice) => void;
    }
  }
}

/** It never reports if its animation fails, or plays in a hidden tab. */
const PATIENCE = 6000;

async function landing(dice3d: DiceSoNice, { id }: ChatMessage.Implementation): Promise<unknown> {
  // It hears of the message after us, and until then would say that there is nothing to wait for.
  await pause(0);
  return Promise.race([dice3d.waitFor3DAnimationByMessageID(id ?? ""), pause(PATIENCE)]);
}

function addZeroToFiveDie(dice3d: DiceSoNice): void {
  dice3d.addDicePreset({ type: "dz", labels: ["0", "1", "2", "3", "4", "5"], system: "standard" }, "d6");
}

export function welcomeDiceSoNice(): void {
  Hooks.once("diceSoNiceReady", addZeroToFiveDie);
  DICE_SHOWS.push((message) => game.dice3d && landing(game.dice3d, message));
}
