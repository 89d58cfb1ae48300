/**
 * Puts outside effects on the rules' timeline: those that a macro, a module, Foundry's editor or a worn item brings.
 * v13 never ends one, and v14 never brings one back. With a record in the ledger, both versions do both.
 */
import { isFollowing, stepAt, type Entry, type OutsideEffect } from "../../rules";
import { durationOf } from "../compat";
import type { Person } from "../documents/person";
import { moments, personAt, persons, unlinkedTokens } from "../world";
import { saveAll } from "../writing/save";
import { plan, quietEntry, realLuck } from "../writing/steps";
import { asWriter, isWrittenHere, mayWrite } from "../writing/writer";
import { spanOf } from "./carried";
import { bearerOf, givenId, isDormant, outsideId, recordOf } from "./identity";

/** Only those that time matters to. */
function outsideEffects(actor: Person): OutsideEffect[] {
  return [...actor.allApplicableEffects()].flatMap((effect) => {
    if (effect.disabled || isDormant(effect)) return [];
    const id = outsideId(effect);
    const span = spanOf(effect);
    // One that is over has no share any more, but an undo may bring it back.
    const record = recordOf(effect);
    const amounts = record?.over
      ? record.amounts
      : actor.system.shares.filter((share) => share.id === id && !share.recorded);
    const healing = amounts
      .filter(({ target }) => target === "bonuses.healing")
      .reduce((total, { value }) => total + value, 0);
    if (span.lasts === "always" && healing === 0) return [];
    // An item's effect starts when the item is put on, whenever it was written.
    const start = effect.parent === actor && !givenId(effect) ? durationOf(effect).start : null;
    return { id, name: effect.name.trim(), healing, start, ...span };
  });
}

/** The last step that is on its way to each actor, whose records are about to change. */
const queued = new WeakMap<Person, Entry>();

/** A job that was ahead in the queue may have posted a report since. Placed before it, this step would take its news. */
function afterLastStep({ system }: Person, entry: Entry): Entry {
  return { ...entry, at: Math.max(entry.at, ...Object.values(system.receipts).map(({ at }) => at)) };
}

const unlinkedActorsOf = ({ id }: Person): unknown[] =>
  unlinkedTokens().flatMap((token) => (token.actorId === id ? [token.actor] : []));

/** The step is made at once, since the clock may have moved by the time that it is saved. */
export function followEffects(actors: unknown[]): void {
  if (!game.ready || !mayWrite()) return;
  const changed = persons(actors)
    .map((actor) => ({ actor, outside: outsideEffects(actor) }))
    .filter(({ actor, outside }) => queued.has(actor) || !isFollowing(actor.system.patient, outside));
  if (changed.length === 0) return;
  const momentOf = moments();
  for (const { actor, outside } of changed) {
    const step = stepAt(momentOf(actor), actor.system.patient, { passage: { type: "effects", outside } });
    const entry = quietEntry(actor, step);
    queued.set(actor, entry);
    asWriter(async () => {
      const isHere = isWrittenHere(actor) && personAt(actor.uuid) === actor;
      if (isHere && !isFollowing(actor.system.patient, outside))
        await saveAll([plan(actor, afterLastStep(actor, entry), null, realLuck)]);
      if (queued.get(actor) === entry) queued.delete(actor);
      // A token that has lived on its own keeps its own records of the effects that it inherits.
      if (isHere && !actor.isToken) followEffects(unlinkedActorsOf(actor));
    });
  }
}

/** For a change to an effect or to an item, which may belong to an actor. */
export function followBearerOf(document: ActiveEffect.Implementation | Item.Implementation): void {
  followEffects([bearerOf(document)]);
}
