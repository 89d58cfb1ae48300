import { mostUrgentWound, ownMoment } from "../../rules";
import type { Person } from "../documents/person";
import type { ActionMessage } from "../documents/message";
import { Problem } from "../problems";
import { momentOf } from "../world";
import { heal, healerOf } from "./heal";
import { roll } from "./roll";
import type { RollRequest } from "./roll-plan";

/** Casts a spell. Healing needs no roll, and goes to the first target or else to the caster. */
export function cast(
  caster: Person,
  spell: Item.Implementation | undefined,
  options: Partial<RollRequest>,
  woundId?: string,
): Promise<ActionMessage> {
  if (!spell?.isOfType("spell")) throw new Problem("BLESSURES.Problem.notASpell");
  if (!spell.system.heals) return roll(caster, { ...options, action: "cast", item: spell });
  const patient = options.targets?.[0] ?? caster;
  const moment = ownMoment(momentOf(patient), patient.system.patient);
  const wound = woundId ?? mostUrgentWound(patient.system.patient, healerOf(caster, patient), moment);
  return heal(patient, wound, { healer: caster, spell, override: options.override });
}
