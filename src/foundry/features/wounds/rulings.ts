/**
 * The skull, Out or Defeated, on a token or in the tracker, is a ruling. Foundry's own write is held back and a card is posted in its
 * place, which the icons and the tracker then follow. These hooks run only in the tab that clicked.
 */
import { applyOrders, comaOf } from "../../../rules/changes";
import { inComa, isDying, isTracked, statusesOf } from "../../../rules/reading";
import { inForm, phrase } from "../../../views/phrase";
import { requireGM } from "../../base/guards";
import { say, t } from "../../base/i18n";
import { messageOfKind } from "../../base/messages";
import { isDown, isPerson, type Person, personAt } from "../../base/people";
import { attempt, confirmed, notify } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { forPreview, momentOf } from "../../base/world";
import { isMirroring } from "../../engine/writing/upkeep";
import { writerOf } from "../../engine/writing/writer";
import { type ActionMessage, isAction } from "../orders/message";
import { giveOrder } from "../orders/post";
import { iconId, isBareIcon } from "./icons";

type Ruling = "dead" | "unconscious" | "conscious";

const RULING_ICONS = ["dead", "out", "defeated"] as const;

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
  const agreed = (key: string): string => say(inForm(actor.displayGender, phrase(key, { name: actor.displayName })));
  const dead = await confirmed("BLESSURES.Order.fate", agreed("BLESSURES.Skull.question"), {
    yes: { label: agreed("BLESSURES.Fate.dead"), icon: "fa-solid fa-skull" },
    no: { label: agreed("BLESSURES.Fate.conscious"), icon: "fa-solid fa-eye" },
  });
  return dead === null ? null : dead ? "dead" : "conscious";
}

async function declare(actor: Person, clicked: Ruling, clearsDefeat: boolean): Promise<unknown> {
  requireGM();
  const { storedPatient: patient } = actor.system;
  const death = patient.fate.dead && deathToUndo(actor);
  if (death) return death.system.undo();
  if (clicked === "unconscious" && !isTracked(patient))
    return giveOrder(actor, { type: "npcState", state: "defeated" });
  const isInDanger = !patient.fate.dead && (isDying(patient) || inComa(patient));
  const fate = clicked === "conscious" && isInDanger ? await deadOrConscious(actor) : clicked;
  if (!fate) return;
  const order = { type: "fate", fate } as const;
  if (applyOrders([order], patient, forPreview(momentOf(actor))).events.length > 0) await giveOrder(actor, order);
  // An NPC's state is counted from its wounds, which then have to give way.
  if (fate === "conscious" && isDown(actor) && !isTracked(patient) && clearsDefeat)
    await giveOrder(actor, { type: "npcState", state: "wounded" });
  if (fate === "conscious" && isDown(actor))
    notify("info", t("BLESSURES.Problem.stillOut", { name: actor.displayName }));
}

async function rule(actor: Person, clicked: Ruling, clearsDefeat = false): Promise<void> {
  const key = `${actor.uuid} ${clicked}`;
  if (underWay.has(key)) return;
  underWay.add(key);
  await attempt(() => declare(actor, clicked, clearsDefeat)).finally(() => underWay.delete(key));
}

/** A skull on anyone else, such as an actor in a compendium, is only an icon. */
const takesRulings = (actor: unknown): actor is Person =>
  isPerson(actor) && personAt(actor.uuid) !== null && writerOf(actor) !== null;

export function onIconSet(effect: ActiveEffect.Implementation, _data: object, options: object): boolean {
  const actor: unknown = effect.parent;
  const icon = RULING_ICONS.find((status) => isBareIcon(effect, status));
  if (isMirroring(options) || !takesRulings(actor) || !icon) return true;
  if (icon === "dead" ? !actor.system.fate.dead : !isDown(actor))
    void rule(actor, icon === "dead" ? icon : "unconscious");
  return false;
}

export function onIconCleared(effect: ActiveEffect.Implementation, options: object): boolean {
  const actor: unknown = effect.parent;
  const icon = RULING_ICONS.find((status) => effect.id === iconId(status));
  if (isMirroring(options) || !icon || !takesRulings(actor)) return true;
  if (!statusesOf(actor.system.patient, activeRules()).includes(icon)) return true;
  void rule(actor, "conscious", icon === "defeated");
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
