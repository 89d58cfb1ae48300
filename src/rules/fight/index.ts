export { craftOdds, type CraftPlan, CRAFTS, daysToNurse, planCraft } from "./craft";
export { gangsOf, type Pairing, planPairing, resolveGang, spread, whyCannotAttack } from "./crowd";
export { actionOfManoeuvre, gainsOf, isStriking, needsTarget, whyNoManoeuvre } from "./manoeuvres";
export { everyVerdict, oddsOf, oddsOfFalling, oddsOfWounds, type Risk } from "./odds";
export { cannotDefend, ownShifts } from "./opposition";
export { type Attempt, handFor, type Plan, planAttempt, targetsFor } from "./plan";
export { type Gap, gapBetween, type Ground } from "./reach";
export { dealSuccess, resolvePlan, type Success } from "./resolve";
export { attackTerms, defenceTerms, thresholdsOf } from "./thresholds";
