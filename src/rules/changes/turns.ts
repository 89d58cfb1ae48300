import { exhaustionOf } from "../reading/condition";
import { FATIGUE, tires } from "../reading/spell-cost";
import { isFelled } from "../reading/track";
import { afterTurns, type FightPosition } from "../state/moment";
import { NOT_CASTING, openEntries, sufferedWounds, type Body } from "../state/patient";
import type { Wound } from "../state/wound";
import { tell, type Draft } from "./draft";
import { exhaust } from "./harm";
import { close, rouse } from "./mend";

const hasTimers = (wound: Wound): boolean => (wound.fadesAt ?? wound.hindersUntil ?? wound.stunsUntil) !== null;

/** Ends the timers of a wound that have been reached: a minor wound at the start of a turn, the others at its end. */
export function expireTimers(draft: Draft, id: string, wound: Wound, started: number, ended: number): void {
  if (wound.stunsUntil !== null && wound.stunsUntil <= ended) wound.stunsUntil = null;
  if (wound.hindersUntil !== null && wound.hindersUntil <= ended) {
    wound.hindersUntil = null;
    tell(draft, "malusEnded", id);
  }
  if (wound.fadesAt === null || wound.fadesAt > started) return;
  wound.lingers = draft.fight !== null && isFelled(draft.patient, draft.rules);
  close(draft, id, wound, "faded");
  if (wound.lingers) {
    wound.fight = draft.fight?.id ?? "";
    tell(draft, "staysOut", id);
  }
}

/** Timers that began just before the fight, in an ambush say, are counted in its turns from now on. */
function adoptTimers(draft: Draft, fight: FightPosition, wound: Wound): void {
  const { lightMalusTurns, stunTurns } = draft.rules.track;
  if (wound.fadesAt !== null) wound.fadesAt = fight.started;
  if (wound.hindersUntil !== null) wound.hindersUntil = fight.started + (lightMalusTurns ?? 1) - 1;
  if (wound.stunsUntil !== null) wound.stunsUntil = fight.started + stunTurns - 1;
  wound.fight = fight.id;
}

/** Brings timers up to the patient's place in the fight. Running it again, or at an earlier place, does nothing. */
export function reachTurn(draft: Draft): void {
  const { fight, patient } = draft;
  if (!fight) return;
  for (const [id, wound] of openEntries(patient)) {
    if (!hasTimers(wound)) continue;
    if (wound.fight !== fight.id) adoptTimers(draft, fight, wound);
    expireTimers(draft, id, wound, fight.started, fight.ended);
  }
  const { casting } = patient;
  if (casting.streakEnds === null) return;
  if (casting.fight !== fight.id) Object.assign(casting, { fight: fight.id, streakEnds: afterTurns(0, draft) });
  if (casting.streakEnds <= fight.ended) Object.assign(casting, { streak: 0, streakEnds: null });
}

/** Ends all that is counted in turns. */
export function takeBreather(draft: Draft): void {
  for (const [id, wound] of openEntries(draft.patient)) expireTimers(draft, id, wound, Infinity, Infinity);
  rouse(draft);
  // Spells cast in a fight that goes on still count at its end.
  const { casting } = draft.patient;
  draft.patient.casting =
    draft.fight?.id === casting.fight ? { ...casting, streak: 0, streakEnds: null } : { ...NOT_CASTING };
}

/** Whether something still counts the turns of a fight that the patient is no longer in. */
export function isStranded(body: Body, fight: FightPosition | null): boolean {
  const isOver = (id: string): boolean => id !== "" && id !== fight?.id;
  return (
    isOver(body.casting.fight) ||
    sufferedWounds(body).some((wound) => isOver(wound.fight) && (wound.lingers || hasTimers(wound)))
  );
}

export function leaveFight(draft: Draft): void {
  const { patient, rules } = draft;
  const spent = tires(patient, draft) && patient.casting.count >= rules.exhaustion.spellsPerFight;
  takeBreather(draft);
  if (spent && !exhaustionOf(patient) && !patient.fate.dead) exhaust(draft, FATIGUE);
}
