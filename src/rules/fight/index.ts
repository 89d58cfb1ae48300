export { dealSuccess, type Success } from "./afterwards";
export { gangsOf, type Pairing, planBlow, resolveGang, spread, whyCannotAttack } from "./crowd";
export { type Armour, type Asset, type Fighter, initiativeOf, type Skill, type Spell, type Weapon } from "./fighter";
export { type Attempt, cannotDefend, handFor, type Plan, planAttempt, targetsFor } from "./plan";
export { resolvePlan } from "./resolve";
