import { isAway } from "../../rules";
import type { Person } from "../documents/person";
import { Problem } from "../problems";
import { SYSTEM_ID } from "../system";
import { partyMembers, personAt, persons, usualMembers } from "../world";
import { enqueue } from "../writing/queue";
import { patientFrom, requireGM, type Overridable } from "./guards";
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
export async function setAway(actor: Person, away: boolean, { override }: Overridable = {}): Promise<void> {
  const { patient } = actor.system;
  if (away === isAway(patient)) return;
  const { mode, carer } = patient.absence;
  const choice = away ? ({ mode: "away" } as const) : { mode, carer: personAt(carer) };
  await changeRegimen(actor, { ...choice, comfort: patient.regimen.comfort, override });
}
