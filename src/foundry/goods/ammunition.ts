import type { Ammunition, Weapon } from "../../rules";

/** The stack that a weapon draws from: the first of its kind that is not empty. */
export function ammunitionFor(kind: Ammunition, bearer: Actor.Implementation | null): Weapon["ammunition"] {
  const items: Item.Implementation[] = bearer?.items.contents ?? [];
  const stacks = items.flatMap((item) =>
    item.isOfType("gear") && item.system.ammunition === kind && item.system.quantity > 0 ? [item] : [],
  );
  return { stack: stacks[0]?.uuid ?? "", left: stacks.reduce((total, { system }) => total + system.quantity, 0) };
}
