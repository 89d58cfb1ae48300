import { gangsOf, type Pairing, planPairing, resolveGang, spread, whyCannotAttack } from "../../../rules/fight";
import { LIMITS } from "../../../rules/limits";
import type { Fighter } from "../../../rules/reading";
import { type Overridable, patientFrom, requireGM, requireOn } from "../../base/guards";
import { type Person, persons } from "../../base/people";
import { Problem, Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { die } from "../../base/world";
import { fighterOf } from "../../data/documents/fighter";
import type { ActionMessage } from "../orders/message";
import { postCard } from "../orders/post";
import { groundOf } from "./ground";
import { nameIn } from "./roll";

export interface Assault {
  attacker: Person;
  target: Person;
}

export const pairingOf = ({ attacker, target }: Assault): Pairing => ({
  attacker: fighterOf(attacker),
  target: fighterOf(target),
  ground: groundOf(attacker, [target]),
});

export const canReach = (assault: Assault): boolean => planPairing(pairingOf(assault), activeRules()).refusal === null;

/** Each attack goes in turn to one of those whom its maker can reach. */
export function dealOut(npcs: Person[], targets: Person[], reaches = canReach): Assault[] {
  const assaultOf = (attacker: Fighter, target: Fighter) => ({
    attacker: patientFrom(attacker.uuid),
    target: patientFrom(target.uuid),
  });
  return spread(npcs.map(fighterOf), targets.map(fighterOf), activeRules(), (...two) => reaches(assaultOf(...two))).map(
    ({ attacker, target }) => assaultOf(attacker, target),
  );
}

/** Posts one card, on which each character is asked for one defence. */
export async function attackTogether(assaults: Assault[], options: Overridable = {}): Promise<ActionMessage> {
  const attackers = persons(assaults.map(({ attacker }) => attacker));
  checkSides(attackers, persons(assaults.map(({ target }) => target)));
  const able = ableAmong(attackers, options);
  const rules = activeRules();
  const made = assaults.filter(({ attacker }) => able.includes(attacker));
  const pairings = made.map(pairingOf);
  const plans = pairings.map((pairing) => planPairing(pairing, rules));
  for (const [place, { attacker, target }] of options.override ? [] : made.entries()) {
    const refusal = plans[place]?.refusal;
    if (refusal) throw new Refused(refusal, nameIn(refusal, attacker, { action: "attack", targets: [target] }));
  }
  const gangs = gangsOf(pairings, rules).map((gang) => ({ ...gang, ...resolveGang(gang, rules, die) }));
  return postCard(patientFrom(able[0]), {
    action: "attack",
    gangs: gangs.map(({ target, attackers, bonus, threat }) => ({
      target: target.uuid,
      attackers: attackers.map(({ uuid }) => uuid),
      bonus,
      threat,
    })),
    shifts: gangs.flatMap(({ plan }) => plan.shifts),
    challenges: gangs.flatMap(({ challenges }) => challenges),
    verdicts: gangs.flatMap(({ verdicts }) => verdicts),
    orders: gangs.flatMap(({ orders }) => orders),
    spends: gangs.flatMap(({ spends }) => spends),
  });
}

/** Whoever can reach nobody is left out. If nobody can, the refusal says so. */
export async function attackSpread(npcs: Person[], targets: Person[], options: Overridable): Promise<ActionMessage> {
  checkSides(npcs, targets);
  const able = ableAmong(npcs, options);
  const inReach = options.override ? [] : dealOut(able, targets);
  return attackTogether(inReach.length > 0 ? inReach : dealOut(able, targets, () => true), options);
}

function checkSides(attackers: Person[], targets: Person[]): void {
  requireGM();
  requireOn("crowds");
  if (attackers.length === 0 || targets.length === 0) throw new Problem("BLESSURES.Crowd.nobody");
  if (attackers.length > LIMITS.attackers) throw new Problem("BLESSURES.Crowd.tooMany", { max: LIMITS.attackers });
  if (targets.length > LIMITS.targets) throw new Problem("BLESSURES.Problem.tooManyTargets", { max: LIMITS.targets });
  const stray =
    attackers.map(patientFrom).find(({ type }) => type !== "npc") ??
    targets.map(patientFrom).find(({ type }) => type !== "character");
  if (stray) throw new Problem("BLESSURES.Crowd.wrongSide", { name: stray.displayName });
}

/** A crowd goes on without those who cannot attack, and is only refused if none can. */
function ableAmong(attackers: Person[], { override }: Overridable): Person[] {
  const refusalOf = (npc: Person) => (override ? null : whyCannotAttack(fighterOf(npc), activeRules()));
  const able = attackers.filter((npc) => !refusalOf(npc));
  const [first] = attackers;
  const refusal = able.length === 0 && first && refusalOf(first);
  if (refusal) throw new Refused(refusal, first.displayName);
  return able;
}
