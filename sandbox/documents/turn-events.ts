import { Hooks } from "../core/hooks";
import { game } from "../core/state";
import type { Combat } from "./combat";

export interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

/** Every turn passed over gets its events, flagged as skipped. Going back fires none. */
async function walkForward(combat: Combat, from: TurnState, to: TurnState): Promise<void> {
  const { turns } = combat;
  const target = to.turn ?? 0;
  let [round, turn] = [from.round, from.turn ?? -1];
  let skipped = false;
  while (round < to.round || (round === to.round && turn < target)) {
    const ending = turns[turn];
    if (ending && round > 0) await combat._onEndTurn(ending, { round, turn, skipped });
    turn++;
    if (round === 0 || turn >= turns.length) {
      if (round > 0) await combat._onEndRound({ round, skipped: round !== from.round });
      [round, turn] = [round + 1, 0];
      await combat._onStartRound({ round, skipped: round !== to.round });
    }
    skipped = round !== to.round || turn !== target;
    const starting = turns[turn];
    if (starting) await combat._onStartTurn(starting, { round, turn, skipped });
  }
}

export async function playTurnEvents(combat: Combat, previous: TurnState, current: TurnState): Promise<void> {
  if (game.user.isActiveGM) await walkForward(combat, previous, current);
  Hooks.callAll("combatTurnChange", combat, previous, current);
}
