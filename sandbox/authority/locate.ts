import { asData, asList, deepClone, idOf, type Data } from "../shared/data";
import { embeddedField } from "../shared/hierarchy";
import { LEVELS, levelIn } from "../shared/permissions";
import type { Write } from "../shared/protocol";
import type { Store } from "./store";

/** The stored collection that a write addresses. */
export interface Place {
  get(id: string): Data | undefined;
  /** The stored object to change. In a token's delta, an inherited document is copied there first. */
  edit(id: string): Data;
  put(data: Data): void;
  remove(id: string): void;
  /** From the top-level document down to the collection's parent. */
  ancestors: [name: string, data: Data][];
  delta?: Data;
}

function required(data: Data | undefined, name: string, id: string): Data {
  if (!data) throw new Error(`${name} "${id}" does not exist!`);
  return data;
}

function topLevel(store: Store, table: string): Place {
  return {
    ancestors: [],
    get: (id) => store.table(table).get(id),
    edit(id) {
      store.touch(table, id);
      return required(this.get(id), table, id);
    },
    put: (data) => store.put(table, data),
    remove(id) {
      store.table(table).delete(id);
      store.touch(table, id);
    },
  };
}

const baseActor = (store: Store, token: Data): Data => store.table("Actor").get(String(token.actorId)) ?? {};

function within(store: Store, outer: Place, parentName: string, parentId: string, name: string): Place {
  const parent = required(outer.get(parentId), parentName, parentId);
  const ancestors: Place["ancestors"] = [...outer.ancestors, [parentName, parent]];
  if (parentName === "Token" && name === "Actor") {
    const delta = (parent.delta = asData(parent.delta));
    const refuse = (): never => {
      throw new Error("A token's actor can only be updated");
    };
    return {
      ancestors,
      delta,
      get: () => delta,
      edit: () => (outer.edit(parentId), delta),
      put: refuse,
      remove: refuse,
    };
  }
  const field = embeddedField(parentName, name);
  const token = outer.ancestors.at(-1)?.[1];
  const inherited = token && parent === outer.delta ? asList(baseActor(store, token)[field]) : [];
  const own = (): Data[] => {
    const holder = outer.edit(parentId);
    return (holder[field] = asList(holder[field]));
  };
  return {
    ancestors,
    ...(outer.delta && { delta: outer.delta }),
    get(id) {
      const matches = (entry: Data): boolean => entry._id === id;
      const found = asList(outer.get(parentId)?.[field]).find(matches) ?? inherited.find(matches);
      return found?._tombstone ? undefined : found;
    },
    edit(id) {
      const stored = own().find((entry) => entry._id === id);
      if (stored) return stored;
      const copy = deepClone(required(this.get(id), name, id));
      own().push(copy);
      return copy;
    },
    put(data) {
      const index = own().findIndex((entry) => entry._id === data._id);
      own().splice(index < 0 ? Infinity : index, 1, data);
    },
    remove(id) {
      if (inherited.some((entry) => entry._id === id)) this.put({ _id: id, _tombstone: true });
      else outer.edit(parentId)[field] = own().filter((entry) => entry._id !== id);
    },
  };
}

export function locate(store: Store, { parentUuid, pack, documentName }: Write): Place {
  const path = [...(parentUuid?.split(".").slice(pack ? 3 : 0) ?? []), documentName];
  let place = topLevel(store, pack ?? String(path[0]));
  for (let i = 0; i + 2 < path.length; i += 2) {
    place = within(store, place, String(path[i]), String(path[i + 1]), String(path[i + 2]));
  }
  return place;
}

export function owns(store: Store, user: Data, lineage: Place["ancestors"]): boolean {
  const userId = idOf(user);
  const actorHolder = lineage.find(([name]) => name === "Token" || name === "Combatant")?.[1];
  if (actorHolder) {
    const overrides = actorHolder.actorLink ? {} : asData(asData(actorHolder.delta).ownership);
    return levelIn({ ...asData(baseActor(store, actorHolder).ownership), ...overrides }, userId) === LEVELS.OWNER;
  }
  const [name, root] = lineage[0] ?? ["", {}];
  if (name === "User") return root._id === userId;
  return root.author === userId || levelIn(root.ownership, userId) === LEVELS.OWNER;
}
