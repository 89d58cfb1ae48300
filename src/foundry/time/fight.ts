/** Turns and the end of a fight. Timers are deadlines in rounds, so replaying a turn finds nothing left to do. */
import { derivedId, isAway, type FightPosition, type Moment } from "../../rules";
import type { Person } from "../documents/person";
import { applyReport } from "../reports/apply";
import { postReport } from "../reports/post";
import { SYSTEM_ID } from "../system";
import { hasHistory, moments, persons, positionAt, positionsIn } from "../world";
import { asWriter, isWrittenHere } from "../writing/writer";
import { keepUp } from "./keep-up";

const instant = () => ({ from: game.time.worldTime, to: game.time.worldTime });

/** The present, with positions that were read earlier: the tracker may have moved on, or gone, by the time a job runs. */
function momentsAt(positions: Map<string, FightPosition>): (actor: Person) => Moment {
  const momentOf = moments();
  return (actor) => ({ ...momentOf(actor), fight: positions.get(actor.uuid) ?? null });
}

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

/** The time of a fight's start goes into the write that starts it. */
export function noteFightStart(combat: Combat.Implementation, changes: Combat.UpdateData): void {
  if (combat.round === 0 && changes.round)
    foundry.utils.setProperty(changes, `flags.${SYSTEM_ID}.began`, game.time.worldTime);
}

export function onTurnChange(combat: Combat.Implementation, prior: Combat.HistoryData): void {
  if (!combat.started) return;
  const positions = positionsIn(combat);
  const passed = passedOver(combat, prior);
  asWriter(async () => {
    const momentOf = moments();
    const actors = passed.filter(
      (actor) => hasHistory(actor) && isWrittenHere(actor) && momentOf(actor).fight?.id === combat.id,
    );
    await keepUp({ kind: "turn", ...instant() }, actors, momentsAt(positions));
  });
}

/** Someone who is in a second fight as well goes on with that one. */
function leaving(actors: Person[]): Person[] {
  const momentOf = moments();
  return actors.filter((actor) => isWrittenHere(actor) && !momentOf(actor).fight && !isAway(actor.system));
}

/** Even if the tracker has since been stepped back to before its first round. */
const hasBegun = (combat: Combat.Implementation): boolean =>
  combat.round > 0 || combat.getFlag(SYSTEM_ID, "began") !== undefined;

export function onFightDeleted(combat: Combat.Implementation): void {
  if (!hasBegun(combat)) return;
  const id = derivedId("summary", combat.id ?? "");
  const positions = positionsIn(combat);
  const fighters = persons(combat.combatants.map(({ actor }) => actor));
  asWriter(async () => {
    const actors = leaving(fighters);
    if (game.messages.has(id) || actors.length === 0) return;
    await applyReport(await postReport({ kind: "fight", id, actors, momentOf: momentsAt(positions) }), true);
  });
}

export function onCombatantDeleted({ actor, parent: combat }: Combatant.Implementation): void {
  if (!combat || !hasBegun(combat) || !actor) return;
  // Its place in the order went with it, so it counts as not having acted yet this round.
  const positions = new Map([[actor.uuid, positionAt(combat, Infinity)]]);
  asWriter(() => keepUp({ kind: "left", ...instant() }, leaving(persons([actor])), momentsAt(positions)));
}
