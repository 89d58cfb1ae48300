/** Finds the items that a journal button or a typed line names, by uuid or by their name in either language. */
import type { Named } from "../../../views/chat/syntax";
import { plain } from "../../../views/vocabulary";
import type { Person } from "../../base/people";
import { Problem } from "../../base/problems";
import { ownPacks } from "../../base/system";
import { fetchItem, itemsOf } from "./item";

type Findable = "skill" | "wound" | "ailment" | "hazard";

function entriesOf(kind: "actors" | "items") {
  return ownPacks(kind).flatMap((pack) =>
    pack.index.map((entry) => ({
      id: entry._id,
      uuid: entry.uuid,
      name: String(entry.name),
      type: foundry.utils.getProperty(entry, "type"),
    })),
  );
}

/** Our compendia give an item the same id in each language, which is what translates its name. */
function packedAs(name: string, type: Findable): { uuid: string; name: string }[] {
  const entries = entriesOf("items");
  const match = entries.find((entry) => entry.type === type && plain(entry.name) === plain(name));
  return entries.filter(({ id }) => id === match?.id);
}

/** Gives what each language calls a shipped item or creature, and nothing for any other name. */
export function translator(kind: "actors" | "items"): (name: string) => string[] {
  const alike = [...Map.groupBy(entriesOf(kind), ({ id }) => id).values()].map((all) => all.map(({ name }) => name));
  const byName = new Map(alike.flatMap((names) => names.map((name) => [plain(name), names] as const)));
  return (name) => byName.get(plain(name)) ?? [];
}

function isCalled(name: string, type: Findable): (item: Item.Implementation) => boolean {
  const names = [name, ...packedAs(name, type).map((entry) => entry.name)].map(plain);
  return (item) => item.type === type && names.includes(plain(item.name));
}

/** The world's own item comes before the compendium's. One that only an actor holds comes last. */
async function itemCalled(name: string, type: Findable): Promise<Item.Implementation | null | undefined> {
  const matches = isCalled(name, type);
  const [packed] = packedAs(name, type);
  return (
    game.items.find(matches) ??
    (packed ? fetchItem(packed.uuid) : game.actors.contents.flatMap(({ items }) => items.contents).find(matches))
  );
}

const isUuid = (text: string): boolean => /^[\w-]+(\.[\w-]+)+$/.test(text);

function skillNames(): Set<string> {
  // That a guess is understood must not tell what an NPC can do.
  const known = game.actors.filter((actor) => actor.hasPlayerOwner || actor.isOwner);
  const held = known.flatMap(({ items }) => items.contents);
  const skills = [...game.items, ...held, ...entriesOf("items")].filter(({ type }) => type === "skill");
  return new Set(skills.map(({ name }) => plain(name)));
}

/** Tells at once whether `namedItem` could find a skill. The world is read at the first question, if there is one. */
export function skillFinder(): (name: string) => boolean {
  let names: Set<string> | undefined;
  return (name) => (isUuid(name) && name.includes("Item.")) || (names ??= skillNames()).has(plain(name));
}

/** Throws what the parser found wrong with the text, if it names no item of this type. */
export async function namedItem<Type extends Findable>({ item, fault }: Named, type: Type): Promise<Item.OfType<Type>> {
  const found = (isUuid(item) && (await fetchItem(item))) || (await itemCalled(item, type));
  if (found?.isOfType(type)) return found;
  throw new Problem(fault.key, fault.data);
}

export const skillCalled = (actor: Person, name: string): Item.OfType<"skill"> | undefined =>
  itemsOf(actor, "skill").find(isCalled(name, "skill"));
