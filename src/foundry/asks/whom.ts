import { isAway } from "../../rules";
import type { Person } from "../documents/person";
import { actingPersons, party, selectedPersons } from "../world";

/** The selected tokens, else the party. A player speaks only for their own. */
export function whomToAsk(): Person[] {
  if (!game.user.isGM) return actingPersons();
  const selected = selectedPersons().filter(({ system }) => !isAway(system));
  return selected.length > 0 ? selected : party();
}
