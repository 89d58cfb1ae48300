/** Who may make a card do what. A player's own dice are trusted, as everywhere in Foundry; the rest is checked. */
import { cannotDefend, LIMITS, severityOf, type Order } from "../../rules";
import type { Person } from "../documents/actor";
import { knownAilments } from "../documents/item";
import { isAction, isReport, lastEditor } from "../documents/message";
import type { ActionCard } from "../models/cards/action";
import { isId } from "../models/fields";
import { activeRules } from "../settings";
import { personAt } from "../world";
import { receiptKey } from "../writing/circumstances";

/** No roll, margin or count comes near it. */
const ABSURD = 100_000;

export const isGMOnly = ({ type }: Order): boolean => type === "fate" || type === "ritual";

/** The schema checks types. This checks sizes, which it would clamp or let through. */
function isModest(value: unknown): boolean {
  if (typeof value === "string") return value.length <= LIMITS.note;
  if (typeof value === "number") return Math.abs(value) <= ABSURD;
  const inner: unknown[] = typeof value === "object" && value ? Object.values(value) : [];
  return inner.length <= LIMITS.openWounds && inner.every(isModest);
}

/** A character rolls their own defence, unless they cannot. A blow that has landed stays right once they wake. */
function takesHits(patient: Person, card: ActionCard): boolean {
  if (patient.type === "npc" || cannotDefend(patient.system.patient, activeRules())) return true;
  return receiptKey(card.parent.id ?? "", patient.uuid) in patient.system.receipts;
}

/** What a player's character may do to someone else. */
function mayDoToOther(order: Order, patient: Person, source: Person, card: ActionCard): boolean {
  const hit = takesHits(patient, card)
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
      return card.spends !== "" && (card.undone || source.items.some(({ uuid }) => uuid === card.spends));
    default:
      return order.type === "examine" || order.type === "firstAid";
  }
}

function mayCommand(player: User.Implementation, card: ActionCard): boolean {
  const source = personAt(card.source);
  if (!source?.testUserPermission(player, "OWNER") || card.override || !isModest(card._source)) return false;
  if (card.spends && !card.spends.startsWith(`${source.uuid}.Item.`)) return false;
  // A card does one thing: it may strike several foes, but it treats one patient.
  if (card.orders.filter(({ order }) => !["wound", "poison", "cast"].includes(order.type)).length > 1) return false;
  return card.patients.every((uuid) => {
    const patient = personAt(uuid);
    const orders = card.ordersFor(uuid);
    if (new Set(orders.map(({ type }) => type)).size < orders.length) return false;
    if (orders.some((order) => isGMOnly(order) || (order.type === "mark" && !isId(order.id)))) return false;
    if (!patient || patient.testUserPermission(player, "OWNER")) return true;
    return orders.every((order) => mayDoToOther(order, patient, source, card));
  });
}

/** Judges a card by whoever the server says made or last changed it, which its data cannot fake. */
export function isAuthorised(message: ChatMessage.Implementation): boolean {
  const editor = lastEditor(message);
  if (!isAction(message)) return editor?.isGM === true;
  return editor !== undefined && !message.system.rejected && (editor.isGM || mayCommand(editor, message.system));
}

/** Whether a card is fit to be shown. With no GM online a player posts reports, but only on their own actors. */
export function isPresentable(message: ChatMessage.Implementation): boolean {
  const { author } = message;
  if (author?.isGM) return true;
  if (!isReport(message)) return isModest(message.toObject().system);
  const { patients, entries, from, to } = message.system;
  const owns = (uuid: string): boolean => !!author && !!personAt(uuid)?.testUserPermission(author, "OWNER");
  return from === to && entries.length > 0 && [...patients, ...entries.map(({ actor }) => actor)].every(owns);
}
