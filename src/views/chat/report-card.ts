import type { Status } from "../../rules/ids";
import type { Calendar } from "../../rules/state";
import { duration, statusChip } from "../naming";
import { counted, type Gender, phrase } from "../phrase";
import { mayOffer, newsLines, type Offers, type Told } from "./news";

export interface ReportEntry {
  actor: string;
  name: string;
  gender?: Gender;
  secret: boolean;
  happenings: Told[];
  statuses: Status[];
  hurt: boolean;

  /** The id of the actor's body plan, as it is now. */
  body?: string;
}

export interface ReportFacts {
  kind: string;
  from: number;
  to: number;
  entries: ReportEntry[];
  patients: string[];
  unlisted: number;
  failures: string[];
  undone: boolean;
  done: boolean;
  failed: boolean;
}

function stateOf({ done, failed, undone }: ReportFacts) {
  if (!done) return undone ? "undoing" : "pending";
  return failed ? "unfinished" : undone ? "undone" : "applied";
}

function entryView({ actor: uuid, name, gender, happenings, statuses, hurt, body }: ReportEntry, offers: Offers) {
  return {
    uuid,
    name,
    gender,
    news: newsLines(happenings, { uuid, name, gender, body }, offers),
    statuses: statuses.map(statusChip),
    hurt: statuses.length === 0 && hurt,
    unhurt: statuses.length === 0 && !hurt,
  };
}

/** The end of a fight also tells how those who were hurt stand. */
function isWorthTelling({ happenings, statuses, hurt }: ReportEntry, kind: string): boolean {
  return happenings.length > 0 || (kind === "fight" && (hurt || statuses.length > 0));
}

export function reportCard(
  facts: ReportFacts,
  calendar: Calendar,
  { isGM, mayRevise }: { isGM: boolean; mayRevise: boolean },
  offersFor: (uuid: string) => Offers,
) {
  const { kind, from, to, unlisted, failures, undone } = facts;
  const state = stateOf(facts);
  const told = facts.entries.filter((entry) => (isGM || !entry.secret) && isWorthTelling(entry, kind));
  return {
    state,
    live: facts.entries.some(({ happenings }) => happenings.some(mayOffer)),
    title: `BLESSURES.ReportKind.${kind}`,
    span: to > from ? duration(to - from, calendar) : null,
    entries: told.map((entry) => entryView(entry, offersFor(entry.actor))),
    uneventful: state === "applied" && told.length === 0,
    unlisted: isGM && unlisted > 0 ? counted("BLESSURES.Report.unlisted", unlisted) : null,
    failures: isGM && failures.length > 0 ? phrase("BLESSURES.Report.failures", { names: failures }) : null,
    status: state === "applied" ? null : `BLESSURES.CardState.${state}`,
    tryAgain: mayRevise && state !== "applied" && state !== "undone",
    undo: mayRevise && facts.done && !undone && (facts.patients.length > 0 || to > from),
  };
}
