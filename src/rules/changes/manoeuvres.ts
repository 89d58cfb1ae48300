/** Conditions, and what a manoeuvre does to whoever it reaches. */
import type { Severity } from "../ids";
import { marginOf } from "../severity";
import { conditionEffect, rechargeId } from "../state/conditions";
import type { Refusal } from "../state/event";
import type { OrderOf } from "../state/orders";
import type { Draft } from "./draft";
import { endCondition, giveEffects } from "./effects";

export function setCondition(draft: Draft, { id, active, by }: Omit<OrderOf<"condition">, "type">): Refusal | void {
  if (active) return giveEffects(draft, [{ ...conditionEffect(id, draft.rules), ...(by && { by }) }]);
  endCondition(draft, id);
}

/** The severity whose margin each takes. */
export const NEEDS: Record<OrderOf<"manoeuvre">["id"], Severity> = { trip: "light", hold: "light", disarm: "grave" };

/** A weapon is an item, so the rules only say that it falls. It follows the card, as a dose does. */
export function sufferManoeuvre(draft: Draft, { id, margin, by, item, name }: OrderOf<"manoeuvre">): Refusal | void {
  // Its defence may be rolled after the GM has switched manoeuvres off.
  if (!draft.rules.additions.manoeuvres) return "switchedOff";
  const works = margin >= marginOf(NEEDS[id], draft.rules) && (id !== "disarm" || item !== "");
  if (!works) return void draft.events.push({ type: "manoeuvreFailed", name: id });
  if (id === "disarm") return void draft.events.push({ type: "disarmed", name });
  return setCondition(draft, id === "hold" ? { id: "held", active: true, by } : { id: "prone", active: true });
}

/** It is no news: the card already names the attack. */
export function startRecharging(draft: Draft, { item, name, rounds }: OrderOf<"recharge">): Refusal | void {
  const told = draft.events.length;
  const effect = { id: rechargeId(item), name, img: "", amounts: [], extras: [], statuses: [] };
  const refusal = giveEffects(draft, [{ ...effect, lasts: "rounds", length: rounds }]);
  draft.events.splice(told);
  return refusal;
}
