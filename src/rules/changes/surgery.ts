/** The work of a healer who has no magic. Its dice are thrown before it gets here. */
import { heartFails } from "../reading/condition";
import { nursedUntil, whyNoOperation } from "../reading/surgery";
import type { Refusal } from "../state/event";
import type { OrderOf } from "../state/orders";
import { NURSED, openWounds } from "../state/patient";
import type { Wound } from "../state/wound";
import { skipHopelessRolls } from "./coma";
import { type Draft, record, tell } from "./draft";
import { giveEffects } from "./effects";
import { mend, stopDying } from "./mend";
import { bankProgress } from "./progress";

export function finishOperation(draft: Draft, id: string, wound: Wound, order: OrderOf<"operate">): Refusal | void {
  const { by, self, success, margin } = order;
  if (draft.byPlayer && wound.dyingAsked) return "deathDue";
  const refusal = whyNoOperation(wound, self, draft.patient, draft);
  if (refusal && !draft.override) return refusal;

  const { gainPercent, setbackMargin } = draft.rules.surgery;
  skipHopelessRolls(draft, false);
  bankProgress(draft, wound);
  wound.operated = [...new Set([...wound.operated, wound.severity])];
  const isBotched = !success && margin >= setbackMargin;
  tell(draft, success ? "operated" : isBotched ? "operationBotched" : "operationFailed", id);
  if (success && !heartFails(wound)) stopDying(draft, id, wound);
  if (success) wound.progress = Math.min(1, wound.progress + gainPercent / 100);
  if (isBotched) wound.progress = 0;
  if (success && wound.progress === 1) mend(draft, id, wound, "operation", by);
  else record(draft, wound, "operation", by);
}

/** Days need not be consecutive, so those that count are simply added to the care that is left. */
export function nurse(draft: Draft, { days, successes, name, img }: OrderOf<"nurse">): Refusal | void {
  const { patient, now, calendar } = draft;
  if (patient.fate.dead && !draft.override) return "dead";
  if (openWounds(patient).length === 0) return "nothingToTreat";
  const rolledUntil = nursedUntil(patient, now);
  if (draft.byPlayer && rolledUntil > now) return "alreadyNursed";

  for (const wound of openWounds(patient)) wound.nursedUntil = rolledUntil + days * calendar.day;
  if (successes < days) draft.events.push({ type: "nursingFailed", days: days - successes });
  if (successes === 0) return;
  const length = (patient.effects[NURSED]?.endsAt ?? now) - now + successes * calendar.day;
  const effect = { id: NURSED, name, img, amounts: [], extras: [], statuses: [], length };
  const refusal = giveEffects(draft, [{ ...effect, lasts: "time" }]);
  if (refusal) return refusal;
  // In place of the effect's own line, which would not say for how long.
  draft.events.splice(-1, 1, { type: "nursed", days: successes });
}

export function finishBrewing(draft: Draft, { name, success }: OrderOf<"brew">): Refusal | void {
  if (draft.fight && !draft.override) return "longWork";
  draft.events.push({ type: success ? "brewed" : "brewFailed", name });
}
