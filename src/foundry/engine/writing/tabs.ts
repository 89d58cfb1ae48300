/**
 * One user in two tabs passes every "am I the GM?" test twice, and would roll two different Vigour dice
 * for one day. So a user's tabs tell each other that they exist, and the newest does the work.
 */
import { pause } from "../../base/queue";
import { SYSTEM_ID } from "../../base/system";

const CHANNEL = `system.${SYSTEM_ID}`;
const PATIENCE = 2000;

let ownRank = "";
let outranked = false;
let onAnswer: (() => void) | undefined;

const greet = (): unknown => game.socket?.emit(CHANNEL, { user: game.userId, rank: ownRank });

function hear(greeting: { user?: unknown; rank?: unknown } | null, sender?: string): void {
  if (greeting?.user !== game.userId || (sender ?? game.userId) !== game.userId) return;
  if (String(greeting.rank) < ownRank) return void greet();
  outranked = true;
  onAnswer?.();
}

export function announceTab(): void {
  ownRank = `${Date.now()} ${foundry.utils.randomID()}`;
  game.socket?.on(CHANNEL, hear);
  greet();
}

/** Nothing says when another tab closes, so an outranked tab asks each time, and takes over if nobody answers. */
export async function isLeadingTab(): Promise<boolean> {
  if (!outranked) return true;
  outranked = false;
  greet();
  await Promise.race([new Promise<void>((resolve) => (onAnswer = resolve)), pause(PATIENCE)]);
  return !outranked;
}
