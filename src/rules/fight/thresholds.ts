/** To players an NPC is only two thresholds: the one that its attack sets, and the one to hit it. These move them. */
import { DEFENCE_ACTIONS } from "../ids";
import { whyUnable } from "../reading/ability";
import { modifiersOf } from "../reading/check";
import { effectModifiers } from "../reading/effects";
import type { Asset, Fighter } from "../reading/fighter";
import { mayBeHindered } from "../reading/hindrance";
import { betterHand, type Effort, itemisedMalus } from "../reading/malus";
import { isBodily, type Modifier, sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import type { Harm } from "../state/blow";
import { conditionNamed, conditionsOf } from "../state/conditions";
import { type Means, meansOf } from "./equipment";

const SITUATIONAL: Modifier["kind"][] = ["aim", "bonus", "targets", "weapon", "longShot", "pressed"];

/** Creatures are written once for both games, and a game whose rolls are harsher eases them all alike. */
const gameShift = ({ npc }: Ruleset): Modifier[] =>
  npc.thresholdShift ? [{ kind: "game", value: npc.thresholdShift }] : [];

/** The terms of an NPC's attack that move the threshold that it sets. Its ratings and its weapon's bonus do not. */
export const imposingTerms = (modifiers: Modifier[], rules: Ruleset): Modifier[] => [
  ...modifiers.filter(
    (term) =>
      (term.kind === "effect" && !term.rating) ||
      SITUATIONAL.includes(term.kind) ||
      (rules.npc.woundsWeaken && isBodily(term)),
  ),
  ...gameShift(rules),
];

export const weaponShift = ({ threshold }: Fighter, { armament }: Means): Modifier[] =>
  threshold !== null && armament?.thresholdShift
    ? [{ kind: "weapon", name: armament.name, value: armament.thresholdShift }]
    : [];

/** With the weapon that it would take, or else with `item`. */
export function attackTerms(npc: Fighter, rules: Ruleset, item?: Asset): Modifier[] {
  const action = item?.kind === "spell" ? "cast" : "attack";
  const means = meansOf(npc, action, item, rules);
  const hand = betterHand({ action, twoHanded: means.twoHanded }, npc.patient, rules);
  const check = { ...means, action, hand, extras: weaponShift(npc, means) } as const;
  return imposingTerms(modifiersOf(check, npc.patient, rules), rules);
}

const isOfCondition = ({ name }: Modifier): boolean => ![undefined, "helped"].includes(conditionNamed(name));

/** Those of its better defence, among the defences that it can still make. */
export function defenceTerms(npc: Fighter, rules: Ruleset, threat?: Harm | null): Modifier[] {
  const { patient } = npc;
  const isWeakened = rules.npc.woundsWeaken && mayBeHindered(patient, rules);
  if (!isWeakened && conditionsOf(patient).length === 0) return gameShift(rules);
  const ways = DEFENCE_ACTIONS.map((action) => {
    const shieldOnly = Boolean(threat?.shot) && rules.reach.shieldsOnly;
    const { twoHanded, shield } = meansOf(npc, action, undefined, rules, { shieldOnly });
    const effort: Effort = {
      action,
      twoHanded,
      shield,
      hand: shield ? "off" : betterHand({ action, twoHanded }, patient, rules),
    };
    const isBarred = action === "parry" && (threat?.area || (shieldOnly && !shield));
    const terms = [
      ...(isWeakened ? itemisedMalus(effort, patient, rules) : []),
      ...effectModifiers(patient, action, null, threat?.shot).filter(isOfCondition),
    ];
    return { terms, isPossible: !isBarred && !whyUnable(effort, patient, rules) };
  }).sort((a, b) => sum(b.terms) - sum(a.terms));
  const best = ways.find(({ isPossible }) => isPossible) ?? ways.at(-1);
  return [...(best?.terms ?? []), ...gameShift(rules)];
}

export function thresholdsOf(npc: Fighter, rules: Ruleset, item?: Asset): { attack: number; defence: number } {
  const base = npc.threshold ?? rules.roll.threshold;
  return { attack: base + sum(attackTerms(npc, rules, item)), defence: base + sum(defenceTerms(npc, rules)) };
}
