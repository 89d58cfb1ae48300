import { isAway, isGroup, isOneOf, regimenOnReturn, REGIMENS } from "../../rules";
import { isPerson, type Person } from "../documents/person";
import { attempt, Problem } from "../problems";
import { activeRules } from "../settings";
import { SYSTEM_ID } from "../system";
import { carerAt } from "../time/carers";
import { partyMembers, personAt, persons, usualMembers } from "../world";
import { enqueue } from "../writing/queue";
import { patientFrom, requireGM } from "./guards";
import { giveOrder } from "./order";
import { changeRegimen } from "./regimen";

/** Each change starts from the one before, so that two quick clicks both count. */
export async function changeParty(change: (members: Person[]) => Person[]): Promise<void> {
  requireGM();
  await enqueue(async () => {
    const members = persons(change(partyMembers())).map(({ uuid }) => uuid);
    // A character that a player is given later is in neither list, and so joins by itself.
    const leftOut = usualMembers().flatMap(({ uuid }) => (members.includes(uuid) ? [] : uuid));
    await game.settings.set(SYSTEM_ID, "party", { members, leftOut }).catch(console.warn);
    const saved: string[] = partyMembers().map(({ uuid }) => uuid);
    if (saved.length !== members.length || !members.every((uuid) => saved.includes(uuid)))
      throw new Problem("BLESSURES.Party.notSaved");
  });
}

export const joinParty = (actor: Person): Promise<void> => changeParty((members) => [...members, patientFrom(actor)]);

export const leaveParty = (actor: Person): Promise<void> =>
  changeParty((members) => members.filter((member) => member !== actor));

/** Someone who comes back takes up the regimen that they were under. */
export async function setAway(actor: Person, away: boolean): Promise<void> {
  const { patient } = actor.system;
  if (away === isAway(patient)) return;
  if (away) return changeRegimen(actor, { mode: "away", comfort: patient.regimen.comfort });
  const regimen = regimenOnReturn(patient, carerAt(patient.absence.carer), activeRules());
  await giveOrder(actor, { type: "regimen", regimen });
}

/** A macro that writes the mode itself would leave no date to count from, so its change becomes a card. */
export function onAbsenceEdited(actor: Actor.Implementation, changes: object): void {
  const system: unknown = foundry.utils.getProperty(changes, "system");
  // Our own writes have receipts, and so has an import.
  if (!isPerson(actor) || !isGroup(system) || "receipts" in system || !isGroup(system.regimen)) return;
  const { mode, comfort = actor.system.regimen.comfort } = system.regimen;
  if (!isOneOf(REGIMENS, mode) || (mode === "away") === isAway(actor.system) || !personAt(actor.uuid)) return;
  system.regimen.mode = actor.system.regimen.mode;
  void attempt((override) => changeRegimen(actor, { mode, comfort: comfort === true, override }));
}
