/** Keeps a card short, however many people are on it. */
import type { Status } from "../../rules/ids";
import { eventPhrase } from "../events";
import { statusKey } from "../naming";
import { counted, type Phrase, phrase, signed, type Wording } from "../phrase";
import type { blowView } from "./blow";
import type { Told } from "./news";

/** From this many people on, each gets a line instead of a block. */
const CROWDED = 3;
/** The lines after these are folded away. */
const SHOWN = 5;
const NAMED = 4;

export interface GangFacts {
  target: string;
  attackers: string[];
  bonus: number;
}

/** "Goblin ×8 and Orc". A long list ends with how many it leaves out. */
export function countedNames(names: string[]): Wording[] {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const named = [...counts].slice(0, counts.size > NAMED ? NAMED - 1 : NAMED);
  const others = names.length - named.reduce((total, [, count]) => total + count, 0);
  return [
    ...named.map(([name, count]) => (count > 1 ? phrase("BLESSURES.Crowd.times", { name, number: count }) : name)),
    ...(others > 0 ? [counted("BLESSURES.Crowd.others", others)] : []),
  ];
}

export function gangPhrase({ attackers, bonus }: GangFacts, nameOf: (uuid: string) => string): Phrase {
  const data = { names: countedNames(attackers.map(nameOf)), bonus: signed(bonus) };
  return phrase(bonus > 0 ? "BLESSURES.Crowd.gang" : "BLESSURES.Crowd.by", data);
}

/** One roll gives the same verdict against all who have the same threshold. */
export function mergedVerdicts<Verdict extends { against: string }>(verdicts: Verdict[]) {
  const alike = new Map<string, { verdict: Verdict; names: string[] }>();
  for (const [place, verdict] of verdicts.entries()) {
    const key = verdicts.length < CROWDED ? String(place) : JSON.stringify({ ...verdict, against: "" });
    alike.set(key, { verdict, names: [...(alike.get(key)?.names ?? []), verdict.against].filter(Boolean) });
  }
  return [...alike.values()].map(({ verdict, names }) => ({ ...verdict, names: countedNames(names) }));
}

interface Struck {
  uuid: string;
  name: string;
  body: string;
  blows: ReturnType<typeof blowView>[];
  events: Told[];
}

/** What a line says of its person before it is unfolded. The first that applies. */
const OUTCOMES: [Told["type"], Status][] = [
  ["dead", "dead"],
  ["heartFailing", "dying"],
  ["bleeding", "dying"],
  ["coma", "coma"],
  ["out", "out"],
  ["npcDefeated", "defeated"],
  ["npcWounded", "wounded"],
  ["stunned", "stunned"],
];

export function outcomeOf({ name, body, blows: [blow], events }: Struck) {
  const [, status] = OUTCOMES.find(([type]) => events.some((event) => event.type === type)) ?? [];
  if (status) return { blow, outcome: phrase(statusKey(status)) };
  return { blow, outcome: blow ? undefined : events.map((event) => eventPhrase(event, name, body)).at(-1) };
}

/** Whether a card has no room for a block each. */
export const isCrowded = (people: number, { gangs = [] }: { gangs?: GangFacts[] }): boolean =>
  people >= CROWDED || gangs.length > 1;

/** What the viewer must answer comes first, then what befell the roller. */
export function compactRows<Challenge extends { defences: unknown[] }, Patient extends Struck>(
  challenges: Challenge[],
  patients: Patient[],
  { source }: { source: string },
) {
  const rows = [
    ...challenges.map((challenge) => ({ challenge, rank: challenge.defences.length > 0 ? 0 : 2 })),
    ...patients.map((patient) => ({
      patient,
      ...outcomeOf(patient),
      rank: patient.uuid === source ? 1 : 3,
    })),
  ].sort((a, b) => a.rank - b.rank);
  // A fold that hid a single line would save nothing.
  const folded = rows.length > SHOWN + 1 ? rows.splice(SHOWN) : [];
  return { rows, folded, more: counted("BLESSURES.Crowd.more", folded.length) };
}
