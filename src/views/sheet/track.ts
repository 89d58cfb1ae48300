import { isFull, ROWS, slotsHeld, type Patient, type Row, type Ruleset } from "../../rules";
import { woundName } from "../naming";
import { phrase } from "../phrase";
import { woundTitle } from "./wound";

function rowView(row: Row, patient: Patient, rules: Ruleset) {
  const limit = rules.track.slots[row];
  const held = slotsHeld(row, patient, rules).map(([id, wound]) => ({
    id,
    severity: wound.severity,
    title: woundTitle(wound, patient.body),
    lingers: wound.state !== "open",
    name: wound.state === "open" ? woundName(wound, patient.body) : phrase("BLESSURES.Track.lingers"),
  }));
  const free = Math.max(0, limit === null ? 1 - held.length : limit - held.length);
  return {
    row,
    held,
    free: Array.from({ length: free }, (_, index) => ({ fells: limit !== null && index === free - 1 })),
    full: isFull(row, patient, rules),
    count: phrase(limit === null ? "BLESSURES.Track.unlimited" : "BLESSURES.Track.count", {
      held: held.length,
      limit: limit ?? 0,
    }),
  };
}

export const trackView = (patient: Patient, rules: Ruleset) => ROWS.map((row) => rowView(row, patient, rules));
