import { type Affliction, judgeVigour } from "../reading/prognosis";
import { traitsOf } from "../reading/traits";
import { DICE, throwDice } from "../rolls/dice";
import type { Verdict } from "../rolls/verdict";
import { atLeast, stepUp } from "../severity";
import type { NamedAilment } from "../state/blow";
import type { GameEvent, Refusal } from "../state/event";
import type { OrderOf } from "../state/orders";
import { openEntries } from "../state/patient";
import { type Ailment, INFECTION, NO_AILMENT, type Wound } from "../state/wound";
import { type Draft, record, tell } from "./draft";
import { giveEffects } from "./effects";
import { isVetoed, openPlain, worsen } from "./harm";
import { mend } from "./mend";

const shown = ({ total, goal }: Verdict): Partial<GameEvent> => ({ roll: [total, goal] });

function rollVigour({ patient, rules, die }: Draft, ailment: Affliction, purpose: string): Verdict {
  const dice = throwDice(DICE[rules.roll.dice], (faces) => die(faces, purpose));
  return judgeVigour(dice, patient, ailment, rules);
}

function nextWorsening({ worsenHours }: Ailment, { now, calendar }: Draft): number | null {
  return worsenHours > 0 ? now + worsenHours * calendar.hour : null;
}

/** Says so if the patient is immune. A secret ailment must not be told by its kind. */
function shrugsOff({ patient, rules, events }: Draft, { origin, secret }: Ailment): boolean {
  const isImmune = traitsOf(patient, rules).immune.includes(origin);
  if (isImmune) events.push({ type: "immune", origin, ...(secret && { secret: "poison" }) });
  return isImmune;
}

export function contract(draft: Draft, { name, ailment, effects = [] }: NamedAilment): Refusal | void {
  if (shrugsOff(draft, ailment)) return;
  const same = openEntries(draft.patient).find(([, wound]) => ailment.key && wound.ailment.key === ailment.key);
  if (same) return tell(draft, "alreadyAffected", same[0]);
  const { severity, origin, secret } = ailment;
  const worsensAt = nextWorsening(ailment, draft);
  const refusal = openPlain(draft, severity, { name, origin, ailment, secret, worsensAt });
  const [caught] = openEntries(draft.patient).findLast(([, wound]) => wound.ailment === ailment) ?? [];
  return caught ? giveEffects(draft, effects, caught) : refusal;
}

export function poison(draft: Draft, order: OrderOf<"poison">): Refusal | void {
  const blow = draft.events.findLast(({ type }) => ["wounded", "shrugged", "turned", "vetoed"].includes(type));
  if (!blow?.severity || !atLeast(blow.severity, draft.rules.poisonFrom) || shrugsOff(draft, order.ailment)) return;
  const verdict = judgeVigour(order.dice, draft.patient, order.ailment, draft.rules);
  // No wound bears this id, so the line stays the GM's alone.
  const secrecy = order.ailment.secret && { secret: "poison" };
  draft.events.push({
    type: verdict.success ? "resisted" : "succumbed",
    name: order.name,
    origin: order.ailment.origin,
    ...secrecy,
    ...shown(verdict),
  });
  if (!verdict.success) return contract(draft, order);
}

export function rollAgainstWorsening(draft: Draft, id: string, wound: Wound): void {
  const verdict = rollVigour(draft, wound.ailment, `worsening ${id} ${draft.now}`);
  const worse = stepUp(wound.severity, wound.ailment.ceiling, draft.rules);
  wound.worsensAt = nextWorsening(wound.ailment, draft);
  // Of several successful rolls, the report only tells the last.
  const told = draft.events.findLastIndex((event) => event.type === "ailmentHolds" && event.wound === id);
  if (told >= 0) draft.events.splice(told, 1);
  if (verdict.success || !worse) return tell(draft, "ailmentHolds", id, shown(verdict));
  worsen(draft, id, wound, worse, shown(verdict));
  // Once a module has forbidden this worsening, it is not asked again: that could go on for years.
  if (wound.severity !== worse) wound.worsensAt = null;
}

/** Closes an untended wound, or turns it into a disease in the same slot. */
export function closeOrFester(draft: Draft, id: string, wound: Wound): void {
  const { threshold, worsenHours, ceiling } = draft.rules.infection;
  const verdict = rollVigour(draft, { threshold, origin: "disease" }, `infection ${id}`);
  const ailment: Ailment = { ...NO_AILMENT, key: INFECTION, threshold, ceiling, worsenHours, method: true };
  const festering: Partial<Wound> = {
    origin: "disease",
    severity: "light",
    location: "general",
    role: "",
    damageType: "other",
    name: "",
    ailment,
    progress: 0,
    since: draft.now,
    worsensAt: nextWorsening(ailment, draft),
    // The flesh has closed: a limb that was broken can be used again.
    worst: "light",
  };
  if (verdict.success || isVetoed(draft, { ...wound, ...festering }))
    return mend(draft, id, wound, "time", "", shown(verdict));
  tell(draft, "infected", id, shown(verdict));
  Object.assign(wound, festering);
  record(draft, wound, "infected");
}
