/**
 * The skull, on a token or in the tracker, is a ruling. Foundry's own write is held back and a card is posted in its
 * place, which the icons and the tracker then follow. These hooks run only in the tab that clicked.
 */
import { applyOrders, comaOf, inComa, isDying } from "../../rules";
import { inForm, phrase, type Phrase } from "../../views/phrase";
import { paragraph } from "../cards/content";
import { isAction, messageOfKind, type ActionMessage } from "../documents/message";
import { isPerson, type Person } from "../documents/person";
import { say, t } from "../i18n";
import { attempt, notify } from "../problems";
import { forPreview, isDown, momentOf, personAt } from "../world";
import { iconId, isBareIcon, isMirroring } from "../writing/mirror";
import { writerOf } from "../writing/writer";
import { requireGM } from "./guards";
import { giveOrder } from "./order";
import { undo } from "./revise";

type Ruling = "dead" | "conscious";

/** One click in the tracker makes two writes, the flag and then the status. The second finds its ruling here. */
const underWay = new Set<string>();

/** The card that declared someone dead, if that ended a bleeding or hid a coma, which "conscious" would not bring back. */
function deathToUndo({ system: { ledger } }: Person): ActionMessage | undefined {
  const ruling = ledger.receipts.findLast(
    ({ undone, details }) => !undone && details.step?.orders.some(({ type }) => type === "fate"),
  );
  const wasInDanger =
    comaOf(ledger.patient.wounds) || ruling?.details.changes.some(({ before }) => before?.dyingAt !== undefined);
  return wasInDanger ? messageOfKind(isAction, ruling?.card) : undefined;
}

/** The tracker already shows a skull on the dying, so a click on it can mean either. Null if the GM closes the question. */
async function deadOrConscious(actor: Person): Promise<Ruling | null> {
  const agreed = (key: string): Phrase => inForm(actor.displayGender, phrase(key, { name: actor.displayName }));
  const dead = await foundry.applications.api.DialogV2.confirm({
    window: { title: "BLESSURES.Order.fate" },
    classes: ["blessures"],
    content: paragraph([agreed("BLESSURES.Skull.question")]),
    yes: { label: say(agreed("BLESSURES.Fate.dead")), icon: "fa-solid fa-skull" },
    no: { label: say(agreed("BLESSURES.Fate.conscious")), icon: "fa-solid fa-eye" },
  });
  return typeof dead === "boolean" ? (dead ? "dead" : "conscious") : null;
}

async function declare(actor: Person, clicked: Ruling): Promise<void> {
  requireGM();
  const { storedPatient: patient } = actor.system;
  const death = patient.fate.dead && deathToUndo(actor);
  if (death) return undo(death);
  const isInDanger = !patient.fate.dead && (isDying(patient) || inComa(patient));
  const fate = clicked === "conscious" && isInDanger ? await deadOrConscious(actor) : clicked;
  if (!fate) return;
  const order = { type: "fate", fate } as const;
  if (applyOrders([order], patient, forPreview(momentOf(actor))).events.length > 0) await giveOrder(actor, order);
  if (fate === "conscious" && isDown(actor))
    notify("info", t("BLESSURES.Problem.stillOut", { name: actor.displayName }));
}

async function rule(actor: Person, clicked: Ruling): Promise<void> {
  const key = `${actor.uuid} ${clicked}`;
  if (underWay.has(key)) return;
  underWay.add(key);
  await attempt(() => declare(actor, clicked)).finally(() => underWay.delete(key));
}

/** A skull on anyone else, such as an actor in a compendium, is only an icon. */
const takesRulings = (actor: unknown): actor is Person =>
  isPerson(actor) && personAt(actor.uuid) !== null && writerOf(actor) !== null;

export function onSkullSet(effect: ActiveEffect.Implementation, _data: object, options: object): boolean {
  const actor: unknown = effect.parent;
  if (isMirroring(options) || !takesRulings(actor) || !isBareIcon(effect, "dead")) return true;
  if (!actor.system.patient.fate.dead) void rule(actor, "dead");
  return false;
}

export function onSkullCleared(effect: ActiveEffect.Implementation, options: object): boolean {
  const actor: unknown = effect.parent;
  if (isMirroring(options) || effect.id !== iconId("dead")) return true;
  if (!takesRulings(actor) || !actor.system.patient.fate.dead) return true;
  void rule(actor, "conscious");
  return false;
}

export function onDefeatedToggled(
  combatant: Combatant.Implementation,
  changes: Combatant.UpdateData,
  options: object,
): void {
  const actor: unknown = combatant.actor;
  const { defeated } = changes;
  if (isMirroring(options) || typeof defeated !== "boolean" || defeated === combatant.defeated) return;
  if (!takesRulings(actor) || defeated === isDown(actor)) return;
  delete changes.defeated;
  void rule(actor, defeated ? "dead" : "conscious");
}
