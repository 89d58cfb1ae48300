/**
 * Coins, doses and points change by amounts. Whoever wants a change leaves it on the document under a key of its own,
 * which no other write can overwrite. The writer adds it to the count and takes it away, in one update.
 */
import { LIMITS } from "../../rules/limits";
import { deletions } from "../base/compat";
import { isPerson, type Person } from "../base/people";
import { Problem } from "../base/problems";
import { until } from "../base/queue";
import { documentAt } from "../base/system";
import { isStock, type Stock, systemItems } from "../data/documents/item";
import { type Chore, writeEach } from "./writing/upkeep";
import { writerOf } from "./writing/writer";

export type Count = "coins" | "experience" | "quantity";
type Counted = Person | Stock;

const PATIENCE = 15_000;
const MOST: Record<Count, number> = { coins: LIMITS.coins, experience: LIMITS.experience, quantity: LIMITS.quantity };

const countOf = (document: Counted, count: Count): number => Number(Reflect.get(document.system._source, count));

/** An unlinked token inherits those of its base actor, and a copy has those of the original. */
const changesOn = ({ system, uuid }: Counted) =>
  Object.entries(system._source.countChanges).filter(([, { on, refused }]) => on === uuid && !refused);

function save(document: Counted, system: object): Promise<unknown> {
  // A token's data is merged over its base actor's, so it must hold what it is given, even where they agree today.
  return document.update(foundry.utils.expandObject({ system }), { diff: false });
}

/** Throws unless the count can change by that much. */
function sumOf(document: Counted, count: Count, stored: number, amount: number): number {
  const total = stored + amount;
  if (total > MOST[count]) throw new Problem("BLESSURES.Count.tooMany", { name: document.name, max: MOST[count] });
  if (total < 0) throw new Problem(`BLESSURES.Count.tooFew.${count}`, { name: document.name, stored, spent: -amount });
  return total;
}

async function addUp(document: Counted): Promise<void> {
  const totals: Partial<Record<Count, number>> = {};
  const countChanges: Record<string, unknown> = {};
  for (const [key, { count, amount }] of changesOn(document)) {
    const total = (totals[count] ?? countOf(document, count)) + amount;
    const fits = total >= 0 && total <= MOST[count];
    if (fits) totals[count] = total;
    Object.assign(countChanges, fits ? deletions([key]) : { [key]: { refused: true } });
  }
  if (Object.keys(countChanges).length > 0) await save(document, { ...totals, countChanges });
}

export const ADD_UP_COUNTS: Chore = {
  run: ({ actors }) =>
    writeEach(actors, async (actor) => {
      for (const document of [actor, ...systemItems(actor).filter(isStock)])
        if (Object.keys(document.system._source.countChanges).length > 0) await addUp(document);
    }),
};

/** This user's changes that the server has yet to send back, by their keys. */
const onTheWire = new Map<string, { on: string; count: Count; amount: number }>();

/** What a count will be once every change that this user knows of is added to it. */
function expected(document: Counted, count: Count): number {
  const changes = [...new Map([...onTheWire, ...changesOn(document)]).values()];
  const own = changes.filter((change) => change.on === document.uuid && change.count === count);
  return own.reduce((total, { amount }) => total + amount, countOf(document, count));
}

/** Resolves once the count has changed. A job of the queue cannot wait for this, since the writer needs the queue. */
export async function changeCount(document: Counted, count: Count, amount: number): Promise<void> {
  const bearer: unknown = document instanceof Item ? document.actor : document;
  const notSaved = (): Problem => new Problem("BLESSURES.Goods.notSaved", { name: document.name });
  const total = sumOf(document, count, expected(document, count), amount);
  if (amount === 0) return;
  // Nobody else changes what is in the sidebar or a compendium.
  if (!isPerson(bearer) || !writerOf(bearer)) return save(document, { [count]: total }).then(() => undefined);
  const key = foundry.utils.randomID();
  const left = () => (documentAt(document.uuid) ? document.system._source.countChanges[key] : undefined);
  const change = { on: document.uuid, count, amount };
  onTheWire.set(key, change);
  if (!(await save(document, { countChanges: { [key]: change } }).finally(() => onTheWire.delete(key))))
    throw notSaved();
  if (!(await until(() => left()?.refused ?? true, PATIENCE))) throw new Problem("BLESSURES.Problem.notAppliedYet");
  if (!left()) return;
  await save(document, { countChanges: deletions([key]) });
  // Someone else came first.
  sumOf(document, count, countOf(document, count), amount);
  throw notSaved();
}
