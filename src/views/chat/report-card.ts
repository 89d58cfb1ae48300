import { isNotable, type Calendar, type Status } from "../../rules";
import { duration, statusChip } from "../naming";
import { counted, phrase, type Gender } from "../phrase";
import { mayOffer, newsLines, type Offers, type Told } from "./news";

export interface ReportEntry {
  actor: string;
  name: string;
  gender?: Gender;
  secret: boolean;
  happenings: Told[];
  statuses: Status[];
  hurt: boolean;
  /** What happened, as the actor's receipts now tell it. An earlier card may have been undone or corrected since. */
  replayed?: Told[];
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
  /** Null in format 1, whose reports cannot be undone. */
  moment: object | null;
}

function stateOf({ done, failed, undone }: ReportFacts) {
  if (!done) return undone ? "undoing" : "pending";
  return failed ? "unfinished" : undone ? "undone" : "applied";
}

const outline = (events: Told[]): string =>
  events
    .filter(({ type }) => isNotable({ type }))
    .map(({ type, wound, severity }) => `${type} ${wound} ${severity}`)
    .join();

function entryView(
  { actor: uuid, name, gender, happenings, replayed = happenings, statuses, hurt, body }: ReportEntry,
  offers: Offers,
) {
  // The statuses were noted at the time, and no longer hold if the story has changed.
  const holds = outline(replayed) === outline(happenings);
  return {
    uuid,
    name,
    gender,
    news: newsLines(replayed, { uuid, name, gender, body }, offers),
    statuses: holds ? statuses.map(statusChip) : [],
    hurt: holds && statuses.length === 0 && hurt,
    unhurt: holds && statuses.length === 0 && !hurt,
  };
}

/** The end of a fight also tells how those who were hurt stand. */
function isWorthTelling({ happenings, replayed = happenings, statuses, hurt }: ReportEntry, kind: string): boolean {
  return replayed.length > 0 || (kind === "fight" && (hurt || statuses.length > 0));
}

export function reportCard(facts: ReportFacts, calendar: Calendar, isGM: boolean, offersFor: (uuid: string) => Offers) {
  const { kind, from, to, unlisted, failures, undone } = facts;
  const state = stateOf(facts);
  const told = facts.entries.filter((entry) => (isGM || !entry.secret) && isWorthTelling(entry, kind));
  return {
    state,
    live: facts.entries.some(({ happenings, replayed = happenings }) => replayed.some(mayOffer)),
    title: `BLESSURES.ReportKind.${kind}`,
    span: to > from ? duration(to - from, calendar) : null,
    entries: told.map((entry) => entryView(entry, offersFor(entry.actor))),
    uneventful: state === "applied" && told.length === 0,
    unlisted: isGM && unlisted > 0 ? counted("BLESSURES.Report.unlisted", unlisted) : null,
    failures: isGM && failures.length > 0 ? phrase("BLESSURES.Report.failures", { names: failures }) : null,
    status: state === "applied" ? null : `BLESSURES.CardState.${state}`,
    tryAgain: isGM && state !== "applied" && state !== "undone",
    undo: isGM && facts.done && !undone && facts.moment !== null && (facts.patients.length > 0 || to > from),
  };
}
