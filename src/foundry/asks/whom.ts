import { takesPart } from "../../rules";
import type { Person } from "../documents/person";
import { actingPersons, party, selectedPersons } from "../world";

/** The selected tokens, else the party. A player speaks only for their own. */
export function whomToAsk(): Person[] {
  if (!game.user.isGM) return actingPersons();
  const selected = selectedPersons();
  return (selected.length > 0 ? selected : party()).filter(({ system }) => takesPart(system.patient));
}
