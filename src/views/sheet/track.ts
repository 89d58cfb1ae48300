import { type Row, ROWS } from "../../rules/ids";
import { isFull, slotsHeld } from "../../rules/reading";
import type { Ruleset } from "../../rules/ruleset";
import type { Patient, Wound } from "../../rules/state";
import { woundName } from "../naming";
import { degreeName, phrase, type Wording } from "../phrase";
import { woundTitle } from "./wound";

/** A wound that shares the row of another severity says its own. */
function slotTitle(row: Row, wound: Wound, body: string): Wording {
  const title = woundTitle(wound, body);
  if (wound.severity === row) return title;
  return phrase("BLESSURES.Track.other", { title, degree: degreeName(wound.severity) });
}

function rowView(row: Row, limit: number, patient: Patient, rules: Ruleset) {
  const held = slotsHeld(row, patient, rules).map(([id, wound]) => ({
    id,
    severity: wound.severity,
    title: slotTitle(row, wound, patient.body),
    lingers: wound.state !== "open",
    name: wound.state === "open" ? woundName(wound, patient.body) : phrase("BLESSURES.Track.lingers"),
  }));
  const free = Math.max(0, limit - held.length);
  return {
    row,
    held,
    free: Array.from({ length: free }, (_, index) => ({ fells: index === free - 1 })),
    full: isFull(row, patient, rules),
    count: phrase("BLESSURES.Track.count", { held: held.length, limit }),
  };
}

/** A row with no limit puts nobody out, so it is not drawn: it would only repeat the list of wounds. */
export const trackView = (patient: Patient, rules: Ruleset) =>
  ROWS.flatMap((row) => {
    const limit = rules.track.slots[row];
    return limit === null ? [] : [rowView(row, limit, patient, rules)];
  });
