import { restartCounting } from "../../rules/changes/clock-reset";
import { change, type Outcome } from "../../rules/changes/draft";
import { rest as restFor } from "../../rules/changes/rest";
import { catchUp, passTime } from "../../rules/changes/time";
import { takeBreather } from "../../rules/changes/turns";
import type { Regimen } from "../../rules/state/patient";
import type { Person } from "../documents/actor";
import { gmIds, type ReportMessage } from "../documents/message";
import { Problem } from "../problems";
import { hasHistory } from "../time/clock";
import { calendar, everyPerson, momentOf, rehearsal } from "../world";
import { runBatch, type Batch } from "../writing/batch";
import { plainContent } from "../writing/post";
import { enqueue } from "../writing/queue";
import { untilMirrored } from "../writing/settled";
import { numberFrom, ownedFrom, requireGM, type Overridable } from "./arguments";
import { giveOrder } from "./order";
import { regimenFor } from "./regimen";

export interface RestOptions extends Overridable {
  days: number;
  comfort?: boolean;
  care?: boolean;
  carer?: Person | null;
}

function termsOf({ days, care, ...choice }: RestOptions): { regimen: Regimen; seconds: number } {
  const seconds = Math.round(numberFrom(days, "days") * calendar().day);
  return { seconds, regimen: regimenFor({ ...choice, mode: care ? "care" : "rest" }) };
}

/** Runs a batch that the GM asked for, reading the world only when its turn comes. */
async function runNow(plan: (now: number) => Batch): Promise<ReportMessage | undefined> {
  requireGM();
  let actors: Person[] = [];
  const report = await enqueue(() => {
    const batch = plan(game.time.worldTime);
    ({ actors } = batch);
    return runBatch(batch);
  });
  await untilMirrored(actors);
  return report;
}

/** Rests some actors and moves the clock. Everyone else lives those days under their own regimen, in the same report. */
export async function rest(resting: Person[], options: RestOptions): Promise<ReportMessage | undefined> {
  if (resting.length === 0) throw new Problem("BLESSURES.Problem.nobody");
  const { regimen, seconds } = termsOf(options);
  const inBed = new Set(resting);
  return runNow((now) => ({
    kind: "rest",
    from: now,
    to: now + seconds,
    featured: resting,
    actors: [...resting, ...everyPerson().filter((actor) => !inBed.has(actor) && hasHistory(actor))],
    rule: (draft, actor) => (inBed.has(actor) ? restFor(draft, regimen, seconds) : passTime(draft, now + seconds)),
    afterSaving: () => game.time.advance(seconds),
  }));
}

/** What a rest would do with middling luck. */
export function previewRest(actor: Person, options: RestOptions): Outcome {
  const { regimen, seconds } = termsOf(options);
  return change(actor.system.patient, rehearsal(momentOf(actor)), (draft) => restFor(draft, regimen, seconds));
}

export async function askForRest(actor: Person, days: unknown): Promise<void> {
  const system = { kind: "restRequest", name: ownedFrom(actor).displayName, days: numberFrom(days, "days") } as const;
  const speaker = ChatMessage.implementation.getSpeaker({ actor });
  await ChatMessage.implementation.create({
    type: "notice",
    speaker,
    system,
    whisper: gmIds(),
    content: plainContent("TYPES.ChatMessage.notice"),
  });
}

/** Ends all that is counted in turns. A player takes one for each of their own characters; the GM, for anyone. */
export async function breather(actors: Person[]): Promise<void> {
  if (actors.length === 0) throw new Problem("BLESSURES.Problem.nobody");
  if (!game.user.isGM)
    return void (await Promise.all(actors.map(ownedFrom).map((actor) => giveOrder(actor, { type: "breather" }))));
  await runNow((now) => ({
    kind: "breather",
    from: now,
    to: now,
    actors,
    featured: actors,
    rule: (draft) => {
      catchUp(draft);
      takeBreather(draft);
    },
  }));
}

/** After the clock was set back on purpose: healing goes on from the time that it now shows. */
export async function restartClocks(): Promise<void> {
  await runNow((now) => ({
    kind: "time",
    from: now,
    to: now,
    actors: everyPerson().filter(hasHistory),
    rule: (draft) => restartCounting(draft.patient, draft),
  }));
}
