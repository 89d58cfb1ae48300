import { expect, test } from "vitest";
import { MIGRATIONS, convert, migrate } from "../../src/migrations/documents";
import { DATA_FORMAT } from "../../src/migrations/format";
import { savedWorld } from "./saved-world.js";

const steps = [
  { format: 2, Actor: (system, type) => ({ ...system, trail: `${system.trail}2${type}` }) },
  {
    format: 3,
    Actor: (system) => ({ ...system, trail: `${system.trail}3` }),
    Item: ({ old, unwanted: _, ...system }) => ({ ...system, renamed: old }),
  },
];
const actor = (system) => ({ kind: "Actor", type: "npc", system: Object.freeze({ trail: "", ...system }) });

test("steps run in order, from the document's own format", () => {
  expect(migrate(actor({ format: 1 }), steps)).toEqual({ format: 3, trail: "2npc3" });
  expect(migrate(actor({ format: 2 }), steps)).toEqual({ format: 3, trail: "3" });
});

test("the part of a document that an update changes is left alone", () => {
  expect(migrate(actor({}), steps)).toBeNull();
});

test("a token's own data is converted from the format that it is said to be in", () => {
  expect(convert(actor({}), 2, steps)).toEqual({ trail: "3" });
  expect(convert(actor({}), 3, steps)).toEqual({ trail: "" });
});

test("data that is current, or newer, has nothing to write", () => {
  expect(migrate(actor(migrate(actor({ format: 1 }), steps)), steps)).toBeNull();
  expect(migrate(actor({ format: 9 }), steps)).toBeNull();
});

test("a step can rename and drop a field, and one for another kind of document only moves the format", () => {
  const item = { kind: "Item", type: "gear", system: { format: 1, old: 7, unwanted: true } };
  expect(migrate(item, steps)).toEqual({ format: 3, renamed: 7 });
  expect(migrate(item, steps.slice(0, 1))).toEqual({ ...item.system, format: 2 });
});

test("the shipped steps lead one by one to the current format", () => {
  expect([1, ...MIGRATIONS.map(({ format }) => format)]).toEqual(
    Array.from({ length: DATA_FORMAT }, (_, index) => index + 1),
  );
});

test("the shipped steps edit nothing that they are given", () => {
  const { world } = savedWorld();
  const documents = { ...world, Item: [...world.Item, ...world.Actor.flatMap(({ items }) => items)] };
  for (const kind of ["Actor", "Item", "ChatMessage"])
    for (const { type, system } of documents[kind]) expect(migrate({ kind, type, system }).format).toBe(DATA_FORMAT);
  expect(world).toEqual(savedWorld().world);
});

test("the shipped steps add nothing that a token should inherit", () => {
  expect(convert({ kind: "Actor", type: "npc", system: {} }, 1)).toEqual({});
  const system = { ratings: { will: 3 }, wounds: { inheritedWound00: { note: "Deep" } } };
  expect(convert({ kind: "Actor", type: "npc", system }, 1)).toEqual(system);
});

test("the shipped steps leave a converted card as it is", () => {
  for (const { type, system } of savedWorld().world.ChatMessage) {
    const once = convert({ kind: "ChatMessage", type, system }, 1);
    expect(convert({ kind: "ChatMessage", type, system: once }, 1)).toEqual(once);
  }
});
