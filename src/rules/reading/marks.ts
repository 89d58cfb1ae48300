/** What marks cost on a roll, and the ones that come ready-made. */
import { limbOf } from "../anatomy";
import { roleOf } from "../bodies";
import { derivedId } from "../derived-id";
import type { MarkKind, Role } from "../ids";
import type { Modifier } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import type { Mark, Patient } from "../state/patient";
import type { Effort } from "./malus";

function bearsOn({ malus, hinders }: Mark, { action, ranged }: Effort): boolean {
  return (
    malus < 0 &&
    hinders.some((hindered) => hindered === action || (hindered === "shot" && action === "attack" && ranged))
  );
}

/** Unlike wounds, marks all add up, wherever they are. */
export function markMalus(effort: Effort, { marks }: Patient): Modifier[] {
  return Object.entries(marks)
    .filter(([, mark]) => bearsOn(mark, effort))
    .map(([id, { kind, name, malus }]) => ({ kind: "mark", value: malus, id, name, markKind: kind }));
}

/** What is offered for a new mark of this kind. */
export function readyMadeMark(kind: MarkKind, { marks }: Ruleset): Partial<Mark> {
  if (kind === "lostEye")
    return { location: "head", recognisable: true, malus: marks.lostEye, hinders: ["perception", "shot"] };
  if (kind === "limp") return { recognisable: true, malus: marks.limp, hinders: ["move", "dodge"] };
  if (kind === "stiffArm") return { malus: marks.stiffArm, hinders: ["attack", "parry", "handle"] };
  if (kind === "severed") return { recognisable: true };
  return kind === "trouble" ? { location: "head", malus: marks.trouble, hinders: ["mental"] } : {};
}

/** The id of the trouble that a wound's coma may leave. The wound's own id is taken by its scar. */
export const troubleId = (woundId: string): string => derivedId(woundId, "trouble");

const WORSE_BY_ROLE: Partial<Record<Role, MarkKind[]>> = { head: ["lostEye"], leg: ["limp"], arm: ["stiffArm"] };

/** The worse marks that a wound's scar could be instead. Piercing takes no limb off. */
export function worseMarks(mark: Mark): MarkKind[] {
  if (mark.kind !== "scar") return [];
  const role = roleOf(mark);
  return [
    ...((role && WORSE_BY_ROLE[role]) ?? []),
    ...(limbOf(mark) && mark.cause !== "piercing" ? ["severed" as const] : []),
  ];
}
