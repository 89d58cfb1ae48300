import { derivedId } from "../../../rules/derived-id";
import type { Moment, Regimen } from "../../../rules/state";
import { reportSummary } from "../../../views/chat/summary";
import { gmIds } from "../../base/messages";
import { bodyOf, type Person, persons } from "../../base/people";
import { calendar, moments } from "../../base/world";
import { cardMoment } from "../../engine/cards/moment";
import { createCard } from "../../engine/cards/post";
import type { ReportData } from "./card";
import { isSecret } from "./entries";
import { isReport, type ReportMessage } from "./steps";

export interface ReportRequest {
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
  regimens?: ReportData["regimens"];
  /** The id of the fight whose end it tells. */
  fight?: string;
}

export const summaryId = (fight: string): string => derivedId("summary", fight);

const fighters = (): Person[] =>
  persons(game.combats.contents.flatMap(({ combatants }) => combatants.map(({ actor }) => actor)));

/** Records what is to be done. The writer then does it, and fills the report in. */
export async function postReport(request: ReportRequest): Promise<ReportMessage> {
  const { worldTime } = game.time;
  const { kind, actors = [], from = worldTime, to = from, regimen, regimens, momentOf = moments(), fight } = request;
  const { isPublic = !actors.every((actor) => isSecret(actor)) } = request;
  const heading = { kind, from, to, entries: [], undone: false };
  const moment = cardMoment(persons([...actors, ...fighters()]), momentOf);
  const data: ChatMessage.CreateData = {
    _id: fight && summaryId(fight),
    type: "report",
    whisper: isPublic ? [] : gmIds(),
    system: { ...heading, actors: actors.map(({ uuid }) => uuid), regimen, regimens, fight, moment, done: false },
  };
  return createCard(isReport, data, reportSummary(heading, calendar(), bodyOf));
}
