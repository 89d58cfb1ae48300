/** What a report says of each actor, copied from their receipts so that it outlives them. */
import { patientAfter } from "../../../rules/ledger";
import { statusesOf } from "../../../rules/reading";
import type { Ruleset } from "../../../rules/ruleset";
import { type GameEvent, isNotable, openWounds, type Patient } from "../../../rules/state";
import { type Person, personAt } from "../../base/people";
import { activeRules, partyChoice } from "../../base/settings";
import { eventsOf, eventsToKeep } from "../../engine/cards/events";
import { receiptOf } from "../../engine/saving/plan";
import type { ReportData } from "./card";
import type { ReportMessage } from "./steps";

/** Past this many actors a report only counts the others, except those whose death the GM must rule on. */
const LISTED = 30;

export interface ReportLine {
  actor: Person;
  events: GameEvent[];
}

const isOutsider = (actor: Person): boolean =>
  actor.type !== "character" && !actor.hasPlayerOwner && !partyChoice().members.includes(actor.uuid);

/** Only the GM reads about hidden tokens, and NPCs who are not of the party. But anyone can see a foe's wounds close. */
export const isSecret = (actor: Person, events: GameEvent[] = []): boolean =>
  actor.isHidden || (isOutsider(actor) && !events.some(({ type }) => type === "regenerated"));

const hasNews = ({ events }: ReportLine): boolean => events.some(isNotable);

const standingOfPatient = (patient: Patient, rules: Ruleset) => ({
  statuses: statusesOf(patient, rules),
  hurt: openWounds(patient).length > 0,
});

/** As its actors' ledgers now tell it: an earlier card may have been applied, undone or corrected since. */
export function presentEntries(message: ReportMessage): ReportData["entries"] {
  const { entries, undone, archived } = message.system._source;
  return entries.map((entry) => {
    const actor = personAt(entry.actor);
    const receipt = actor && !undone && !archived && receiptOf(message, actor);
    if (!actor || !receipt || !receipt.details.step) return entry;
    const standing = standingOfPatient(patientAfter(actor.system.ledger, receipt.key), receipt.details.step.rules);
    return { ...entry, ...standing, happenings: eventsToKeep(eventsOf(actor, message)) };
  });
}

export function entriesOf(lines: ReportLine[]): Pick<ReportData, "entries" | "unlisted"> {
  // Those with no news are kept while there is room, since correcting an earlier card may give them some.
  const rank = (line: ReportLine): number => Number(isSecret(line.actor, line.events)) + (hasNews(line) ? 0 : 2);
  const ordered = lines.map((line) => ({ ...line, rank: rank(line) })).sort((a, b) => a.rank - b.rank);
  const listed = ordered.filter(
    ({ events }, place) => place < LISTED || events.some(({ type }) => type === "deathDue"),
  );
  const entries = listed.map(({ actor, events }) => ({
    actor: actor.uuid,
    name: actor.displayName,
    gender: actor.displayGender,
    secret: isSecret(actor, events),
    happenings: eventsToKeep(events),
    ...standingOfPatient(actor.system.patient, activeRules()),
  }));
  return { entries, unlisted: lines.filter(hasNews).length - listed.filter(hasNews).length };
}
