import { chancesOfRest, type Regimen, type RestChances, withoutCareRolls } from "../../rules";
import { counted } from "../../views/phrase";
import { paragraph } from "../cards/content";
import { untilApplied } from "../cards/wait";
import type { Person } from "../documents/person";
import { gmIds, type ReportMessage } from "../documents/message";

import { Problem } from "../problems";
import { postReport, type Request } from "../reports/post";
import { calendar, momentOf, personAt } from "../world";
import { numberFrom } from "./arguments";
import { ownedFrom, presentAmong, requireGM, type Overridable } from "./guards";
import { giveOrder } from "./order";
import { regimenFor } from "./regimen";
import { nurseThroughRest } from "../surgery/care";

export interface RestOptions extends Overridable {
  days: number;
  comfort?: boolean;
  care?: boolean;
  carer?: Person | null;
}

/** The GM asks, and the writer does it: the two may be different GMs. */
async function askWriter(request: Request): Promise<ReportMessage> {
  requireGM();
  const absent = request.actors?.find(({ uuid }) => !personAt(uuid));
  if (absent) throw new Problem("BLESSURES.Problem.notInWorld", { name: absent.displayName });
  const report = await postReport(request);
  await untilApplied(report);
  return report;
}

function termsOf({ days, care, ...choice }: RestOptions): { regimen: Regimen; seconds: number } {
  const seconds = Math.round(numberFrom(days, "days") * calendar().day);
  return { seconds, regimen: regimenFor({ ...choice, mode: care ? "care" : "rest" }) };
}

/** Rests some actors and moves the clock. Everyone else lives those days under their own regimen, in the same report. */
export async function rest(actors: Person[], options: RestOptions): Promise<ReportMessage> {
  const present = presentAmong(actors);
  const { regimen, seconds } = termsOf(options);
  requireGM();
  await nurseThroughRest(present, regimen, seconds);
  return askWriter({ kind: "rest", actors: present, regimen, to: game.time.worldTime + seconds });
}

/** The infirmary is redrawn at each key and each tick of a calendar, so a sample is kept for a minute of the clock. */
const previews = new WeakMap<Person, { question: string; chances: RestChances }>();

export function previewRest(actor: Person, options: RestOptions): RestChances {
  const [{ patient }, moment] = [actor.system, momentOf(actor)];
  const passage = { type: "rest", ...termsOf(options) } as const;
  const question = JSON.stringify([patient, passage, moment.rules, Math.floor(moment.now / moment.calendar.minute)]);
  const known = previews.get(actor);
  if (known?.question === question && known.chances.sampled) return known.chances;
  const chances = chancesOfRest(patient, passage, { ...moment, rules: withoutCareRolls(moment.rules) });
  previews.set(actor, { question, chances });
  return chances;
}

/** Ends all that is counted in turns. A player takes one for each of their own characters; the GM, for anyone. */
export async function breather(actors: Person[]): Promise<void> {
  const present = presentAmong(actors);
  if (game.user.isGM) await askWriter({ kind: "breather", actors: present });
  else await Promise.all(present.map(ownedFrom).map((actor) => giveOrder(actor, { type: "breather" })));
}

/** After the clock was set back on purpose: healing goes on from the time that it now shows. */
export const restartClocks = (): Promise<ReportMessage> => askWriter({ kind: "restart" });

export async function askForRest(actor: Person, days: unknown): Promise<void> {
  presentAmong([actor]);
  const system = { kind: "restRequest", name: ownedFrom(actor).displayName, days: numberFrom(days, "days") } as const;
  const request = counted("BLESSURES.Notice.restRequest", system.days, { name: system.name });
  await ChatMessage.implementation.create({
    type: "notice",
    speaker: ChatMessage.implementation.getSpeaker({ actor }),
    system,
    whisper: gmIds(),
    content: paragraph([request]),
  });
}
