/** Standing care follows its carer: their falls, their death or deletion, and what they learn. */
import { followCarer, stepAt } from "../../../rules/ledger";
import { hasHistory, type Person, personAt } from "../../base/people";
import { knownAilments } from "../../data/documents/item";
import { quietEntry, realLuck, type Write } from "../../engine/saving/plan";
import { saveAll } from "../../engine/saving/save";
import type { Chore } from "../../engine/upkeep";
import { isWrittenHere } from "../../engine/writer";
import { followClock } from "../time/clock";

/** Everyone who has named a carer, so that a blow costs no search of the world. */
const caredFor = new Set<Person>();

function noteCaredFor(actors: Person[]): void {
  for (const actor of actors) caredFor[actor.system.regimen.carer ? "add" : "delete"](actor);
}

export const FOLLOW_CARERS: Chore = {
  async run({ actors, momentOf }) {
    noteCaredFor(actors);
    const changed = new Set<string>(actors.map(({ uuid }) => uuid));
    const writes = [...caredFor].flatMap((actor): Write[] => {
      if (personAt(actor.uuid) !== actor) caredFor.delete(actor);
      const { carer: uuid, carerIs } = actor.system.regimen;
      const isStale = changed.has(actor.uuid) || changed.has(uuid) || (carerIs !== "gone" && !personAt(uuid));
      if (!isStale || !caredFor.has(actor) || !isWrittenHere(actor) || !hasHistory(actor)) return [];
      const [before, moment] = [actor.system.ledger, momentOf(actor)];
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

export function carerAt(uuid: string) {
  const person = personAt(uuid);
  return person && { ledger: person.system.ledger, knows: knownAilments(person) };
}
