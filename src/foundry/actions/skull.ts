/**
 * The skull, on a token or in the tracker, is a ruling. Foundry's own write is held back and a card is posted in its
 * place, which the icons and the tracker then follow. These hooks run only in the tab that clicked.
 */
import { isOut } from "../../rules";
import { isPerson, type Person } from "../documents/person";
import { t } from "../i18n";
import { attempt, notify } from "../problems";
import { activeRules } from "../settings";
import { personAt } from "../world";
import { iconId, isBareIcon, isMirroring } from "../writing/mirror";
import { writerOf } from "../writing/writer";
import { giveOrder } from "./order";

/** One click in the tracker makes two writes, the flag and then the status. The second finds its ruling here. */
const underWay = new Set<string>();

const isDown = (actor: Person): boolean => isOut(actor.system.patient, activeRules());

async function rule(actor: Person, fate: "dead" | "conscious"): Promise<void> {
  const key = `${actor.uuid} ${fate}`;
  if (underWay.has(key)) return;
  underWay.add(key);
  const ruling = attempt(async () => {
    await giveOrder(actor, { type: "fate", fate });
    if (fate === "conscious" && isDown(actor))
      notify("info", t("BLESSURES.Problem.stillOut", { name: actor.displayName }));
  });
  await ruling.finally(() => underWay.delete(key));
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
