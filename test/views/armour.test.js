import { expect, test } from "vitest";
import { HIDES } from "../../packs/items/hides.mjs";
import { protectionFacts } from "../../src/views/armour";

test.each([
  ["wrappings", "coversAll"],
  ["scales", "covers"],
])("what %s cover is told as %s", (id, key) => {
  const { system } = HIDES.find(({ _id }) => _id.startsWith(id));
  expect(protectionFacts(system)[0].key).toBe(`BLESSURES.Armour.${key}`);
});
