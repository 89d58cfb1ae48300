/** Standing care follows its carer: their falls, their death or deletion, and what they learn. */
import { followCarer, type Receipt, stepAt, withCarersPast } from "../../../rules/ledger";
import { everyoneInPlay } from "../../base/in-play";
import { hasHistory, type Person, personAt } from "../../base/people";
import { momentOf } from "../../base/world";
import { knownAilments } from "../../data/documents/item";
import { previewLuck, quietEntry, realLuck, type Write } from "../../engine/saving/plan";
import { saveAll } from "../../engine/saving/save";
import type { Chore } from "../../engine/writing/upkeep";
import { isWrittenHere } from "../../engine/writing/writer";
import { followClock } from "../time/clock";

/** Everyone who has named a carer, so that a blow costs no search of the world. */
const caredFor = new Set<Person>();

function noteCaredFor(actors: Person[]): void {
  for (const actor of actors) caredFor[actor.system.regimen.carer ? "add" : "delete"](actor);
}

export const FOLLOW_CARERS: Chore = {
  async run({ actors, momentOf: momentThen }) {
    noteCaredFor(actors);
    const changed = new Set<string>(actors.map(({ uuid }) => uuid));
    const writes = [...caredFor].flatMap((actor): Write[] => {
      if (personAt(actor.uuid) !== actor) caredFor.delete(actor);
      const { carer: uuid, carerIs } = actor.system.regimen;
      const isStale = changed.has(actor.uuid) || changed.has(uuid) || (carerIs !== "gone" && !personAt(uuid));
      if (!isStale || !caredFor.has(actor) || !isWrittenHere(actor) || !hasHistory(actor)) return [];
      const [before, moment] = [actor.system.ledger, momentThen(actor)];
      const label = quietEntry(actor, stepAt(moment, before.patient));
      const after = followCarer(before, carerAt(uuid), label, moment, realLuck(actor));
      return after === before ? [] : [{ actor, before, after }];
    });
    if (writes.length === 0) return;
    await saveAll(writes);
    // Care that is given back may have healed something by now.
    followClock();
  },
};

/** Undoing a carer's fall gives their patients days of care back, and a later card of theirs may not survive that. */
export function voidedInCare(plans: Write[]): Receipt[] {
  const planned = new Map(plans.map(({ actor, after }): [string, Write["after"]] => [actor.uuid, after]));
  // Only the writer keeps `caredFor`, and anyone may undo.
  return everyoneInPlay().flatMap((actor) => {
    const { carer: uuid } = actor.system.regimen;
    const [carer, ledger] = [planned.has(uuid) && carerAt(uuid), planned.get(uuid)];
    if (!carer || !ledger) return [];
    const [own, moment] = [planned.get(actor.uuid) ?? actor.system.ledger, momentOf(actor)];
    const label = quietEntry(actor, stepAt(moment, own.patient));
    return withCarersPast(own, { ...carer, ledger }, label, moment, previewLuck()).overtakenBy;
  });
}

export function carerAt(uuid: string) {
  const person = personAt(uuid);
  return person && { ledger: person.system.ledger, knows: knownAilments(person) };
}
