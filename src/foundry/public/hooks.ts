/** The hooks that modules listen to. Their names and arguments are a promise: see api.d.ts. */
import type { GameEvent, Wound } from "../../rules";
import type { Person } from "../documents/person";

export function mayWound(actor: Person, { severity, location, damageType, origin, name }: Readonly<Wound>): boolean {
  return Hooks.call("blessures.preWound", actor, { severity, location, damageType, origin, name });
}

export const hurts = ({ type }: GameEvent): boolean => type === "wounded" || type === "worsened" || type === "infected";

export function callFollowers(actor: Person, event: GameEvent): void {
  const { type, wound: id = "", severity = "light", location = "general", origin = "physical", name = "" } = event;
  const wound = { id, severity, location, origin, name };
  if (type === "infected")
    Hooks.callAll("blessures.wound", actor, {
      id,
      severity: "light",
      location: "general",
      origin: "disease",
      name: "",
    });
  else if (hurts(event)) Hooks.callAll("blessures.wound", actor, wound);
  else if (type === "improved" || type === "healed")
    Hooks.callAll("blessures.heal", actor, { ...wound, closed: type === "healed" });
}
