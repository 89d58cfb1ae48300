/** What a report says of each actor, copied from their receipts so that it outlives them. */
import { isNotable, openWounds, statusesOf, type GameEvent } from "../../rules";
import type { ReportFacts } from "../../views/chat/report-card";
import type { Person } from "../documents/person";
import { activeRules, partyChoice } from "../settings";

/** Past this many actors a report only counts the others, except those whose death the GM must rule on. */
const LISTED = 30;

export interface Line {
  actor: Person;
  events: GameEvent[];
}

/** Only the GM reads about hidden tokens, and NPCs who are not of the party. */
export const isSecret = (actor: Person): boolean =>
  (actor.type !== "character" && !actor.hasPlayerOwner && !partyChoice().members.includes(actor.uuid)) ||
  actor.isHidden;

const hasNews = ({ events }: Line): boolean => events.some(isNotable);

export function entriesOf(lines: Line[]): Pick<ReportFacts, "entries" | "unlisted"> {
  // Those with no news are kept while there is room, since correcting an earlier card may give them some.
  const rank = (line: Line): number => Number(isSecret(line.actor)) + (hasNews(line) ? 0 : 2);
  const ordered = lines.map((line) => ({ ...line, rank: rank(line) })).sort((a, b) => a.rank - b.rank);
  const listed = ordered.filter(
    ({ events }, place) => place < LISTED || events.some(({ type }) => type === "deathDue"),
  );
  const entries = listed.map(({ actor, events }) => ({
    actor: actor.uuid,
    name: actor.displayName,
    gender: actor.displayGender,
    secret: isSecret(actor),
    happenings: events.filter(isNotable).map(({ roll = [], toll: _toll, ...event }) => ({ ...event, roll: [...roll] })),
    statuses: statusesOf(actor.system.patient, activeRules()),
    hurt: openWounds(actor.system.patient).length > 0,
  }));
  return { entries, unlisted: lines.filter(hasNews).length - listed.filter(hasNews).length };
}
