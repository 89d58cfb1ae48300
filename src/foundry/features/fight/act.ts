/** The one way from "this actor rolls that" to a card. Sheets, dialogs, macros, journals and typed commands all end here. */
import { mostUrgentWound } from "../../../rules/reading";
import { ownMoment } from "../../../rules/state";
import { ownedFrom } from "../../base/guards";
import type { Person } from "../../base/people";
import { Problem } from "../../base/problems";
import { momentOf } from "../../base/world";
import { heal, healerOf } from "../care/heal";
import type { ActionMessage } from "../orders/message";
import { quickRequest, type RollRequest } from "./plan";
import { roll } from "./roll";

export type Answering = (request: RollRequest) => Promise<ActionMessage>;

/** What else than an attack may be waiting for a roll. Each gives the way to answer it, if it waits for this one. */
export const AWAITING_ROLLS: ((actor: Person, request: RollRequest) => Answering | undefined)[] = [];

export function answeringFor(actor: Person, request: RollRequest): Answering | undefined {
  return AWAITING_ROLLS.map((find) => find(actor, request)).find(Boolean);
}

/** A roll that something is waiting for answers it. Any other stands alone. */
export async function act(actor: Person, wanted: RollRequest): Promise<ActionMessage> {
  const request = quickRequest(ownedFrom(actor), wanted);
  return answeringFor(actor, request)?.(request) ?? roll(actor, request);
}

/** Casts a spell. Healing needs no roll, and goes to the first target or else to the caster. */
export function cast(
  caster: Person,
  spell: Item.Implementation | undefined,
  options: Partial<RollRequest>,
  woundId?: string,
): Promise<ActionMessage> {
  if (!spell?.isOfType("spell")) throw new Problem("BLESSURES.Problem.notASpell");
  if (!spell.system.heals) return act(caster, { ...options, action: "cast", item: spell });
  const patient = options.targets?.[0] ?? caster;
  const moment = ownMoment(momentOf(patient), patient.system.patient);
  const wound = woundId ?? mostUrgentWound(patient.system.patient, healerOf(caster, patient), moment);
  return heal(patient, wound, { healer: caster, spell, override: options.override });
}
