import { chancesOfRest, type RestChances } from "../../../rules/changes";
import { withoutCareRolls } from "../../../rules/reading";
import type { Regimen } from "../../../rules/state";
import { numberFrom } from "../../base/arguments";
import { type Overridable, ownedFrom, presentAmong, requireGM } from "../../base/guards";
import { type Person, personAt } from "../../base/people";
import { Problem } from "../../base/problems";
import { calendar, momentOf } from "../../base/world";
import { giveOrder } from "../orders/post";
import { postReport, type ReportRequest } from "../time/post";
import { clockWas } from "../time/set-back";
import type { ReportMessage } from "../time/steps";
import { nurseThroughRest } from "./nursing";
import { ownRegimen, regimenFor } from "./regimen";

export interface RestOptions extends Overridable {
  days: number;
  comfort?: boolean;
  care?: boolean;
  carer?: Person | null;
}

/** The GM asks, and the writer does it: the two may be different GMs. */
async function askWriter(request: ReportRequest): Promise<ReportMessage> {
  requireGM();
  const absent = request.actors?.find(({ uuid }) => !personAt(uuid));
  if (absent) throw new Problem("BLESSURES.Problem.notInWorld", { name: absent.displayName });
  const report = await postReport(request);
  await report.system.untilSettled();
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
  const regimens = present.flatMap((actor) => {
    const own = ownRegimen(actor, regimen);
    return own === regimen ? [] : { actor: actor.uuid, regimen: own };
  });
  await nurseThroughRest(present, regimen, seconds);
  return askWriter({ kind: "rest", actors: present, regimen, regimens, to: game.time.worldTime + seconds });
}

/** The infirmary is redrawn at each key and each tick of a calendar, so a sample is kept for a minute of the clock. */
const previews = new WeakMap<Person, { question: string; chances: RestChances }>();

export function previewRest(actor: Person, options: RestOptions): RestChances {
  const [{ patient }, moment] = [actor.system, momentOf(actor)];
  const { regimen, seconds } = termsOf(options);
  const passage = { type: "rest", seconds, regimen: ownRegimen(actor, regimen) } as const;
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
export const restartClocks = (): Promise<ReportMessage> =>
  askWriter({ kind: "restart", from: clockWas(), to: game.time.worldTime });
