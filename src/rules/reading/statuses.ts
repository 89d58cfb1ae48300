import { partsWith } from "../bodies";
import type { Origin, Status } from "../ids";
import type { Ruleset } from "../ruleset";
import { worstFirst } from "../severity";
import { openWounds, type Patient } from "../state/patient";
import { isHidden } from "../state/wound";
import { hasManaBurn, inComa, isConvalescent, isDying, isOut, isStunned } from "./condition";
import { isUseless } from "./hindrance";
import { isTracked, npcState } from "./modes";
import { canStand, lossesOf } from "./movement";

export const BY_ORIGIN: Partial<Record<Origin, Status>> = {
  magical: "magicalWound",
  cursed: "cursed",
  disease: "diseased",
  poison: "poisoned",
};

function limbStatuses(patient: Patient, rules: Ruleset): (Status | false)[] {
  const losses = lossesOf(patient, rules);
  return [
    canStand(losses, rules) ? losses.walk > 0 && "limping" : "cannotStand",
    partsWith(["arm"], patient, rules).some((arm) => isUseless(arm, patient, rules)) && "armUseless",
  ];
}

function trackStatuses(patient: Patient, rules: Ruleset): (Status | false | undefined)[] {
  const wounds = openWounds(patient).sort(worstFirst);
  return [
    wounds[0]?.severity,
    isOut(patient, rules) && "out",
    inComa(patient) ? "coma" : isConvalescent(patient) && "convalescent",
    isStunned(patient) && "stunned",
    ...limbStatuses(patient, rules),
    hasManaBurn(patient) ? "manaBurn" : wounds.some((wound) => wound.origin === "exhaustion") && "fatigued",
  ];
}

function npcStatuses(patient: Patient, rules: Ruleset): (Status | false)[] {
  if (isOut(patient, rules)) return ["defeated"];
  return [npcState(patient, rules) === "wounded" && "wounded", ...limbStatuses(patient, rules)];
}

/** The icons that a token should wear. */
export function statusesOf(patient: Patient, rules: Ruleset): Status[] {
  if (patient.fate.dead) return ["dead"];
  const statuses = [
    ...(isTracked(patient) ? trackStatuses(patient, rules) : npcStatuses(patient, rules)),
    isDying(patient) && "dying",
    // Everyone sees the same icons.
    ...openWounds(patient).map((wound) => !isHidden(wound) && BY_ORIGIN[wound.origin]),
  ] as const;
  return [...new Set(statuses.filter((status) => typeof status === "string"))];
}
