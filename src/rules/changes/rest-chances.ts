/** What a rest may do, found by playing it many times. The dice are seeded, so the same rest always shows the same chances. */
import { idsFrom } from "../derived-id";
import type { Severity } from "../ids";
import { inComa, isDying, isOut } from "../reading/condition";
import type { Die, Moment } from "../state/moment";
import { openEntries, type Patient } from "../state/patient";
import { INFECTION, type Wound } from "../state/wound";
import { change } from "./draft";
import { livePassage, type Passage } from "./passages";

/** With this many rests, a chance is within 7 points of the truth 19 times in 20. */
export const SAMPLE = 200;

/** One way that a wound may end the rest. Chances go from 0 to 1. */
interface Ending {
  /** Null is healed. */
  severity: Severity | null;
  /** It has turned into an infection. */
  infected: boolean;
  chance: number;
}

export interface RestChances {
  /** False when the rest throws no die, so that its outcome is certain. */
  sampled: boolean;
  /** By the id of each open wound, likeliest first. */
  wounds: Record<string, Ending[]>;
  /** The patient ends the rest still dying, or with a death for the GM to rule on. */
  dying: number;
  /** Null for someone who is in no coma. */
  wakes: number | null;
  /** Someone who is on their feet ends the rest out. */
  falls: number;
}

/** Park and Miller's generator. */
function seededDie(): Die {
  const modulus = 2 ** 31 - 1;
  let state = 123_456_789;
  return (faces) => {
    state = (state * 48_271) % modulus;
    return 1 + Math.floor((state / modulus) * faces);
  };
}

function endingsOf(id: string, wound: Wound, results: Patient[]): Ending[] {
  const counts = new Map<string, Omit<Ending, "chance"> & { count: number }>();
  for (const { wounds } of results) {
    const left = wounds[id]?.state === "open" ? wounds[id] : null;
    const severity = left?.severity ?? null;
    const infected = left?.ailment.key === INFECTION && wound.ailment.key !== INFECTION;
    const key = `${severity} ${infected}`;
    counts.set(key, { severity, infected, count: (counts.get(key)?.count ?? 0) + 1 });
  }
  return [...counts.values()]
    .sort((a, b) => b.count - a.count)
    .map(({ count, ...ending }) => ({ ...ending, chance: count / results.length }));
}

export function chancesOfRest(patient: Patient, rest: Passage, moment: Moment): RestChances {
  const draw = seededDie();
  let thrown = 0;
  const die: Die = (faces) => {
    thrown++;
    return draw(faces);
  };
  const circumstances = { ...moment, die, newId: idsFrom("preview") };
  const play = (): Patient => change(patient, circumstances, (draft) => livePassage(draft, rest)).patient;
  const results = [play()];
  while (thrown > 0 && results.length < SAMPLE) results.push(play());
  const share = (holds: (after: Patient) => boolean): number => results.filter(holds).length / results.length;
  return {
    sampled: thrown > 0,
    wounds: Object.fromEntries(openEntries(patient).map(([id, wound]) => [id, endingsOf(id, wound, results)])),
    dying: share(isDying),
    wakes: inComa(patient) ? share((after) => !inComa(after)) : null,
    falls: isOut(patient, moment.rules) ? 0 : share((after) => isOut(after, moment.rules)),
  };
}
