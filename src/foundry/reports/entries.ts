/** What a report says of each actor, copied from their receipts so that it outlives them. */
import { isNotable, openWounds, statusesOf, type GameEvent } from "../../rules";
import type { ReportFacts } from "../../views/chat/report-card";
import type { Person } from "../documents/person";
import { activeRules } from "../settings";

/** Past this many actors a report only counts the others, except those whose death the GM must rule on. */
const LISTED = 30;

export interface Line {
  actor: Person;
  events: GameEvent[];
}

/** Only the GM reads about NPCs and hidden tokens. */
export const isSecret = (actor: Person): boolean =>
  (actor.type !== "character" && !actor.hasPlayerOwner) || actor.isHidden;

export function entriesOf(lines: Line[]): Pick<ReportFacts, "entries" | "unlisted"> {
  const ordered = [...lines.filter(({ actor }) => !isSecret(actor)), ...lines.filter(({ actor }) => isSecret(actor))];
  const listed = ordered.filter(
    ({ events }, place) => place < LISTED || events.some(({ type }) => type === "deathDue"),
  );
  const entries = listed.map(({ actor, events }) => ({
    actor: actor.uuid,
    name: actor.displayName,
    secret: isSecret(actor),
    happenings: events.filter(isNotable).map(({ roll = [], ...event }) => ({ ...event, roll: [...roll] })),
    statuses: statusesOf(actor.system.patient, activeRules()),
    hurt: openWounds(actor.system.patient).length > 0,
  }));
  return { entries, unlisted: lines.length - listed.length };
}
