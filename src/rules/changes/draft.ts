import { locationOn } from "../bodies";
import type { Origin } from "../ids";
import { LIMITS } from "../limits";
import { inComa, isOut } from "../reading/condition";
import { isBeaten, isTracked, npcState } from "../reading/modes";
import type { GameEvent, Refusal } from "../state/event";
import type { Moment } from "../state/moment";
import { ownMoment, type Patient, sufferedWounds } from "../state/patient";
import { aboutWound, type HistoryLine, type Wound } from "../state/wound";

/** All that a rule needs from outside in order to change a patient. */
export interface Circumstances extends Moment {
  /** `purpose` names the roll, so that it can show the same face if its step is played again. */
  die: (faces: number, purpose: string) => number;
  newId: (origin: Origin) => string;
  /** The GM overrides refusals. */
  override?: boolean;
  /** A player asks for this, and some things are only the GM’s to do. */
  byPlayer?: boolean;
  /** No card will tell of this, so what a wound comes to need not be worked out. */
  untold?: boolean;
  /** Asked before any wound opens or worsens. */
  allows?: (wound: Readonly<Wound>) => boolean;
}

/** A private copy of a patient, which rules edit in place, and the record of what they did. */
export interface Draft extends Circumstances {
  patient: Patient;
  events: GameEvent[];
  /** The same as its own `now` and `fight`, unless the patient is away. */
  world: Pick<Moment, "now" | "fight">;
}

export interface Outcome {
  patient: Patient;
  events: GameEvent[];
  /** When set, `patient` is the one that was given, untouched. */
  refusal: Refusal | null;
}

function copyEach<Value>(records: Record<string, Value>): Record<string, Value> {
  const copies = { ...records };
  for (const id in records) {
    const record = records[id];
    if (record) copies[id] = { ...record };
  }
  return copies;
}

/** Rules replace the arrays and the ailment of a record and never edit them, so those can be shared. */
export function copyOf(patient: Patient): Patient {
  const { wounds, marks, effects, regimen, casting, fate } = patient;
  return {
    ...patient,
    wounds: copyEach(wounds),
    marks: copyEach(marks),
    effects: copyEach(effects),
    growth: copyEach(patient.growth),
    regimen: { ...regimen },
    absence: { ...patient.absence },
    casting: { ...casting },
    regrowth: { ...patient.regrowth },
    fate: { ...fate },
  };
}

/** How the patient is doing, named by the event that tells of getting there. */
function conditionOf(patient: Patient, { rules }: Moment): "dead" | "out" | "npcDefeated" | "npcWounded" | "back" {
  if (patient.fate.dead) return "dead";
  if (isTracked(patient)) return isOut(patient, rules) ? "out" : "back";
  if (isOut(patient, rules)) return "npcDefeated";
  return npcState(patient, rules) === "wounded" ? "npcWounded" : "back";
}

/** Runs rules on a copy of the patient. This is the only way in, which keeps every rule pure from the outside. */
export function change(
  patient: Patient,
  circumstances: Circumstances,
  rule: (draft: Draft) => Refusal | void,
): Outcome {
  const world = { now: circumstances.now, fight: circumstances.fight };
  const draft: Draft = { ...ownMoment(circumstances, patient), patient: copyOf(patient), events: [], world };
  const refusal = rule(draft);
  if (refusal) return { patient, events: [{ type: "refused", refusal }], refusal };
  // With no news, a fall stays on record: rules that have no slots may be switched back for rules that do.
  if (draft.events.length > 0) standUp(draft);
  const [before, after] = [conditionOf(patient, draft), conditionOf(draft.patient, draft)];
  // A coma has its own event, and an NPC who was only wounded was never out.
  const needless = after === "out" ? inComa(draft.patient) : after === "back" && before === "npcWounded";
  if (after !== before && !needless) draft.events.push({ type: after });
  return { patient: draft.patient, events: draft.events, refusal: null };
}

/** Once no row is full, no wound counts as having felled the patient, or healing that fills a row would fell them again. */
export function standUp({ patient, rules }: Draft): void {
  if (isBeaten(patient, rules)) return;
  for (const wound of sufferedWounds(patient)) wound.felled = wound.lingers = false;
}

export function tell(draft: Draft, type: GameEvent["type"], id: string, details: Partial<GameEvent> = {}): void {
  const wound = draft.patient.wounds[id];
  if (!wound) return void draft.events.push({ type, ...details });
  // A new wound is told where its card puts it, which a correction may have chosen under a later body plan.
  const isNew = type === "wounded" || draft.events.some((event) => event.type === "wounded" && event.wound === id);
  const location = isNew ? wound.location : locationOn(wound, draft.patient, draft.rules);
  draft.events.push({ type, wound: id, ...aboutWound(id, wound, location), ...details });
}

/** Adds to a wound's history. The first line, which says how it began, is always kept. */
export function record({ now }: Draft, wound: Wound, event: HistoryLine["event"], by = ""): void {
  const line: HistoryLine = { at: now, event, severity: wound.state === "open" ? wound.severity : null, by };
  wound.history = [...wound.history.toSpliced(1, Math.max(0, wound.history.length + 1 - LIMITS.history)), line];
}

export function openWound({ patient }: Draft, id: string): Wound | undefined {
  const wound = Object.hasOwn(patient.wounds, id) ? patient.wounds[id] : undefined;
  return wound?.state === "open" ? wound : undefined;
}
