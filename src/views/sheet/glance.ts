/** Someone at a glance: a small figure, the track as a row of notches, and the worst trouble in a few words. */
import type { Condition, Severity } from "../../rules/ids";
import { isOut, isTracked, woundsByUrgency } from "../../rules/reading";
import type { Ruleset } from "../../rules/ruleset";
import { atLeast } from "../../rules/severity";
import { hasCondition, type Moment, type Patient, type Wound } from "../../rules/state";
import { bodyView } from "../body/body";
import { statusKey, woundName } from "../naming";
import { type Phrase, phrase, termPhrase } from "../phrase";
import { alertsOf, statusViews } from "./condition";
import { npcView } from "./npc";
import { trackView } from "./track";

interface Trouble {
  text: Phrase;
  tone?: string;
  severity?: Severity | null;
  /** Its text may change with the clock. */
  counts?: boolean;
}

const UNHURT: Trouble = { text: phrase("BLESSURES.Sheet.unhurt"), tone: "good" };
/** The worst first. */
const HANDICAPS: Condition[] = ["asleep", "held", "prone", "surprised", "frightened"];
/** Where rows have no limit, so many wounds get a notch. */
const MOST_NOTCHES = 6;

function worstTrouble(patient: Patient, moment: Moment, [worst]: Wound[]): Trouble {
  const [alert] = alertsOf(patient, moment);
  if (alert) return { ...alert, counts: true };
  if (isOut(patient, moment.rules)) return { text: phrase(statusKey("defeated")), tone: "danger" };
  const handicap = moment.rules.additions.manoeuvres && HANDICAPS.find((id) => hasCondition(patient, id));
  if (handicap && !(worst && atLeast(worst.severity, "grave")))
    return { text: phrase(statusKey(handicap)), tone: "warning" };
  return worst ? { text: woundName(worst, patient.body), severity: worst.severity } : UNHURT;
}

function gaugeView(patient: Patient, rules: Ruleset, wounds: Wound[]) {
  const track = trackView(patient, rules);
  if (track.length === 0)
    return (
      wounds.length > 0 && {
        rows: [wounds.slice(0, MOST_NOTCHES).map(({ severity }) => severity)],
        label: wounds.map((wound) => woundName(wound, patient.body)),
      }
    );
  return {
    rows: track.map(({ held, free }) => [...held.map(({ severity }) => severity), ...free.map(() => "")]),
    label: track.map(({ row, count }) => termPhrase(phrase(`BLESSURES.Track.row.${row}`), count)),
  };
}

export function glanceView(patient: Patient, moment: Moment, seesHitPoints: boolean) {
  const { rules } = moment;
  const wounds = woundsByUrgency(patient).map(([, wound]) => wound);
  const { hitPoints } = npcView(patient, rules, seesHitPoints);
  return {
    body: bodyView(patient, rules),
    gauge: isTracked(patient) && gaugeView(patient, rules, wounds),
    hitPoints: hitPoints && {
      share: hitPoints.share,
      label: phrase("BLESSURES.NpcSheet.hitPoints", { left: hitPoints.left, max: patient.hitPoints }),
    },
    trouble: worstTrouble(patient, moment, wounds),
    wounds: wounds.map((wound) => woundName(wound, patient.body)),
  };
}

/** For someone whose wounds the viewer may not read: no more than the first icon on their token. */
export function distantView(patient: Patient, rules: Ruleset): { trouble: Trouble } {
  const icons = statusViews(patient, rules);
  const icon = icons.find(({ label }) => label === statusKey("out")) ?? icons[0];
  return { trouble: icon ? { text: phrase(icon.label), severity: icon.severity, tone: "plain" } : UNHURT };
}
