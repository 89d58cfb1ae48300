/** The hooks that modules listen to. Their names and arguments are a promise: see api.d.ts. */
import type { Happening } from "../../rules/state/happening";
import type { Wound } from "../../rules/state/wound";
import type { Person } from "../documents/actor";

export function mayWound(actor: Person, { severity, location, damageType, origin, name }: Readonly<Wound>): boolean {
  return Hooks.call("blessures.preWound", actor, { severity, location, damageType, origin, name });
}

export const hurts = ({ type }: Happening): boolean => type === "wounded" || type === "worsened" || type === "infected";

export function callFollowers(actor: Person, happening: Happening): void {
  const { type, wound: id = "", severity = "light", location = "general", origin = "physical", name = "" } = happening;
  const wound = { id, severity, location, origin, name };
  if (type === "infected")
    Hooks.callAll("blessures.wound", actor, {
      id,
      severity: "light",
      location: "general",
      origin: "disease",
      name: "",
    });
  else if (hurts(happening)) Hooks.callAll("blessures.wound", actor, wound);
  else if (type === "improved" || type === "healed")
    Hooks.callAll("blessures.heal", actor, { ...wound, closed: type === "healed" });
}
