/** Whom an attack concerns, besides its maker, and the ground on which it is made. */
import type { Attempt, Plan } from "../fight/plan";
import type { Memory } from "./memory";
import { contenderAt, inContact, type Seat, stands } from "./seats";
import { carriesFar } from "./tactics";

/** The most that an area spell or a breath is taken to catch. */
const CAUGHT = 3;

interface Aim {
  seat: Seat;
  attempt: Attempt;
  caught: Seat[];
  /** A foe in contact, who strikes back at a shot or a spell that fails. */
  presser?: Seat;
}

export function aimOf(seat: Seat, attempt: Attempt, target: Seat, foes: Seat[]): Aim {
  const isArea = attempt.item?.kind === "spell" && attempt.item.harm?.area;
  const bystanders = isArea ? foes.filter((foe) => foe !== target && stands(foe)) : [];
  const presses = (foe: Seat): boolean => stands(foe) && inContact(seat, foe) && !foe.stance.fitness.isHelpless;
  const presser = carriesFar(attempt) ? foes.find(presses) : undefined;
  return { seat, attempt, caught: [target, ...bystanders].slice(0, CAUGHT), presser };
}

export function aimed({ seat, attempt, caught, presser }: Aim): Attempt {
  const pressers = presser ? [presser] : [];
  const gaps = [...caught, ...pressers].map(
    (foe) => [foe.uuid, { metres: null, inContact: inContact(seat, foe) }] as const,
  );
  const ground = { gaps: Object.fromEntries(gaps), foes: pressers.map(contenderAt) };
  return { ...attempt, targets: caught.map(contenderAt), ground };
}

/** Where its plan is kept. Nothing befalls a presser, so any of their kind will do. */
export function planOf({ seat, attempt, caught, presser }: Aim, plans: Memory<Plan>): Memory<Plan> {
  const facing = caught.reduce(
    (memory, foe) => memory.about(foe.uuid).about(foe.stance.fitness.front).about(inContact(seat, foe)),
    plans.about(presser?.stance.fitness.front),
  );
  // An attempt belongs to one fitness.
  return facing.about(seat.uuid).about(attempt);
}
