import { applyChanges, asData, asList, deepClone, idOf, type Data } from "./data";

/** For each document, the field that holds each kind of embedded document. */
export const EMBEDDED: Record<string, Record<string, string>> = {
  Actor: { Item: "items", ActiveEffect: "effects" },
  Item: { ActiveEffect: "effects" },
  Scene: { Token: "tokens", Region: "regions", Wall: "walls", Note: "notes", Level: "levels" },
  Region: { RegionBehavior: "behaviors" },
  Combat: { Combatant: "combatants" },
  JournalEntry: { JournalEntryPage: "pages" },
  RollTable: { TableResult: "results" },
};

export function embeddedField(parentName: string, name: string): string {
  const field = EMBEDDED[parentName]?.[name];
  if (!field) throw new Error(`${name} is not a valid embedded Document within the ${parentName} Document`);
  return field;
}

/** A delta's entries override the base actor's by id, and a tombstone hides one. */
function inherit(base: Data[], overrides: Data[]): Data[] {
  const merged = new Map([...base, ...overrides].map((entry) => [idOf(entry), entry]));
  return [...merged.values()].filter((entry) => !entry._tombstone);
}

/** The source of an unlinked token's actor. */
export function applyDelta(base: Data, delta: Data): Data {
  const { items, effects, system, flags, ownership, name, img } = delta;
  const merged = deepClone({
    ...base,
    items: inherit(asList(base.items), asList(items)),
    effects: inherit(asList(base.effects), asList(effects)),
  });
  return applyChanges(merged, {
    name: name ?? undefined,
    img: img ?? undefined,
    system: asData(system),
    flags: asData(flags),
    ownership: asData(ownership),
  });
}

/** Updating a parent with a list of children merges them by id. */
export function applyDocumentChanges(name: string, target: Data, changes: Data): Data {
  const own = { ...changes };
  for (const [childName, field] of Object.entries(EMBEDDED[name] ?? {})) {
    if (!(field in own)) continue;
    const children = new Map(asList(target[field]).map((child) => [idOf(child), child]));
    for (const change of asList(own[field])) {
      children.set(idOf(change), applyDocumentChanges(childName, children.get(idOf(change)) ?? {}, change));
    }
    target[field] = [...children.values()];
    delete own[field];
  }
  return applyChanges(target, own);
}
