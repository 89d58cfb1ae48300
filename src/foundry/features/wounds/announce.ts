/** Tells modules, and whoever watches the map, of each wound. The hooks' names and arguments are a promise: see api.d.ts. */
import { isGroup } from "../../../rules/file";
import type { Receipt } from "../../../rules/ledger";
import type { GameEvent } from "../../../rules/state";
import { woundName } from "../../../views/naming";
import { say } from "../../base/i18n";
import { isPerson, type Person } from "../../base/people";
import { isUpgrade } from "../../data/documents/older-format";
import { knownEvents } from "../../engine/secrets";

/** A receipt that was only played again has neither field in its update, and is no news. */
function announce(actor: Person, { undone, details }: Receipt, update: object): void {
  if (!("undone" in update) && !("revision" in update)) return;
  const isNew = "at" in update;
  if (undone && !isNew)
    Hooks.callAll("blessures.undo", actor, [...new Set(details.events.flatMap(({ wound }) => wound ?? []))]);
  // A card that is corrected or redone may tell of a wound that has healed since.
  const isCurrent = (event: GameEvent): boolean =>
    isNew || !hurts(event) || actor.system.wounds[event.wound ?? ""]?.state === "open";
  for (const event of undone ? [] : knownEvents(actor.uuid, details.events.filter(isCurrent))) {
    callFollowers(actor, event);
    if (hurts(event)) floatWound(actor, event);
  }
}

const hurts = ({ type }: GameEvent): boolean => type === "wounded" || type === "worsened" || type === "infected";

const INFECTION = { severity: "light", location: "general", origin: "disease", name: "" } as const;

function callFollowers(actor: Person, event: GameEvent): void {
  const { type, wound: id = "", severity = "light", location = "general", origin = "physical", name = "" } = event;
  const wound = { id, severity, location, origin, name };
  if (hurts(event)) Hooks.callAll("blessures.wound", actor, type === "infected" ? { id, ...INFECTION } : wound);
  else if (type === "improved" || type === "healed")
    Hooks.callAll("blessures.heal", actor, { ...wound, closed: type === "healed" });
}

/** Announces a wound over each token of its bearer that this user can see. */
function floatWound(actor: Person, wound: GameEvent): void {
  if (!canvas.ready) return;
  for (const token of actor.getActiveTokens()) {
    if (!token.visible || token.document.isSecret) continue;
    void canvas.interface?.createScrollingText(token.center, say(woundName(wound, actor.system.body)), {
      anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
      duration: 3000,
      fontSize: 28,
      fill: 0xff8a80,
      stroke: 0x000000,
      strokeThickness: 4,
    });
  }
}

export function onReceiptsWritten(actor: Actor.Implementation, changed: object, options: object): void {
  if (!isPerson(actor) || isUpgrade(options)) return;
  for (const [key, update] of Object.entries(foundry.utils.getProperty(changed, "system.receipts") ?? {})) {
    const receipt = actor.system.receipt(key);
    if (receipt && isGroup(update)) announce(actor, receipt, update);
  }
}
