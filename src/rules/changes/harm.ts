import { hasLocation, limbOf } from "../anatomy";
import { type Place, placeAt } from "../bodies";
import type { Severity } from "../ids";
import { LIMITS } from "../limits";
import { exhaustionOf } from "../reading/condition";
import { tollOf } from "../reading/gauge";
import { feelsWounds, isTracked, modeOf } from "../reading/modes";
import { type Losses, lossesOf } from "../reading/movement";
import { atLeast, marginOf, severityOf } from "../severity";
import { type Blow, isTurned, marginLeft } from "../state/blow";
import type { GameEvent, Refusal } from "../state/event";
import { openWounds } from "../state/patient";
import { blankWound, canBeSecret, type Wound } from "../state/wound";
import { suffer } from "./consequences";
import { type Draft, record, tell } from "./draft";
import { endCondition } from "./effects";
import { bankIfUntracked } from "./progress";

/** A blow that was corrected to another severity keeps its margin, which counts again if it is corrected back. */
export function damageOf(severity: Severity, margin: number | null, { rules }: Draft): number {
  const fits = margin !== null && severityOf(margin, rules) === severity;
  return Math.max(rules.npc.minimumDamage, fits ? margin : marginOf(severity, rules));
}

export function isVetoed(draft: Draft, wound: Wound): boolean {
  if (draft.allows?.(wound) ?? true) return false;
  draft.events.push({ type: "vetoed" });
  return true;
}

/** Notes on the event that told of a wound what that wound came to, once all its consequences are in. */
function noteToll({ events, patient, rules, untold }: Draft, place: number, wound: Wound, before: Losses | null): void {
  const event = events[place];
  if (event && !untold && (isTracked(patient) || (before && feelsWounds(patient, rules))))
    event.toll = tollOf(wound, patient, rules, before);
}

/** Opens a wound. Every way of getting hurt ends here. */
function openNew(draft: Draft, wound: Wound, severed = false): Refusal | void {
  if (openWounds(draft.patient).length >= LIMITS.openWounds) return "tooManyWounds";
  if (!modeOf(draft.patient).keepsMinorWounds && wound.severity === "minor")
    return void draft.events.push({ type: "shrugged" });
  if (isVetoed(draft, wound)) return;
  const id = draft.newId(wound.origin);
  const before = draft.untold ? null : limbOf(wound) && lossesOf(draft.patient, draft.rules);
  const place = draft.events.length;
  draft.patient.wounds[id] = wound;
  record(draft, wound, "inflicted", wound.source);
  tell(draft, "wounded", id);
  suffer(draft, id, wound, severed);
  noteToll(draft, place, wound, before);
  endCondition(draft, "asleep");
}

/** Opens a wound that no blow dealt. */
export function openPlain(draft: Draft, severity: Severity, fields: Partial<Wound> = {}): Refusal | void {
  const damage = damageOf(severity, null, draft);
  return openNew(draft, { ...blankWound(severity, draft.now), damageType: "other", damage, ...fields });
}

export function worsen(
  draft: Draft,
  id: string,
  wound: Wound,
  severity: Severity,
  details: Partial<GameEvent> = {},
): void {
  if (isVetoed(draft, { ...wound, severity })) return;
  bankIfUntracked(draft);
  Object.assign(wound, {
    severity,
    progress: 0,
    since: Math.max(wound.since, draft.now),
    damage: damageOf(severity, null, draft),
  });
  if (atLeast(severity, wound.worst)) wound.worst = severity;
  record(draft, wound, "worsened");
  const place = draft.events.length;
  tell(draft, "worsened", id, details);
  suffer(draft, id, wound);
  noteToll(draft, place, wound, null);
}

/** More exhaustion makes the one exhaustion wound worse. */
export function exhaust(draft: Draft, severity: Severity): Refusal | void {
  const found = exhaustionOf(draft.patient);
  if (!found) return openPlain(draft, severity, { origin: "exhaustion" });
  if (atLeast(found[1].severity, severity)) tell(draft, "alreadyAffected", found[0]);
  else worsen(draft, ...found, severity);
}

/** A blow or a mark that does not say its role takes it from its bearer's plan. */
export const placeOf = ({ location, role }: Place, { patient, rules }: Draft): Required<Place> =>
  role ? { location, role } : placeAt(location, patient, rules);

export function dealBlow(draft: Draft, blow: Blow): Refusal | void {
  const { severity, damageType, origin, name, source } = blow;
  if (isTurned(blow)) return void draft.events.push({ type: "turned" });
  if (origin === "exhaustion") return exhaust(draft, severity);
  const wound: Wound = {
    ...blankWound(severity, draft.now),
    damageType,
    origin,
    name,
    source,
    needsRitual: blow.needsRitual && origin === "cursed",
    secret: Boolean(blow.secret) && canBeSecret(origin),
    damage: damageOf(severity, marginLeft(blow), draft),
  };
  if (hasLocation(origin, draft.rules)) Object.assign(wound, placeOf(blow, draft));
  return openNew(draft, wound, blow.severed);
}
