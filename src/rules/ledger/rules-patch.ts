/** A step keeps the rules of its day as their differences from a shipped game, which is usually next to nothing. */
import { checkRuleset } from "../file/check";
import { type Ruleset, RULESET_IDS } from "../ruleset";
import { BODIES } from "../rulesets/bodies";
import { RULESETS } from "../rulesets/games";
import { type Fields, isGroup, isSame } from "../same";

function subtract(values: object, defaults: object): Fields {
  const entries = Object.entries(values).flatMap(([key, value]: [string, unknown]) => {
    const usual: unknown = Reflect.get(defaults, key);
    if (isSame(value, usual)) return [];
    return [[key, isGroup(value) && isGroup(usual) ? subtract(value, usual) : value]];
  });
  return Object.fromEntries(entries);
}

function add(defaults: object, patch: Fields): Fields {
  const entries = Object.entries(patch).map(([key, value]) => {
    const usual: unknown = Reflect.get(defaults, key);
    return [key, isGroup(value) && isGroup(usual) ? add(usual, value) : value];
  });
  return { ...defaults, ...Object.fromEntries(entries) };
}

/** A list is kept whole, so a body plan that is as it ships goes by its id alone. */
export function patchOf(rules: Ruleset): Fields {
  const patch: Fields = { ...subtract(rules, RULESETS[rules.base]), base: rules.base };
  if (!patch.bodies) return patch;
  return { ...patch, bodies: rules.bodies.map((plan) => (BODIES.some((one) => isSame(one, plan)) ? plan.id : plan)) };
}

/** Null for a patch that gives no playable rules. */
export function rulesFromPatch(patch: Fields): Ruleset | null {
  const base = RULESET_IDS.find((id) => id === patch.base);
  if (!base) return null;
  if (Object.keys(patch).length === 1) return RULESETS[base];
  const bodies = Array.isArray(patch.bodies)
    ? patch.bodies.map((plan: unknown) => BODIES.find(({ id }) => id === plan) ?? plan)
    : BODIES;
  const checked = checkRuleset(add(RULESETS[base], { ...patch, bodies }));
  return "rules" in checked ? checked.rules : null;
}
