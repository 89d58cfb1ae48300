import { FATES, type MarkKind } from "../../rules/ids";
import { troubleId } from "../../rules/reading";
import { type GameEvent, isNotable } from "../../rules/state";
import { eventPhrase } from "../events";
import { type Gender, inForm, type Phrase, phrase } from "../phrase";

export type Told = Omit<GameEvent, "roll"> & { roll?: number[] };

/** What the viewer may still do about an event. The card is history; these come from the actor as it is now. */
export interface Offers {
  /** The GM has yet to say what becomes of this patient. */
  fate: boolean;
  mark: (markId: string) => boolean;
  /** What the scar that a wound has left could be instead. */
  worse: (markId: string) => MarkKind[];
}

export interface NewsLine {
  /** The uuid of the patient. */
  actor: string;
  gender?: Gender;
  text: Phrase;
  tone: "danger" | "good" | "plain";
  roll?: Phrase;
  fates?: readonly string[];
  markFor?: string;
  worse?: { wound: string; kind: MarkKind }[];
  /** The id that the lasting trouble of a coma would take. */
  troubleFor?: string;
}

const BAD: GameEvent["type"][] = [
  "wounded",
  "worsened",
  "infected",
  "out",
  "stunned",
  "useless",
  "severed",
  "bleeding",
  "heartFailing",
  "deathDue",
  "dead",
  "coma",
  "succumbed",
  "npcDefeated",
  "hitPointsLost",
  "refused",
  "operationFailed",
  "operationBotched",
  "aidFailed",
  "nursingFailed",
  "brewFailed",
  "disarmed",
];
const GOOD: GameEvent["type"][] = [
  "hitPointsGained",
  "improved",
  "healed",
  "back",
  "stabilised",
  "woke",
  "recovered",
  "resisted",
  "tended",
  "remedied",
  "fitted",
  "ritual",
  "awarded",
  "raised",
  "operated",
  "nursed",
  "brewed",
];

/** Whether a line may carry buttons, which come and go with the patient's state. */
export const mayOffer = ({ type }: Told): boolean => ["deathDue", "markOffered", "marked", "woke"].includes(type);

export const NO_OFFERS: Offers = { fate: false, mark: () => false, worse: () => [] };

/** Several steps of healing in a row are one piece of news, from where the first began to where the last ended. */
function joinSteps(events: Told[]): Told[] {
  const joined: Told[] = [];
  for (const event of events) {
    const last = joined.findLast(({ wound }) => wound === event.wound);
    const goesOn = last?.type === "improved" && (event.type === "improved" || event.type === "healed");
    if (goesOn) joined.splice(joined.indexOf(last), 1);
    joined.push(goesOn ? { ...event, from: last.from } : event);
  }
  return joined;
}

function rollPhrase(type: Told["type"], total: number, goal: number): Phrase {
  if (type === "woke" || type === "comaHolds") return phrase("BLESSURES.Card.comaRoll", { total, goal });
  // The outcome tells which way the dice were read, whatever the rules have become since.
  const under = BAD.includes(type) ? total > goal : total < goal;
  return phrase(under ? "BLESSURES.Card.vigourRollUnder" : "BLESSURES.Card.vigourRoll", { total, goal });
}

export function newsLines(
  events: Told[],
  patient: { uuid: string; name: string; gender?: Gender; body?: string },
  offers: Offers,
): NewsLine[] {
  // One question to the GM is enough, however many wounds have run out of time.
  const question = events.findLast(({ type }) => type === "deathDue");
  // Waking says it all: a convalescent is not back in action.
  const woke = events.some(({ type }) => type === "woke");
  return joinSteps(events)
    .filter(({ type }) => isNotable({ type }) && !(woke && type === "back"))
    .map((event) => {
      const { type, wound = "", roll: [total, goal] = [] } = event;
      return {
        actor: patient.uuid,
        gender: patient.gender,
        text: inForm(patient.gender, eventPhrase(event, patient.name, patient.body)),
        tone: BAD.includes(type) ? "danger" : GOOD.includes(type) ? "good" : "plain",
        roll: total === undefined || goal === undefined ? undefined : rollPhrase(type, total, goal),
        fates: event === question && offers.fate ? FATES.filter((fate) => fate !== "conscious") : undefined,
        markFor: type === "markOffered" && offers.mark(wound) ? wound : undefined,
        worse: type === "marked" ? offers.worse(wound).map((kind) => ({ wound, kind })) : [],
        troubleFor: type === "woke" && offers.mark(troubleId(wound)) ? troubleId(wound) : undefined,
      };
    });
}
