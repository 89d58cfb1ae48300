import { change, passTime, rest as restFor, type Outcome, type Regimen } from "../../rules";
import type { Person } from "../documents/actor";
import { gmIds, plainContent, type ReportMessage } from "../documents/message";
import { Problem } from "../problems";
import { calendar, everyPerson, hasHistory, momentOf, forPreview } from "../world";
import { numberFrom } from "./arguments";
import { ownedFrom, type Overridable } from "./guards";
import { regimenFor } from "./regimen";
import { runNow } from "./run-now";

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
  return change(actor.system.patient, forPreview(momentOf(actor)), (draft) => restFor(draft, regimen, seconds));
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
