import type { Person } from "../documents/person";
import { actingPersons, party, selectedPersons } from "../world";

/** The selected tokens, else the players' characters. A player speaks only for their own. */
export function whomToAsk(): Person[] {
  if (!game.user.isGM) return actingPersons();
  const selected = selectedPersons();
  if (selected.length > 0) return selected;
  const played = party().filter((actor) => actor.hasPlayerOwner);
  return played.length > 0 ? played : party();
}
