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
  done: boolean;
  failed: boolean;
  /** Null in format 1, whose reports cannot be undone. */
  moment: object | null;
}

function stateOf({ done, failed, undone }: ReportFacts) {
  if (!done) return undone ? "undoing" : "pending";
  return failed ? "unfinished" : undone ? "undone" : "applied";
}

export function reportCard(facts: ReportFacts, calendar: Calendar, isGM: boolean, offersFor: (uuid: string) => Offers) {
  const { kind, from, to, unlisted, failures, undone } = facts;
  const state = stateOf(facts);
  return {
    state,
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
    status: state === "applied" ? null : `BLESSURES.CardState.${state}`,
    tryAgain: isGM && state !== "applied" && state !== "undone",
    undo: isGM && facts.done && !undone && facts.moment !== null && (facts.patients.length > 0 || to > from),
  };
}
