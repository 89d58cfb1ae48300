import { isNotable, statusesOf, type GameEvent, type Patient } from "../../rules";
import type { Person } from "../documents/actor";
import { gmIds, isReport, plainContent, type ReportMessage } from "../documents/message";
import type { ReportData } from "../models/cards/report";
import { activeRules } from "../settings";

/** Past this many actors a report only counts the others, except those whose death the GM must rule on. */
const LISTED = 30;

export interface Line {
  actor: Person;
  after: Patient;
  events: GameEvent[];
}

export type Heading = Pick<ReportData, "kind" | "from" | "to">;

export async function postReport(
  id: string,
  heading: Heading,
  lines: Line[],
  patients: string[],
  failures: string[],
): Promise<ReportMessage | undefined> {
  const isSecret = ({ actor }: Line): boolean => actor.type !== "character" && !actor.hasPlayerOwner;
  const ordered = [...lines.filter((line) => !isSecret(line)), ...lines.filter(isSecret)];
  const listed = ordered.filter(
    ({ events }, place) => place < LISTED || events.some(({ type }) => type === "deathDue"),
  );
  const entries = listed.map((line) => ({
    actor: line.actor.uuid,
    name: line.actor.displayName,
    secret: isSecret(line),
    happenings: line.events.filter(isNotable),
    statuses: statusesOf(line.after, activeRules()),
  }));
  const message = await ChatMessage.implementation.create(
    {
      _id: id,
      type: "report",
      content: plainContent("TYPES.ChatMessage.report"),
      whisper: entries.every(({ secret }) => secret) ? gmIds() : [],
      system: { ...heading, entries, patients, failures, unlisted: lines.length - listed.length },
    },
    { keepId: true },
  );
  return message && isReport(message) ? message : undefined;
}
