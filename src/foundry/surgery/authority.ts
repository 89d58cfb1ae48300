/** What a player's card may claim of a healer's work. The dice are trusted, but the order must say what they said. */
import type { Order } from "../../rules";
import { healsByMagic, itemsOf, knownAilments } from "../documents/item";
import type { Person } from "../documents/person";
import type { ActionCard } from "../models/cards/action";
import { activeRules } from "../settings";
import { receiptOf } from "../writing/steps";

/** True for any order that is no such work. */
export function isHonestWork(order: Order, patient: Person, source: Person, card: ActionCard): boolean {
  // It was checked when it landed, and the healer may have lost a spell or the rules changed since.
  if (card.undone || receiptOf(card.parent, patient)?.undone === false) return true;
  const [verdict] = card.verdicts;
  const knows = (key: string): boolean => knownAilments(source).includes(key);
  const dresses = (): boolean =>
    itemsOf(source, "gear").some(({ uuid, system }) => uuid === card.spends && system.dressing);
  switch (order.type) {
    case "examine":
      return (order.knows ?? []).every(knows) && (!order.magical || healsByMagic(source));
    case "operate":
      return (
        order.self === (patient === source) && order.success === verdict?.success && order.margin === verdict.margin
      );
    case "firstAid":
      return !activeRules().surgery.rolledCare || (dresses() && !order.failed === verdict?.success);
    case "nurse":
      return dresses() && order.days === 1 && order.successes === Number(verdict?.success);
    case "brew": {
      const stack = itemsOf(source, "remedy").find(({ uuid }) => uuid === card.spends);
      const yields = order.success ? stack?.system.cures === order.cures : card.spends === "";
      return patient === source && knows(order.cures) && order.success === verdict?.success && yields;
    }
    default:
      return true;
  }
}
