import type { Person } from "../../base/people";
import { batchesOf } from "../../base/queue";
import type { Write } from "./plan";
import { actorUpdate } from "./update";

const BATCH = 100;

async function saveAlone(write: Write): Promise<void> {
  // A token's data is merged over its base actor's, so it must hold what it is given, even where they agree today.
  await write.actor.update(actorUpdate(write), { diff: !write.actor.isToken });
}

async function saveTogether(writes: Write[]): Promise<void> {
  await Actor.implementation.updateDocuments(writes.map((write) => ({ ...actorUpdate(write), _id: write.actor.id })));
}

const saveApart = (writes: Write[]): Promise<unknown> =>
  Promise.all(writes.map((write) => saveAlone(write).catch(console.warn)));

/** A vetoed or invalid update resolves like any other, so only the actor can say whether it landed. */
function hasLanded({ actor, before, after }: Write): boolean {
  return after.receipts.every((receipt) => {
    const stored = before.receipts.includes(receipt) ? receipt : actor.system.receipts[receipt.key];
    return stored?.undone === receipt.undone && stored.revision === receipt.revision;
  });
}

/** Saves in batches, and gives the actors that could not be saved. They do not stop the others. */
export async function saveAll(writes: Write[], onProgress?: (share: number) => void): Promise<Person[]> {
  let done = 0;
  for (const batch of batchesOf(writes, BATCH)) {
    const inWorld = batch.filter(({ actor }) => !actor.isToken);
    if (inWorld.length > 0) await saveTogether(inWorld).catch(() => saveApart(inWorld));
    await saveApart(batch.filter(({ actor }) => actor.isToken));
    done += batch.length;
    onProgress?.(done / writes.length);
  }
  return writes.filter((write) => !hasLanded(write)).map(({ actor }) => actor);
}

/** Saves the writes and then runs `finish`. If any of that fails, those who were saved are put back as they were. */
export async function saveAllOrNone(writes: Write[], finish?: () => Promise<boolean>): Promise<boolean> {
  // A patient shares its records with the actor, whose update edits them in place.
  const backups = writes.map(({ actor, before }) => ({
    actor,
    after: { ...before, patient: foundry.utils.deepClone(before.patient) },
  }));
  const unsaved = await saveAll(writes);
  if (unsaved.length === 0 && (!finish || (await finish()))) return true;
  const saved = backups.filter(({ actor }) => !unsaved.includes(actor));
  await saveAll(saved.map((backup) => ({ ...backup, before: backup.actor.system.ledger })));
  return false;
}
