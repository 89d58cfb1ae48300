import { isTorso, limbOf, regionOf } from "../../rules/anatomy";
import { placeAt } from "../../rules/bodies";
import { awaitsGM, mayLeaveMark } from "../../rules/changes";
import { canHinder, hindranceAt, isTracked, modeOf, woundMalus } from "../../rules/reading";
import { worstFirst } from "../../rules/severity";
import {
  type HistoryLine,
  INFECTION,
  isAilment,
  isHidden,
  type Moment,
  openEntries,
  type Patient,
  type Wound,
} from "../../rules/state";
import { duration, exhaustionName } from "../naming";
import { locationName } from "../parts";
import { counted, type Phrase, phrase, signed, type Wording } from "../phrase";
import { headlineOf } from "./outlook";

/** A wound's name for where its severity is shown beside it: "Left leg", "Marsh fever". */
export function woundTitle({ name, origin, location, severity, ailment }: Wound, body: string): Wording {
  if (name) return name;
  if (origin === "exhaustion") return exhaustionName(severity);
  if (ailment.key === INFECTION) return phrase("BLESSURES.Record.infection");
  if (origin === "disease" || origin === "poison") return phrase(`BLESSURES.Origin.${origin}`);
  return locationName(location, body);
}

function factsOf(wound: Wound, body: string): Phrase[] {
  const dealt = !isAilment(wound) && wound.origin !== "exhaustion";
  const tellsOrigin = dealt ? wound.origin !== "physical" : wound.name !== "";
  return [
    wound.name !== "" && wound.location !== "general" && locationName(wound.location, body),
    dealt && wound.damageType !== "other" && phrase(`BLESSURES.DamageType.${wound.damageType}`),
    tellsOrigin && phrase(`BLESSURES.Origin.${wound.origin}`),
    wound.source !== "" && phrase("BLESSURES.Record.source", { source: wound.source }),
    wound.tended && phrase("BLESSURES.Record.tended"),
    wound.examined && phrase("BLESSURES.Record.examined"),
    wound.remedied && phrase("BLESSURES.Record.remedied"),
  ].filter((fact) => fact !== false);
}

function ago(at: number, { now, calendar }: Moment): Phrase {
  if (now - at < calendar.minute) return phrase("BLESSURES.History.now");
  return phrase("BLESSURES.History.ago", { time: duration(now - at, calendar) });
}

const historyOf = (lines: HistoryLine[], moment: Moment) =>
  lines.map(({ at, event, severity, by }) => ({ when: ago(at, moment), event, severity, by }));

/** What a wound costs, and why it may cost nothing. */
function costOf(wound: Wound, patient: Patient, { rules }: Moment) {
  if (modeOf(patient).hasHitPoints)
    return { figure: signed(-wound.damage), counts: true, why: counted("BLESSURES.Record.damage", wound.damage) };
  if (!isTracked(patient)) return null;
  const malus = woundMalus(wound, rules);
  const region = regionOf(wound, patient, rules);
  const place = placeAt(region, patient, rules);
  if (!canHinder(wound, patient, rules))
    return { figure: signed(0), counts: false, why: phrase("BLESSURES.Record.hinders.tail") };
  const worst = hindranceAt(region, patient, rules);
  const counts = malus < 0 && malus <= (worst?.value ?? 0);
  const spent = rules.malus[wound.severity] < 0 ? "spent" : "none";
  const idle = malus < 0 ? "outweighed" : spent;
  const reach = limbOf(place) ?? (isTorso(place) ? "trunk" : "all");
  const why = counts ? phrase(`BLESSURES.Record.hinders.${reach}`) : phrase(`BLESSURES.Record.malus.${idle}`);
  return { figure: signed(malus), counts, why };
}

function woundView(id: string, wound: Wound, patient: Patient, moment: Moment) {
  return {
    id,
    severity: wound.severity,
    title: woundTitle(wound, patient.body),
    facts: factsOf(wound, patient.body),
    note: wound.note,
    hidden: isHidden(wound),
    history: historyOf(wound.history, moment),
    offersMark: isTracked(patient) && mayLeaveMark(wound) && !patient.marks[id],
  };
}

export function openWoundViews(patient: Patient, moment: Moment) {
  return openEntries(patient)
    .sort(([, a], [, b]) => worstFirst(a, b))
    .map(([id, wound]) => ({
      ...woundView(id, wound, patient, moment),
      cost: costOf(wound, patient, moment),
      ...headlineOf(wound, patient, moment),
      needsRitual: wound.needsRitual,
      awaitsGM: awaitsGM(wound),
    }));
}

/** The latest first, each under the worst severity that it reached. */
export function closedWoundViews(patient: Patient, moment: Moment) {
  const closedAt = (wound: Wound): number => wound.history.at(-1)?.at ?? wound.since;
  return Object.entries(patient.wounds)
    .filter(([, wound]) => wound.state === "healed")
    .sort(([, a], [, b]) => closedAt(b) - closedAt(a))
    .map(([id, wound]) => ({
      ...woundView(id, { ...wound, severity: wound.worst }, patient, moment),
      when: ago(closedAt(wound), moment),
    }));
}
