/** Turns and the end of a fight. Timers are deadlines in rounds, so replaying a turn finds nothing left to do. */
import { type FightPosition, isAway, type Moment } from "../../../rules/state";
import { worldIsNewer } from "../../base/guards";
import { messageOfKind } from "../../base/messages";
import { hasHistory, type Person, persons } from "../../base/people";
import { SYSTEM_ID } from "../../base/system";
import { moments, positionAt, positionsIn } from "../../base/world";
import { drawAfresh } from "../../engine/cards/draw";
import { isCard } from "../../engine/cards/model";
import { settleSoon } from "../../engine/cards/settle";
import { asWriter, isWrittenHere, writerOf } from "../../engine/writing/writer";
import { playPeriod } from "./keep-up";
import { postReport, summaryId } from "./post";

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
    await playPeriod({ kind: "turn", ...instant() }, actors, momentsAt(positions));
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

/** The summary of a fight is posted before the fight goes, so that it outlives whoever ended it. */
export class BlessuresCombat<SubType extends Combat.SubType = Combat.SubType> extends Combat<SubType> {
  protected override async _preDelete(
    options: Combat.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preDelete(options, user)) === false) return false;
    await postSummary(this).catch(console.warn);
  }
}

async function postSummary(combat: Combat.Implementation): Promise<void> {
  if (!hasBegun(combat) || worldIsNewer()) return;
  // One that is there already was for an end that a module forbade.
  await game.messages.get(summaryId(combat.id ?? ""))?.delete();
  const others = game.combats.filter((other) => other !== combat && other.started).map(positionsIn);
  const actors = persons(combat.combatants.map(({ actor }) => actor)).filter(
    (actor) => writerOf(actor) && !isAway(actor.system) && !others.some((fight) => fight.has(actor.uuid)),
  );
  if (actors.length > 0)
    await postReport({ kind: "fight", fight: combat.id ?? "", actors, momentOf: momentsAt(positionsIn(combat)) });
}

export function onFightDeleted({ id }: Combat.Implementation): void {
  const summary = messageOfKind(isCard, summaryId(id ?? ""));
  if (!summary) return;
  drawAfresh(summary);
  settleSoon(summary);
}

export function onCombatantDeleted({ actor, parent: combat }: Combatant.Implementation): void {
  if (!combat || !hasBegun(combat) || !actor) return;
  // Its place in the order went with it, so it counts as not having acted yet this round.
  const positions = new Map([[actor.uuid, positionAt(combat, Infinity)]]);
  asWriter(() => playPeriod({ kind: "left", ...instant() }, leaving(persons([actor])), momentsAt(positions)));
}
