/** Who may make a card do what. A player's own dice are trusted, as everywhere in Foundry; the rest is checked. */
import {
  cannotDefend,
  isGroup,
  isSame,
  layersOf,
  LIMITS,
  protectsAsWell,
  workedOut,
  type Blow,
  type CarriedEffect,
  type Order,
} from "../../rules";
import type { Person } from "../documents/person";
import { equippedOn, itemsOf, knownAilments } from "../documents/item";
import {
  createdAt,
  isAction,
  isGift,
  isReport,
  lastEditor,
  type ActionMessage,
  type ReportMessage,
} from "../documents/message";
import type { ActionCard } from "../models/cards/action";
import { isId } from "../models/fields";
import { activeRules, rulesChangedAfter } from "../settings";
import { personAt } from "../world";
import { receiptOf } from "../writing/steps";
import { cardAnswered } from "./answers";
import { isHonestWork } from "../surgery/authority";

/** No roll, margin or count comes near it. */
const ABSURD = 100_000;

export const isGMOnly = ({ type }: Order): boolean =>
  ["fate", "ritual", "award", "reveal", "hitPoints", "npcState"].includes(type);

/** The schema checks types. This checks sizes, which it would clamp or let through. */
function isModest(value: unknown): boolean {
  if (typeof value === "string") return value.length <= LIMITS.note;
  if (typeof value === "number") return Math.abs(value) <= ABSURD;
  // An effect may last for weeks, which is counted in seconds.
  const fields = isGroup(value) && value.lasts === "time" ? { ...value, length: 0 } : value;
  const inner: unknown[] = typeof fields === "object" && fields ? Object.values(fields) : [];
  return inner.length <= LIMITS.openWounds && inner.every(isModest);
}

/** A card's moment is left out: the world's clock soon runs to millions. */
const hasModestData = (message: ChatMessage.Implementation): boolean =>
  isModest({ ...message._source.system, moment: null });

/** A character rolls their own defence, unless they cannot. A blow that has landed stays right once they wake. */
function takesHits(patient: Person, card: ActionCard): boolean {
  if (patient.type === "npc" || cannotDefend(patient.system.patient, activeRules())) return true;
  const receipt = receiptOf(card.parent, patient);
  return receipt !== undefined;
}

/** What protects an actor and has not been touched since a server time, and so protected them then. */
function layersSince(victim: Person, time: number) {
  const isLater = ({ _stats }: Item.Implementation | ActiveEffect.Implementation) => (_stats.modifiedTime ?? 0) > time;
  const later = victim.appliedEffects.filter(
    (effect) => isLater(effect) || (effect.parent instanceof Item && isLater(effect.parent)),
  );
  const layers = layersOf({ patient: victim.system.patient, equipped: equippedOn(victim, time) });
  return layers.filter(({ name }) => !later.some((effect) => effect.name === name));
}

/** An order that has landed as it stands was checked then, whatever has become of the items and the rules since. */
function hasLanded(order: Order, patient: Person, { parent }: ActionCard): boolean {
  const landed = receiptOf(parent, patient)?.details.step?.orders ?? [];
  return landed.some((one) => isSame(one, order));
}

function metArmour(blow: Blow, victim: Person, card: ActionCard): boolean {
  const worn = layersSince(victim, createdAt(card.parent));
  if (!blow.ignoreArmour && protectsAsWell(blow.armour, worn) && isSame(blow, workedOut(blow, activeRules())))
    return true;
  return hasLanded(blow, victim, card);
}

/** Only what the remedy that is used up, or a spell that is paid for and has reached the patient, really carries. */
function mayGive(effects: CarriedEffect[], patient: Person, source: Person, card: ActionCard): boolean {
  const has = (uuid: string, type: Order["type"]): boolean => card.ordersFor(uuid).some((order) => order.type === type);
  const succeeds = card.verdicts.some(({ against, success }) => success && against === patient.uuid);
  const reaches = { utility: succeeds, attack: has(patient.uuid, "wound"), healing: has(patient.uuid, "heal") };
  // A spell that is applied afterwards was paid for on the card of its roll.
  const isPaid = [card, cardAnswered(card.answers)?.system].some((one) =>
    one?.ordersFor(source.uuid).some(({ type }) => type === "cast"),
  );
  const spells = isPaid ? itemsOf(source, "spell").filter(({ system }) => reaches[system.kind]) : [];
  const isOneDose = card.patients.length === 1;
  const remedies = itemsOf(source, "remedy").filter(({ uuid }) => isOneDose && uuid === card.spends);
  return [...spells, ...remedies].some(({ system }) => isSame(system.gives, effects));
}

/** What a player's character may do to someone else. */
function mayDoToOther(order: Order, patient: Person, source: Person, card: ActionCard): boolean {
  const hit = takesHits(patient, card)
    ? card.verdicts.find(({ against, success }) => success && against === patient.uuid)
    : undefined;
  switch (order.type) {
    case "wound":
      // Its author may have to try again an undo of a card that a GM had corrected.
      return (
        hit !== undefined &&
        (card.undone || (order.margin === hit.margin && !order.severed && metArmour(order, patient, card)))
      );
    case "poison":
      return hit !== undefined;
    case "effect":
      return card.undone || mayGive(order.effects, patient, source, card) || hasLanded(order, patient, card);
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
      return ["examine", "firstAid", "operate", "nurse"].includes(order.type);
  }
}

function mayCommand(player: User.Implementation, card: ActionCard): boolean {
  const source = personAt(card.source);
  if (!source?.testUserPermission(player, "OWNER") || card.override || !hasModestData(card.parent)) return false;
  if ((card.locked && !card.undone) || card.gangs.length > 0) return false;
  if (card.spends && !card.spends.startsWith(`${source.uuid}.Item.`)) return false;
  // A card does one thing: it may strike several foes, but it treats one patient.
  if (card.orders.filter(({ order }) => !["wound", "poison", "cast", "effect"].includes(order.type)).length > 1)
    return false;
  return card.patients.every((uuid) => {
    const patient = personAt(uuid);
    const orders = card.ordersFor(uuid);
    if (new Set(orders.map(({ type }) => type)).size < orders.length) return false;
    if (
      orders.some((order) => isGMOnly(order) || ((order.type === "mark" || order.type === "raise") && !isId(order.id)))
    )
      return false;
    if (orders.some((order) => "effects" in order && order.effects?.some(({ id }) => !isId(id)))) return false;
    if (patient && !orders.every((order) => isHonestWork(order, patient, source, card))) return false;
    if (!patient || patient.testUserPermission(player, "OWNER")) return true;
    return orders.every((order) => mayDoToOther(order, patient, source, card));
  });
}

/** With no GM online, a player's client reports what the clock and the tracker do, to that player's own actors. */
function mayReport(player: User.Implementation, { system }: ReportMessage): boolean {
  const { kind, actors, patients, entries, to, undone } = system;
  const named = [...actors, ...patients, ...entries.map(({ actor }) => actor)];
  // An actor may have been deleted since the report was done.
  const owns = (uuid: string): boolean => personAt(uuid)?.testUserPermission(player, "OWNER") ?? system.done;
  const isAutomatic = kind === "turn" || kind === "left" || kind === "time";
  return isAutomatic && !undone && (system.done || to <= game.time.worldTime) && named.every(owns);
}

/** Judges a card by whoever the server says made or last changed it, which its data cannot fake. */
export function isAuthorised(message: ChatMessage.Implementation): boolean {
  const editor = lastEditor(message);
  if (!editor) return false;
  if (isAction(message)) return !message.system.rejected && (editor.isGM || mayCommand(editor, message.system));
  return editor.isGM || (isReport(message) && mayReport(editor, message));
}

/** It was made under earlier rules, and today's would work its blow out otherwise. That is no fault of its author. */
export function isOutdated(message: ActionMessage): boolean {
  const { rejected, orders } = message.system;
  if (rejected || createdAt(message) > rulesChangedAfter()) return false;
  return orders.some(({ order }) => order.type === "wound" && !isSame(order, workedOut(order, activeRules())));
}

/** Whether a card is fit to be shown. One whose author or editor has been deleted is, since nobody can tell who that was. */
export function isPresentable(message: ChatMessage.Implementation): boolean {
  // A purse may hold more than any roll comes to.
  if (isGift(message)) return isModest({ ...message.system._source, quantity: 0 });
  if (message.author?.isGM) return true;
  if (!isReport(message)) return hasModestData(message);
  return !message.author || !lastEditor(message) || isAuthorised(message);
}
