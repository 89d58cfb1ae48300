/** Turns and the end of a fight. Timers are deadlines in rounds, so replaying a turn finds nothing left to do. */
import { catchUp, derivedId, leaveFight, reachTurn } from "../../rules";
import type { Person } from "../documents/actor";
import { persons, positionsIn } from "../world";
import { runBatch, type Batch } from "../writing/batch";
import { asWriter, isWrittenHere } from "../writing/writer";

const instant = (): Pick<Batch, "from" | "to"> => ({ from: game.time.worldTime, to: game.time.worldTime });

/** Those whose turn has just ended, started or been jumped over. Nobody, after a step back or a mere re-sort. */
function passedOver(combat: Combat.Implementation, prior: Combat.HistoryData): Person[] {
  const { turns, round, turn } = combat;
  const sorted = turns.findIndex(({ id }) => id === prior.combatantId);
  const from = (prior.round ?? 0) * turns.length + (sorted >= 0 ? sorted : (prior.turn ?? 0));
  const to = round * turns.length + (turn ?? 0);
  // When the acting combatant is removed, the next one starts their turn at the same index.
  if (to < from || (to === from && sorted >= 0)) return [];
  const count = Math.min(turns.length, to - from + 1);
  return persons(Array.from({ length: count }, (_, back) => turns[(to - back) % turns.length]?.actor));
}

export function onTurnChange(combat: Combat.Implementation, prior: Combat.HistoryData): void {
  if (!combat.started) return;
  // Read now: the tracker may have moved on by the time that the job runs.
  const positions = positionsIn(combat);
  const actors = passedOver(combat, prior);
  asWriter(async () => {
    if (!game.combats.has(combat.id ?? "")) return;
    await runBatch({
      kind: "turn",
      ...instant(),
      actors: actors.filter(isWrittenHere),
      rule: (draft, { uuid }) => {
        const position = positions.get(uuid);
        if (!position || draft.fight?.id !== position.id) return;
        draft.fight = position;
        catchUp(draft);
        reachTurn(draft);
      },
    });
  });
}

const leave: Batch["rule"] = (draft) => {
  catchUp(draft);
  // Someone who is in a second fight as well goes on with that one.
  if (!draft.fight) leaveFight(draft);
};

export function onFightDeleted(combat: Combat.Implementation): void {
  if (combat.round === 0) return;
  const id = derivedId("summary", combat.id ?? "");
  const fighters = persons(combat.combatants.map(({ actor }) => actor));
  asWriter(async () => {
    const actors = fighters.filter(isWrittenHere);
    const summary = game.messages.has(id) ? {} : { id, featured: actors };
    await runBatch({ kind: "fight", ...instant(), ...summary, actors, rule: leave });
  });
}

export function onCombatantDeleted({ actor, parent }: Combatant.Implementation): void {
  if (parent?.round)
    asWriter(() =>
      runBatch({ kind: "turn", ...instant(), actors: persons([actor]).filter(isWrittenHere), rule: leave }),
    );
}
