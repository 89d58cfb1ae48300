/** Regeneration counts turns, once each, however late they are noticed. A turn with nothing to heal writes nothing. */
import { isOut } from "../reading/condition";
import { modeOf } from "../reading/modes";
import { regenerationOf, regrowing, traitsOf } from "../reading/traits";
import { worstFirst } from "../severity";
import type { FightPosition } from "../state/moment";
import type { Draft } from "./draft";
import { mend } from "./mend";
import { damageIn, giveBack } from "./npc";

/** Stands for a fight in the record of someone who was last seen to regenerate outside one. */
const NO_FIGHT = "none";

/** The turns up to this round no longer count. It is noted with traits off too, since they may be switched on. */
export function noteRegrowth({ patient, fight }: Draft, upTo = fight?.started ?? 0): void {
  if (regenerationOf(patient) === 0) return;
  const counted = patient.regrowth.fight === fight?.id ? patient.regrowth.round : 0;
  patient.regrowth = { fight: fight?.id ?? NO_FIGHT, round: Math.max(counted, upTo) };
}

/** The first round that has yet to count. A trait that the GM adds in the middle of a fight makes up for no turn. */
export function nextRegrowth({ patient: { regrowth } }: Draft, { id, started }: FightPosition): number {
  if (regrowth.fight === id) return regrowth.round + 1;
  return regrowth.fight ? 1 : Math.max(1, started);
}

export const canRegenerate = ({ patient, rules }: Draft): boolean =>
  regrowing(patient, rules).length > 0 && !isOut(patient, rules);

export function regenerate(draft: Draft, round: number): void {
  const { patient, rules, events } = draft;
  const wounds = regrowing(patient, rules);
  const [lightest] = wounds.toSorted(([id, a], [other, b]) => worstFirst(b, a) || (id < other ? -1 : 1));
  if (!lightest || !canRegenerate(draft)) return;
  if (modeOf(patient).hasHitPoints) {
    const points = Math.min(damageIn(wounds), traitsOf(patient, rules).regeneration);
    const told = events.push({ type: "regenerated", points });
    giveBack(draft, wounds, points);
    // Hit points say it all.
    events.splice(told);
  } else {
    events.push({ type: "regenerated" });
    mend(draft, ...lightest, "time");
  }
  noteRegrowth(draft, round);
}
