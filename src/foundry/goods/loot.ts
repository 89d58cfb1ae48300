/** The GM's leave to loot someone who is down, and the notice from which players help themselves. */
import { goodsName, lotName } from "../../views/chat/gift-card";
import { listed } from "../../views/sheet/lists";
import { phrase } from "../../views/phrase";
import { patientFrom, requireGM } from "../actions/guards";
import { paragraph } from "../cards/content";
import { isNotice, type NoticeMessage } from "../documents/message";
import { isPerson, type Person } from "../documents/person";
import { Problem } from "../problems";
import { coinName } from "../settings";
import { personAt } from "../world";
import { asWriter, isWrittenHere } from "../writing/writer";
import { isBeaten, isOpenToLoot } from "./authority";
import { goodsOf } from "./holders";

/** What there is to take, the purse first. Its id is blank. */
function spoilsOf(actor: Person) {
  const { coins } = actor.system;
  const items = listed(goodsOf(actor), game.i18n.lang).filter(({ system }) => system.count !== 0);
  return [
    ...(coins > 0 ? [{ id: "", name: goodsName("", coinName()), lot: lotName("", coins, coinName()) }] : []),
    ...items.map(({ id, name, system }) => ({ id, name, lot: lotName(name, system.count ?? 1, "") })),
  ];
}

/** Giving leave posts the notice. Taking it away closes that notice. */
export async function allowLooting(actor: Person, allowed: boolean): Promise<void> {
  requireGM();
  const name = patientFrom(actor).displayName;
  if (allowed && !isBeaten(actor)) throw new Problem("BLESSURES.Loot.standing", { name });
  if (allowed && actor.isHidden) throw new Problem("BLESSURES.Loot.hidden", { name });
  if (actor.system.lootable === allowed) return;
  await actor.update({ system: { lootable: allowed } });
  if (actor.system.lootable !== allowed) throw new Problem("BLESSURES.Goods.notSaved", { name });
  if (!allowed) return;
  const content = paragraph([phrase("BLESSURES.Loot.offered", { name })]);
  const notice = await ChatMessage.implementation.create({
    type: "notice",
    content,
    system: { kind: "loot", name, actor: actor.uuid },
  });
  if (notice) return;
  // Players have no other way to loot, and a leave that stood would keep the GM from asking again.
  await actor.update({ system: { lootable: false } });
  throw new Problem("BLESSURES.Problem.notPosted");
}

/** The leave was for one fall. Whoever gets up or is hidden must not be open to looting the next time. */
export function endLapsedLeave(actor: Actor.Implementation | null): void {
  if (!isPerson(actor)) return;
  const hasLapsed = (): boolean => actor.system.lootable && !isOpenToLoot(actor) && personAt(actor.uuid) !== null;
  if (hasLapsed())
    asWriter(async () => hasLapsed() && isWrittenHere(actor) && actor.update({ system: { lootable: false } }));
}

export function lootContext({ system, author }: NoticeMessage) {
  const actor = personAt(system.actor);
  const isOpen = Boolean(author?.isGM) && actor !== null && isOpenToLoot(actor);
  return { name: system.name, isOpen, spoils: isOpen ? spoilsOf(actor) : [] };
}

export const lootedOn = (message: ChatMessage.Implementation): Person | null =>
  isNotice(message) ? personAt(message.system.actor) : null;
