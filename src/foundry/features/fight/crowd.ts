import { gangsOf, type Pairing, planBlow, resolveGang, spread, whyCannotAttack } from "../../../rules/fight";
import { LIMITS } from "../../../rules/limits";
import { type Overridable, patientFrom, requireGM } from "../../base/guards";
import { type Person, persons } from "../../base/people";
import { Problem, Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { die } from "../../base/world";
import { fighterOf } from "../../data/actors/fighter";
import type { ActionMessage } from "../orders/message";
import { postCard } from "../orders/post";

export interface Assault {
  attacker: Person;
  target: Person;
}

export const pairingOf = ({ attacker, target }: Assault): Pairing => ({
  attacker: fighterOf(attacker),
  target: fighterOf(target),
});

function checkSides(attackers: Person[], targets: Person[]): void {
  requireGM();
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

/** Posts one card, on which each character is asked for one defence. */
export async function attackTogether(assaults: Assault[], options: Overridable = {}): Promise<ActionMessage> {
  const attackers = persons(assaults.map(({ attacker }) => attacker));
  checkSides(attackers, persons(assaults.map(({ target }) => target)));
  const able = ableAmong(attackers, options);
  const rules = activeRules();
  const pairings = assaults.filter(({ attacker }) => able.includes(attacker)).map(pairingOf);
  const gangs = gangsOf(pairings, rules).map((gang) => ({ ...gang, ...resolveGang(gang, rules, die) }));
  return postCard(patientFrom(able[0]), {
    action: "attack",
    gangs: gangs.map(({ target, attackers, bonus, threat }) => ({
      target: target.uuid,
      attackers: attackers.map(({ uuid }) => uuid),
      bonus,
      threat,
    })),
    challenges: gangs.flatMap(({ challenges }) => challenges),
    verdicts: gangs.flatMap(({ verdicts }) => verdicts),
    orders: gangs.flatMap(({ orders }) => orders),
    spends: pairings.flatMap(({ attacker }) => planBlow(attacker, [], rules).spends || []),
  });
}

/** The attackers are dealt out among the targets in turn. */
export async function attackSpread(npcs: Person[], targets: Person[], options: Overridable): Promise<ActionMessage> {
  checkSides(npcs, targets);
  const pairings = spread(ableAmong(npcs, options).map(fighterOf), targets.map(fighterOf), activeRules());
  return attackTogether(
    pairings.map(({ attacker, target }) => ({
      attacker: patientFrom(attacker.uuid),
      target: patientFrom(target.uuid),
    })),
    options,
  );
}
