export { dealSuccess, type Success } from "./afterwards";
export { craftOdds, type CraftPlan, CRAFTS, daysToNurse, planCraft } from "./craft";
export { gangsOf, type Pairing, planPairing, resolveGang, spread, whyCannotAttack } from "./crowd";
export {
  type Armament,
  type Armour,
  type Asset,
  type Fighter,
  initiativeOf,
  type Skill,
  type Spell,
  type Weapon,
} from "./fighter";
export { actionOfManoeuvre, gainsOf, isStriking, needsTarget, whyNoManoeuvre } from "./manoeuvres";
export { cannotDefend, ownShifts } from "./opposition";
export { type Attempt, handFor, type Plan, planAttempt, targetsFor } from "./plan";
export { type Gap, gapBetween, type Ground } from "./reach";
export { resolvePlan } from "./resolve";
export { attackTerms, defenceTerms, thresholdsOf } from "./thresholds";
