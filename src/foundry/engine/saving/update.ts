/** Turns a change of ledger into the one update that carries it: records, receipts, and the pruning of old history. */
import { grown } from "../../../rules/changes";
import type { Rating } from "../../../rules/ids";
import { COLLECTIONS, differences, fieldsAt, receiptAt, SINGLES } from "../../../rules/ledger";
import { baseRating } from "../../../rules/reading";
import { balanceOf, type Talent } from "../../../rules/state";
import { deletions } from "../../base/compat";
import { isPerson, type Person } from "../../base/people";
import { activeRules } from "../../base/settings";
import { packReceipt } from "../../data/actors/receipt";
import { itemsOf } from "../../data/documents/item";
import type { Write } from "./plan";

type Collection = (typeof COLLECTIONS)[number];
type Fields = Record<string, unknown>;

/** A record that goes is marked so, and deleted by a later update: the undo itself then never depends on a deletion. */
export const GONE: Record<Collection, Fields> = {
  wounds: { state: "undone" },
  marks: { removed: true },
  effects: { removed: true },
  growth: { removed: true },
};

/** Deleting such a key from a token's own data would bring back the base actor's record. */
function isInherited(actor: Person, part: Collection | "receipts", id: string): boolean {
  const base = actor.token?.baseActor;
  return isPerson(base) && id in base.system[part];
}

function recordUpdates({ actor, before, after }: Write): Fields {
  const changes = differences(before.patient, after.patient);
  const system: Fields = {};
  for (const part of SINGLES)
    if (changes.some((change) => change.part === part)) system[part] = foundry.utils.deepClone(after.patient[part]);
  for (const part of COLLECTIONS) {
    const written = changes
      .filter((change) => change.part === part)
      .map((change): [string, Fields | undefined] => {
        // Only the changed fields, lest another client's be overwritten. A token takes an inherited record whole.
        const whole = !change.before || isInherited(actor, part, change.id);
        return [change.id, change.after ? (whole ? fieldsAt(after.patient, change) : change.after) : GONE[part]];
      });
    if (written.length === 0) continue;
    const stale = actor.system.goneIds(part).filter((id) => !after.patient[part][id] && !isInherited(actor, part, id));
    system[part] = { ...foundry.utils.deepClone(Object.fromEntries(written)), ...deletions(stale) };
  }
  return system;
}

/** Only the fields that change, which is also how other clients tell a new or undone card from a replayed one. */
function receiptUpdates({ actor, before, after }: Write): Fields {
  const written = after.receipts
    .filter((receipt) => !before.receipts.includes(receipt))
    .flatMap((receipt) => {
      const stored: Fields = actor.system.receipts[receipt.key] ?? {};
      const fields = Object.entries(packReceipt(receipt, actor.uuid)).filter(([key, value]) => stored[key] !== value);
      return fields.length > 0 ? [[receipt.key, Object.fromEntries(fields)] as const] : [];
    });
  const forgotten = Object.keys(actor.system.receipts).filter(
    (key) => !receiptAt(after, key) && !isInherited(actor, "receipts", key),
  );
  return { ...Object.fromEntries(written), ...deletions(forgotten) };
}

export function actorUpdate(write: Write): Actor.UpdateData {
  const { actor, before, after } = write;
  const { system: growth, items } = growthUpdate(write);
  const system: Fields = {
    ...recordUpdates(write),
    receipts: receiptUpdates(write),
    ...(after.horizon !== before.horizon && { horizon: after.horizon }),
    // What a token stores says which format it is in, as its base actor may be migrated without it.
    ...(actor.isToken && { format: actor.system.format }),
    ...growth,
  };
  return { system, ...(items.length > 0 && { items }) };
}

/** Without effects. Null for a skill that the actor does not have. */
export function talentValue(actor: Person, { rating, skill }: Talent): number | null {
  if (rating) return baseRating(actor.system._source, rating);
  return itemsOf(actor, "skill").find(({ id }) => id === skill)?.system._source.bonus ?? null;
}

const grownBy = ({ actor, before, after }: Write) =>
  grown(before.patient, after.patient, (talent) => talentValue(actor, talent));

export const crossesEditedGrowth = (write: Write): boolean => grownBy(write).edited;

/** What someone can carry follows the rating that bears loads, unless it has been set by hand. */
function carryFollowing({ system: { _source: stored } }: Person, ratings: Map<Rating, number>) {
  const { reads, creation, additions } = activeRules();
  const raised = additions.creation ? ratings.get(reads.load) : undefined;
  const follows = stored.movement.carry === creation.carryPerPoint * baseRating(stored, reads.load);
  return raised !== undefined && follows && { movement: { carry: Math.max(0, creation.carryPerPoint * raised) } };
}

/** Only what changes, lest someone's edit of another number be overwritten. */
function growthUpdate(write: Write) {
  const { experience, talents } = grownBy(write);
  const ratings = talents.flatMap(({ rating, value }) => (rating ? [[rating, value] as const] : []));
  return {
    system: {
      ...(balanceOf(write.before.patient) !== balanceOf(write.after.patient) && { experience }),
      ...(ratings.length > 0 && {
        ratings: Object.fromEntries(ratings),
        ...carryFollowing(write.actor, new Map(ratings)),
      }),
    },
    items: talents.flatMap(({ skill, value }) => (skill ? { _id: skill, system: { bonus: value } } : [])),
  };
}
