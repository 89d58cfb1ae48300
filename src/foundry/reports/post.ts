import type { Moment, Regimen } from "../../rules";
import { reportContent } from "../cards/content";
import { cardMoment } from "../cards/moment";
import type { Person } from "../documents/person";
import { gmIds, isReport, type ReportMessage } from "../documents/message";
import type { ReportData } from "../models/cards/report";
import { Problem } from "../problems";
import { moments, persons } from "../world";
import { isSecret } from "./entries";

export interface Request {
  kind: ReportData["kind"];
  /** Those whom it is for. A rest or a tick also reaches everyone else who has something due. */
  actors?: Person[];
  /** The world times that it covers, if not just now. */
  from?: number;
  to?: number;
  regimen?: Regimen;
  momentOf?: (actor: Person) => Moment;
  /** Whether players are expected to have something to read in it. The writer puts that right once it knows. */
  isPublic?: boolean;
  /** The report's id, when a repeat must not post a second one. */
  id?: string;
}

const fighters = (): Person[] =>
  persons(game.combats.contents.flatMap(({ combatants }) => combatants.map(({ actor }) => actor)));

/** Records what is to be done. The writer then does it, and fills the report in. */
export async function postReport(request: Request): Promise<ReportMessage> {
  const { worldTime } = game.time;
  const { kind, actors = [], from = worldTime, to = from, regimen, momentOf = moments(), id } = request;
  const { isPublic = !actors.every(isSecret) } = request;
  const heading = { kind, from, to, entries: [], undone: false };
  const moment = cardMoment(persons([...actors, ...fighters()]), momentOf);
  const message = await ChatMessage.implementation.create(
    {
      _id: id,
      type: "report",
      content: reportContent(heading),
      whisper: isPublic ? [] : gmIds(),
      system: { ...heading, actors: actors.map(({ uuid }) => uuid), regimen, moment, done: false },
    },
    { keepId: id !== undefined },
  );
  if (!message || !isReport(message)) throw new Problem("BLESSURES.Problem.notPosted");
  return message;
}
