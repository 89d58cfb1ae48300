import {
  COLLECTIONS,
  differences,
  receiptsToForget,
  recordAt,
  recordsToForget,
  type Patient,
  type Receipt,
} from "../../rules";
import { deletions } from "../compat";
import { isPerson, type Person } from "../documents/actor";
import { packReceipt } from "../models/actors/receipt";
import { batchesOf } from "./queue";

export interface Write {
  actor: Person;
  before: Patient;
  after: Patient;
  receipt?: [key: string, receipt: Receipt];
}

const BATCH = 100;

/** Deleting a key from a token's own data would bring back the base actor's record. */
function isInherited(actor: Person, part: "wounds" | "marks", id: string): boolean {
  const base = actor.token?.baseActor;
  return isPerson(base) && id in base.system[part];
}

/** The one update that carries a change, its receipt, and the pruning of old history. */
function systemUpdate({ actor, before, after, receipt }: Write): object {
  const changes = differences(before, after);
  const system: Record<string, unknown> = {};
  const forgotten = recordsToForget(after, new Set(changes.map(({ id }) => id)));
  for (const change of changes) if (!change.id) system[change.part] = { ...recordAt(after, change) };
  for (const part of COLLECTIONS) {
    const written = changes
      .filter((change) => change.part === part)
      .map(({ id, before: known, after: fields }) => {
        // Only the changed fields, lest another client's be overwritten. A token takes an inherited record whole.
        const whole = !known || isInherited(actor, part, id);
        return [id, foundry.utils.deepClone(whole ? after[part][id] : fields)];
      });
    const dropped = forgotten[part].filter((id) => !isInherited(actor, part, id));
    if (written.length > 0) system[part] = { ...Object.fromEntries(written), ...deletions(dropped) };
  }
  // What a token stores says which format it is in, as its base actor may be migrated without it.
  if (actor.isToken && changes.length > 0) system.format = actor.system.format;
  if (!receipt) return system;
  const [key, contents] = receipt;
  const { [key]: _replaced, ...others } = actor.system.receipts;
  const { ids, horizon } = receiptsToForget(others, actor.system.horizon);
  return {
    ...system,
    receipts: { [key]: packReceipt(contents), ...deletions(ids) },
    ...(ids.length > 0 && { horizon }),
  };
}

export async function save(write: Write): Promise<void> {
  const system = systemUpdate(write);
  // A token's data is merged over its base actor's, so it must hold what it is given, even where they agree today.
  if (!foundry.utils.isEmpty(system)) await write.actor.update({ system }, { diff: !write.actor.isToken });
}

async function saveTogether(writes: Write[]): Promise<void> {
  await Actor.implementation.updateDocuments(
    writes.map((write) => ({ _id: write.actor.id, system: systemUpdate(write) })),
  );
}

const saveApart = (writes: Write[]): Promise<unknown> => Promise.allSettled(writes.map(save));

/** Saves in batches. One actor that cannot be saved does not stop the others: look for its receipt to know. */
export async function saveAll(writes: Write[], onProgress?: (share: number) => void): Promise<void> {
  let done = 0;
  for (const batch of batchesOf(writes, BATCH)) {
    const inWorld = batch.filter(({ actor }) => !actor.isToken);
    if (inWorld.length > 0) await saveTogether(inWorld).catch(() => saveApart(inWorld));
    await saveApart(batch.filter(({ actor }) => actor.isToken));
    done += batch.length;
    onProgress?.(done / writes.length);
  }
}
