/** Standing care follows its carer: their falls, their death or deletion, and what they learn. */
import { followCarer, stepAt } from "../../rules";
import { knownAilments } from "../documents/item";
import { isPerson, type Person } from "../documents/person";
import { everyPerson, hasHistory, moments, personAt, persons } from "../world";
import { saveAll } from "../writing/save";
import { quietEntry, realLuck, type Write } from "../writing/steps";
import { asWriter, isWrittenHere } from "../writing/writer";
import { followClock } from "./clock";

/** Everyone who has named a carer, so that a blow costs no search of the world. */
const caredFor = new Set<Person>();

function note(actors: Person[]): void {
  for (const actor of actors) caredFor[actor.system.regimen.carer ? "add" : "delete"](actor);
}

export function carerAt(uuid: string) {
  const person = personAt(uuid);
  return person && { ledger: person.system.ledger, knows: knownAilments(person) };
}

function follow(patients: Person[]): void {
  if (patients.length === 0) return;
  // Read at once: the clock may have jumped by the time that the job runs.
  const momentOf = moments();
  asWriter(async () => {
    const writes = patients.flatMap((actor): Write[] => {
      if (personAt(actor.uuid) !== actor) caredFor.delete(actor);
      if (!caredFor.has(actor) || !isWrittenHere(actor) || !hasHistory(actor)) return [];
      const [before, moment] = [actor.system.ledger, momentOf(actor)];
      const carer = carerAt(before.patient.regimen.carer);
      const label = quietEntry(actor, stepAt(moment, before.patient));
      const after = followCarer(before, carer, label, moment, realLuck(actor));
      return after === before ? [] : [{ actor, before, after }];
    });
    if (writes.length === 0) return;
    await saveAll(writes);
    // Care that is given back may have healed something by now.
    followClock();
  });
}

/** These actors have changed, as patients or as carers. */
export function followCarersOf(changed: unknown[]): void {
  const actors = persons(changed);
  note(actors);
  const uuids = new Set<string>(actors.map(({ uuid }) => uuid));
  follow([...caredFor].filter(({ uuid, system }) => uuids.has(uuid) || uuids.has(system.regimen.carer)));
}

export function onItemChanged({ parent, type }: Item.Implementation): void {
  if (type === "ailment" && isPerson(parent)) followCarersOf([parent]);
}

/** After a deletion, which may have taken a carer with it. */
export const followEveryCarer = (): void => follow([...caredFor]);

export function takeOverCarers(): void {
  note(everyPerson());
  followEveryCarer();
}
