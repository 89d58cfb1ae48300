/** Who may make a card do what. A player's own dice are trusted, as everywhere in Foundry; the rest is checked. */
import type { Order } from "../../rules/changes/orders";
import { severityOf } from "../../rules/severity";
import type { Person } from "../documents/actor";
import { knownAilments } from "../documents/item";
import type { ActionCard } from "../models/cards/action";
import { activeRules } from "../settings";
import { personAt } from "../world";

export const isGMOnly = ({ type }: Order): boolean => type === "fate" || type === "ritual";

/** What a player's character may do to someone else. */
function mayDoToOther(order: Order, patient: Person, source: Person, card: ActionCard): boolean {
  const hit =
    patient.type === "npc"
      ? card.verdicts.find(({ against, success }) => success && against === patient.uuid)
      : undefined;
  switch (order.type) {
    case "wound":
      // A GM may have corrected the card, and its author can still undo it.
      return (
        hit !== undefined &&
        (card.undone ||
          (order.margin === hit.margin && order.severity === severityOf(hit.margin, activeRules()) && !order.severed))
      );
    case "poison":
      return hit !== undefined;
    case "heal": {
      const paid = card.ordersFor(source.uuid).some(({ type }) => type === "cast");
      return (
        paid &&
        order.healer.uuid === source.uuid &&
        order.healer.knows.every((key) => card.undone || knownAilments(source).includes(key))
      );
    }
    case "manaPotion":
    case "antidote":
    case "prosthesis":
      return card.spends.startsWith(`${source.uuid}.Item.`);
    default:
      return order.type === "examine" || order.type === "firstAid";
  }
}

/** `user` is whoever the server says made or last changed the message, which its data cannot fake. */
export function mayCommand(user: User.Implementation | undefined, card: ActionCard): boolean {
  if (!user || user.isGM) return user !== undefined;
  const source = personAt(card.source);
  if (!source?.testUserPermission(user, "OWNER") || card.override) return false;
  if (card.spends && !card.spends.startsWith(`${source.uuid}.Item.`)) return false;
  return card.patients.every((uuid) => {
    const patient = personAt(uuid);
    if (!patient) return true;
    const owned = patient.testUserPermission(user, "OWNER");
    return card
      .ordersFor(uuid)
      .every((order) => !isGMOnly(order) && (owned || mayDoToOther(order, patient, source, card)));
  });
}
