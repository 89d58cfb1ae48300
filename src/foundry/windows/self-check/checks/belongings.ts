/** What the system assumes of the items that an actor holds. */
import type { CheckId } from "../../../../views/self-check/checks";
import type { Person } from "../../../base/people";
import { itemsOf } from "../../../data/documents/item";
import { createEffect } from "../../../features/effects/edit";
import { api, eventually, present, type Probe, same } from "./expect";
import { dummy, dummyToken } from "./temporary";

async function wearArmour(actor: Person, name: string): Promise<Item.Implementation> {
  const data = { type: "armour", name, system: { slot: "head", equipped: true } } as const;
  return present("Item.create()", await Item.implementation.create(data, { parent: actor }));
}

export const BELONGINGS_CHECKS: Record<CheckId<"belongings">, Probe> = {
  /** The hardest case: the giver is a token, which only inherits the item and must get it back under the same id. */
  async gift() {
    const [base, receiver] = [await dummy("npc"), await dummy()];
    const { id } = await wearArmour(base, "a");
    const { actor: giver } = await dummyToken(base);
    const counts = (): number[] => [base, giver, receiver].map(({ items }) => items.size);

    const card = await api().give(present("inherited item", giver.items.contents[0]), receiver);
    same("items of the base, the token and the receiver", counts(), [1, 0, 1]);
    await api().undo(card);
    same("the same after an undo", counts(), [1, 1, 0]);
    same("the item has its old id", giver.items.contents[0]?.id === id, true);
  },

  async armour() {
    const actor = await dummy();
    const worn = (): string[] => itemsOf(actor, "armour").flatMap(({ name, system }) => (system.equipped ? name : []));
    const first = await wearArmour(actor, "a");
    const second = await wearArmour(actor, "b");
    await eventually("worn after _onCreateOperation", worn, ["b"]);
    const created = present("item._stats.modifiedTime", second._stats.modifiedTime);

    await first.update({ system: { equipped: true } });
    await eventually("worn after _onUpdateOperation", worn, ["a"]);
    same("_stats.modifiedTime moves on", Number(first._stats.modifiedTime) >= created, true);
  },

  async wornEffect() {
    const actor = await dummy();
    const item = await wearArmour(actor, "a");
    const span = { lasts: "always", length: 0 } as const;
    await createEffect(item, { name: "?", amounts: [{ target: "bonuses.all", value: 2 }], span });
    same("system.bonuses.all, and effects copied to the actor", [actor.system.bonuses.all, actor.effects.size], [2, 0]);
    await item.update({ system: { equipped: false } });
    same("system.bonuses.all once it is taken off", actor.system.bonuses.all, 0);
  },
};
