import { expect, test } from "vitest";
import { DATA_FORMAT } from "../../src/migrations/format";
import { migrate } from "../../src/migrations/migrate";
import { STEPS } from "../../src/migrations/steps";

const steps = [
  { format: 2, Actor: (system, type) => ({ ...system, trail: `${system.trail}2${type}` }) },
  {
    format: 3,
    Actor: (system) => ({ ...system, trail: `${system.trail}3` }),
    Item: (system) => ({ ...system, item: true }),
  },
];
const actor = (system) => ({ kind: "Actor", type: "npc", system: Object.freeze({ trail: "", ...system }) });

test("steps run in order, from the document's own format", () => {
  expect(migrate(actor({ format: 1 }), steps, 3)).toEqual({ format: 3, trail: "2npc3" });
  expect(migrate(actor({ format: 2 }), steps, 1)).toEqual({ format: 3, trail: "3" });
});

test("data with no format is taken to be in the world's", () => {
  expect(migrate(actor({}), steps, 2)).toEqual({ format: 3, trail: "3" });
  expect(migrate(actor({}), steps, 3)).toBeNull();
});

test("data that is current, or newer, has nothing to write", () => {
  expect(migrate(actor(migrate(actor({ format: 1 }), steps, 1)), steps, 1)).toBeNull();
  expect(migrate(actor({ format: 9 }), steps, 1)).toBeNull();
});

test("a step for another kind of document only moves the format", () => {
  expect(migrate({ kind: "Item", type: "gear", system: { format: 1 } }, steps.slice(0, 1), 1)).toEqual({ format: 2 });
});

test("the shipped steps lead one by one to the current format", () => {
  expect([1, ...STEPS.map(({ format }) => format)]).toEqual(
    Array.from({ length: DATA_FORMAT }, (_, index) => index + 1),
  );
});
