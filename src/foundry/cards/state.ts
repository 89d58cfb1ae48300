/** Where a card stands, read from the card and from its actors' receipts. Nothing here writes. */
import { standingOf, type Demand, type Standing } from "../../rules";
import type { Hold } from "../../views/chat/action-card";
import type { Person } from "../documents/actor";
import { isStock, type Stock } from "../documents/item";
import { createdAt, isAction, lastEditor, type ActionMessage, type Card } from "../documents/message";
import { isNewer } from "../documents/newer-format";
import { gmConfirms } from "../settings";
import { personAt } from "../world";
import { isSuperseded } from "./answers";
import { isAuthorised } from "./authority";
import { receiptKey } from "../writing/circumstances";

/** What a card asks of one actor who still exists. */
export interface Part {
  actor: Person;
  key: string;
  demand: Demand;
  standing: Standing;
}

export function partsOf(message: Card): Part[] {
  const { undone, patients } = message.system;
  return patients.flatMap((uuid) => {
    const actor = personAt(uuid);
    if (!actor) return [];
    const key = receiptKey(message.id ?? "", uuid);
    const demand: Demand = isAction(message)
      ? {
          undone,
          at: createdAt(message),
          revision: message.system.revision,
          orders: message.system.ordersFor(uuid),
          skip: 0,
        }
      : { undone, at: createdAt(message), revision: 0, orders: [], skip: message.system.skip };
    return { actor, key, demand, standing: standingOf(demand, actor.system.receipts[key], actor.system.horizon) };
  });
}

export const isUnsettled = ({ standing }: Part): boolean => standing === "pending" || standing === "undoing";

export function spentItem({ system: { source, spends } }: ActionMessage): Stock | undefined {
  const item = spends ? personAt(source)?.items.get(spends.split(".").at(-1) ?? "") : undefined;
  return isStock(item) ? item : undefined;
}

/** Two people can reach for the last potion at once. */
function isOutOfStock(message: ActionMessage): boolean {
  const stock = spentItem(message)?.system;
  return stock?.quantity === 0 && !stock.spentOn.includes(message.id ?? "");
}

function needsApproval({ system, whisper }: ActionMessage): boolean {
  if (system.dice.length + system.verdicts.length === 0) return false;
  return (
    whisper.length > 0 ||
    (gmConfirms() && system.orders.some(({ order }) => order.type === "wound" || order.type === "ailment"))
  );
}

/** Why a card must not be acted on, if it must not. */
export function holdOn(message: Card): Hold | null {
  if (isNewer(message.system)) return "newer";
  if (!isAuthorised(message)) return "forbidden";
  if (!isAction(message) || message.system.undone) return null;
  if (isSuperseded(message)) return "superseded";
  if (isOutOfStock(message)) return "noneLeft";
  return needsApproval(message) && !(message.system.approved && lastEditor(message)?.isGM) ? "unapproved" : null;
}
