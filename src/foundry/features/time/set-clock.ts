import { pause } from "../../base/queue";

const TRIES = 12;

/**
 * Foundry saves the clock as an absolute time, so a calendar's tick that crosses our write puts the old time back.
 * This watches for that, for a little more than one round trip, and sets the clock again. False if it will not hold.
 */
export async function setClock(target: number): Promise<boolean> {
  const start = game.time.worldTime;
  const holds = (): boolean => Math.abs(game.time.worldTime - target) < Math.abs(game.time.worldTime - start);
  for (let tries = 0; tries < TRIES; tries++) {
    const sent = performance.now();
    await game.time.set(target).catch(console.warn);
    if (!holds()) return false;
    await pause(1.5 * (performance.now() - sent));
    if (holds()) return true;
    // At a random moment, so as not to stay in step with the calendar.
    await pause(Math.random() * 1000);
  }
  return false;
}
