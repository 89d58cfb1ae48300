import { isGroup } from "../../../rules/file";
import { isOneOf, REGIMENS } from "../../../rules/ids";
import { isAway } from "../../../rules/state";
import { requireGM } from "../../base/guards";
import { isPerson, partyMembers, type Person, personAt, persons, usualMembers } from "../../base/people";
import { attempt, Problem } from "../../base/problems";
import { enqueue } from "../../base/queue";
import { SYSTEM_ID } from "../../base/system";
import { changeRegimen } from "../care/regimen";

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

/** Someone who comes back takes up the regimen that they were under. */
export async function setAway(actor: Person, away: boolean): Promise<void> {
  const { regimen, absence } = actor.system;
  if (away !== isAway(actor.system))
    await changeRegimen(actor, { mode: away ? "away" : absence.mode, comfort: regimen.comfort });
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
