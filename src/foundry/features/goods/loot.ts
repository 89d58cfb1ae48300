/** The GM's leave to loot someone who is down, and the notice from which players help themselves. */
import { goodsName, lotName } from "../../../views/chat/gift-card";
import { phrase } from "../../../views/phrase";
import { listed } from "../../../views/sheet/choices";
import { ownedFrom, patientFrom, requireGM } from "../../base/guards";
import { type Person, personAt } from "../../base/people";
import { Problem } from "../../base/problems";
import { coinName } from "../../base/settings";
import { type Chore, writeEach } from "../../engine/writing/upkeep";
import { type Notice, postNotice } from "../notices";
import { takeFrom } from "./dialog";
import { goodsOf, isHelpless, isOpenToLoot } from "./holders";

/** What there is to take, the purse first. Its id is blank. */
function spoilsOf(actor: Person) {
  const { coins } = actor.system;
  const items = listed(goodsOf(actor), game.i18n.lang).filter(({ system }) => system.count !== 0);
  return [
    ...(coins > 0 ? [{ id: "", name: goodsName("", coinName()), lot: lotName("", coins, coinName()) }] : []),
    ...items.map(({ id, system: { publicName: name, count } }) => ({ id, name, lot: lotName(name, count ?? 1, "") })),
  ];
}

/** Giving leave posts the notice. Taking it away closes that notice. */
export async function allowLooting(actor: Person, allowed: boolean): Promise<void> {
  requireGM();
  const name = patientFrom(actor).displayName;
  if (allowed && !isHelpless(actor)) throw new Problem("BLESSURES.Loot.standing", { name });
  if (allowed && actor.isHidden) throw new Problem("BLESSURES.Loot.hidden", { name });
  if (actor.system.lootable === allowed) return;
  await actor.update({ system: { lootable: allowed } });
  if (actor.system.lootable !== allowed) throw new Problem("BLESSURES.Goods.notSaved", { name });
  if (!allowed) return;
  try {
    await postNotice({ kind: "loot", name, actor: actor.uuid }, phrase("BLESSURES.Loot.offered", { name }));
  } catch (error) {
    // Players have no other way to loot, and a leave that stood would keep the GM from asking again.
    await actor.update({ system: { lootable: false } });
    throw error;
  }
}

/** The leave was for one fall. Whoever gets up or is hidden must not be open to looting the next time. */
export const END_LAPSED_LEAVE: Chore = {
  run: ({ actors }) =>
    writeEach(
      actors.filter((actor) => actor.system.lootable && !isOpenToLoot(actor)),
      (actor) => actor.update({ system: { lootable: false } }),
    ),
};

export const LOOT_NOTICE: Notice = {
  context({ system, author }) {
    const actor = personAt(system.actor);
    const isOpen = Boolean(author?.isGM) && actor !== null && isOpenToLoot(actor);
    return { name: system.name, isOpen, spoils: isOpen ? spoilsOf(actor) : [] };
  },
  buttons: ({ system }) => ({
    take: ({ data, override }) => takeFrom(personAt(system.actor), data.item, override),
    endLooting: () => allowLooting(ownedFrom(system.actor), false),
  }),
};
