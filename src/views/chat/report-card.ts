import type { Calendar, Status } from "../../rules";
import { duration, statusChip } from "../naming";
import { counted, phrase } from "../phrase";
import { mayOffer, newsLines, type Offers, type Told } from "./news";

export interface ReportFacts {
  kind: string;
  from: number;
  to: number;
  entries: { actor: string; name: string; secret: boolean; happenings: Told[]; statuses: Status[] }[];
  patients: string[];
  unlisted: number;
  failures: string[];
  undone: boolean;
}

export function reportCard(facts: ReportFacts, calendar: Calendar, isGM: boolean, offersFor: (uuid: string) => Offers) {
  const { kind, from, to, unlisted, failures, undone } = facts;
  return {
    state: undone ? "undone" : "applied",
    live: facts.entries.some(({ happenings: events }) => events.some(mayOffer)),
    title: `BLESSURES.ReportKind.${kind}`,
    span: to > from ? duration(to - from, calendar) : null,
    entries: facts.entries
      .filter(({ secret }) => isGM || !secret)
      .map(({ actor, name, happenings: events, statuses }) => ({
        uuid: actor,
        name,
        news: newsLines(events, { uuid: actor, name }, offersFor(actor)),
        statuses: statuses.map(statusChip),
      })),
    unlisted: isGM && unlisted > 0 ? counted("BLESSURES.Report.unlisted", unlisted) : null,
    failures: isGM && failures.length > 0 ? phrase("BLESSURES.Report.failures", { names: failures }) : null,
    status: undone ? "BLESSURES.CardState.undone" : null,
    undo: isGM && !undone && (facts.patients.length > 0 || to > from),
  };
}
