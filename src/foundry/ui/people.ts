/** Who is offered when a dialog asks for someone. */
import { needsCare, triage } from "../../rules/reading";
import { isAway } from "../../rules/state";
import { listed } from "../../views/sheet/choices";
import { statusViews } from "../../views/sheet/condition";
import { pictureOf } from "../base/on-the-map";
import { characters, type Person, persons, presentParty, targetedPersons } from "../base/people";
import { activeRules } from "../base/settings";

/** Anyone else can still be reached by targeting their token. */
const MOST_OFFERED = 30;

/** The party, and the other characters that this user knows of, whoever owns them. Nobody who is away. */
export function allies(): Person[] {
  const known = characters().filter((actor) => (actor.hasPlayerOwner || actor.visible) && !isAway(actor.system));
  const inSight = persons([...presentParty(), ...known]).filter((actor) => actor.isOwner || !actor.isHidden);
  return listed(inSight, game.i18n.lang);
}

/** `first`, the user's targets, then the party: those in most need first. */
export function patientsFor(first: (Person | undefined)[], woundedOnly: boolean): Person[] {
  const entries = allies().map((actor) => ({ actor, patient: actor.system.patient }));
  const others = triage(
    entries.filter(({ patient }) => !woundedOnly || needsCare(patient)),
    activeRules(),
  );
  return persons([...targetedPersons(), ...first, ...others.slice(0, MOST_OFFERED).map(({ actor }) => actor)]);
}

export const personView = (actor: Person) => ({
  uuid: actor.uuid,
  name: actor.displayName,
  gender: actor.displayGender,
  img: pictureOf(actor),
  statuses: statusViews(actor.system.patient, activeRules()),
});

export const optionsOf = (actors: Person[]) => actors.map(({ uuid, displayName }) => ({ uuid, name: displayName }));
