import { placeAt, revealedIn, withGrounds, type Order, type WoundEdit } from "../../rules";
import { postCard } from "../cards/post";
import { Problem } from "../problems";
import type { Person } from "../documents/person";
import { gmIds, type ActionMessage } from "../documents/message";
import { isId } from "../models/fields";
import { isGMOnly } from "../cards/authority";
import { activeRules } from "../settings";
import { enqueue } from "../writing/queue";
import { textFrom } from "./arguments";
import { overrideFrom, ownedFrom, requireGM, type Overridable } from "./guards";

function checkTexts({ name = "", note = "" }: { name?: string; note?: string }): void {
  textFrom(name, "name");
  textFrom(note, "note");
}

/** A decision about one actor, such as a ritual, a fate or a correction. */
export async function giveOrder(actor: Person, order: Order, options: Overridable = {}): Promise<ActionMessage> {
  ownedFrom(actor);
  if (isGMOnly(order)) requireGM();
  if (order.type === "edit") checkTexts(order.edit);
  if (order.type === "mark") {
    checkTexts(order.mark);
    textFrom(order.mark.prosthesis, "name");
    if (!isId(order.id)) throw new Problem("BLESSURES.Refusal.noWound", { name: actor.displayName });
  }
  const orders = [{ actor: actor.uuid, order: withGrounds(order, actor.system.patient) }];
  // The card's very title would say that the wound is a curse.
  const tells = order.type === "ritual" && !revealedIn(actor.system.wounds)(order.wound);
  const audience = tells ? { whisper: gmIds(), blind: false } : undefined;
  return postCard(actor, { orders, audience, override: overrideFrom(options) });
}

/** Rewrites a wound that the rules cannot read, and so could not edit. It starts healing from now. */
export async function repairWound(actor: Person, id: string, edit: WoundEdit): Promise<void> {
  ownedFrom(actor);
  checkTexts(edit);
  const { severed: _severed, clears: _clears, ...fields } = edit;
  const wound = {
    ...fields,
    ...placeAt(edit.location ?? "general", actor.system, activeRules()),
    state: "open",
    worst: edit.severity,
    since: game.time.worldTime,
  };
  await enqueue(async () => actor.update({ system: { wounds: { [id]: wound } } }));
}
