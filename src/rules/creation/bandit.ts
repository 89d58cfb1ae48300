/** The yardstick of a new character: an exchange of blows with a common bandit. The chances are exact. */
import { type Attempt, oddsOf, oddsOfWounds, type Plan, planAttempt } from "../fight";
import { DEFENCE_ACTIONS } from "../ids";
import type { Fighter } from "../reading";
import { sum } from "../rolls";
import type { Ruleset } from "../ruleset";
import { BARE_HANDS, type Harm } from "../state";

const SWORD: Harm = { ...BARE_HANDS, damageType: "slashing" };

/** That of the compendium's bandit, before a game eases it. */
const THRESHOLD = 13;

/** Of the attempts that are not refused, the one with the most added to its dice. */
const bestOf = (fighter: Fighter, attempts: Attempt[], rules: Ruleset): Plan | undefined =>
  attempts
    .map((attempt) => planAttempt(fighter, attempt, rules))
    .filter(({ refusal }) => !refusal)
    .sort((a, b) => sum(b.modifiers) - sum(a.modifiers))[0];

/** With the best weapon or spell, and the better defence. `grave` is the chance that one blow deals that much or worse. */
export function oddsAgainstBandit(given: Fighter, rules: Ruleset) {
  const threshold = THRESHOLD + rules.npc.thresholdShift;
  const equipped = given.equipped.filter((item) => item.kind !== "weapon" || item.ammunition?.left !== 0);
  const fighter = { ...given, equipped };
  const weapons = equipped.filter(({ kind }) => kind === "weapon");
  const attacks: Attempt[] = [
    ...[...weapons, undefined].map((item) => ({ action: "attack", item }) as const),
    ...(fighter.spells ?? []).map((item) => ({ action: "cast", item }) as const),
  ];
  const attack = bestOf(fighter, attacks, rules);
  const answers = { threshold, threat: SWORD };
  const defence = bestOf(
    fighter,
    DEFENCE_ACTIONS.map((action) => ({ action, answers })),
    rules,
  );
  const blow = defence && oddsOfWounds(sum(defence.modifiers), threshold, defence.risk, rules);
  return {
    threshold,
    attack,
    defence,
    hits: attack ? oddsOf(sum(attack.modifiers), threshold, rules, attack.risk.clash).success : 0,
    defends: blow?.success ?? 0,
    grave: blow ? blow.grave + blow.veryGrave + blow.critical : 1,
  };
}
