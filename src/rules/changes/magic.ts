import { FATIGUE, hasManaBurn, MANA_BURN, nextSpellCost, tires } from "../reading/condition";
import { treatmentOf } from "../reading/triage";
import type { Refusal } from "../state/event";
import { afterTurns } from "../state/moment";
import type { OrderOf } from "../state/orders";
import { isHidden, type Wound } from "../state/wound";
import { type Draft, record } from "./draft";
import { exhaust } from "./harm";
import { mend, rouse, stopDying } from "./mend";

/** Counts a spell, and lands its cost. */
export function paySpell(draft: Draft): Refusal | void {
  const { patient, fight } = draft;
  if (!tires(patient, draft)) return;
  // The spell was allowed when it was rolled, but earlier ones may have been applied since.
  if (hasManaBurn(patient) && !draft.override) return "manaBurn";
  const cost = nextSpellCost(patient, draft);
  const { streak, count } = patient.casting;
  patient.casting = {
    streak: streak + 1,
    count: fight ? count + 1 : 0,
    fight: fight?.id ?? "",
    streakEnds: afterTurns(1, draft),
  };
  if (cost === "fatigue" || cost === "manaBurn") return exhaust(draft, cost === "fatigue" ? FATIGUE : MANA_BURN);
}

export function healByMagic(draft: Draft, id: string, wound: Wound, { healer }: OrderOf<"heal">): Refusal | void {
  if (draft.byPlayer && wound.dyingAsked) return "deathDue";
  const treatment = treatmentOf(wound, healer, draft.patient, draft);
  if (treatment.effect === "none" && !draft.override) {
    const { refusal } = treatment;
    // A refusal can end up on a card, even one of the GM's.
    const tellsOrigin = refusal === "needsRitual" || refusal === "unknownAilment";
    return tellsOrigin && isHidden(wound) ? "undiagnosed" : refusal;
  }
  stopDying(draft, id, wound);
  rouse(draft);
  if (treatment.effect === "stabilise") return record(draft, wound, "magic", healer.name);

  const { now, rules, calendar } = draft;
  const lock = { healer: healer.uuid, until: now + rules.healing.lockHours * calendar.hour };
  wound.locks = [...wound.locks.filter(({ until }) => until > now), lock];
  mend(draft, id, wound, "magic", healer.name);
}
