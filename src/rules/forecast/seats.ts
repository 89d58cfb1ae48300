/** Where each fighter is in one fight: in the order of turns, in or out of contact, and in the way of an attack. */
import { spread } from "../fight/crowd";
import type { Attempt, Plan } from "../fight/plan";
import type { Asset } from "../reading/fighter";
import { traitsOf } from "../reading/traits";
import type { Ruleset } from "../ruleset";
import type { Memory } from "./memory";
import { Stance } from "./stance";
import { carriesFar, type Contender, mustRecharge } from "./tactics";

export interface Seat {
  readonly uuid: string;
  readonly inParty: boolean;
  stance: Stance;
  /** In the order of initiative. */
  place: number;
  /** Whom each of the attacks that they have left this round is meant for. The party chooses as it strikes. */
  prey: (Seat | null)[];
  /** A shooter who has not yet had to close in. */
  keepsAway: boolean;
  distant: boolean;
  /** They have a way to hinder a foe, and have not tried it yet. */
  opens: boolean;
  /** The stack that each of their shots has come from. */
  shots: string[];
}

export const stands = ({ stance }: Seat): boolean => !stance.out;
export const contenderAt = ({ stance }: Seat): Contender => stance.contender;
export const isNpc = (seat: Seat): boolean => contenderAt(seat).threshold !== null;
export const inContact = (a: Seat, b: Seat): boolean => !a.distant && !b.distant;

export const attackOf = (seat: Seat, target: Seat): Attempt | null =>
  seat.stance.fitness.attack(target.stance.fitness, inContact(seat, target));

/** The only kind that can be part of a gang's. A spell, or an attack that must recharge, takes the whole turn. */
export const isPlainBlow = (attempt: Attempt | null): boolean => attempt?.action === "attack" && !mustRecharge(attempt);

/** Null once it has been tried, and while something that must recharge is ready. */
export function openingOf(seat: Seat, target: Seat): Attempt | null {
  if (!seat.opens) return null;
  const attack = attackOf(seat, target);
  if (attack && mustRecharge(attack)) return null;
  return seat.stance.fitness.opening(target.stance.fitness, inContact(seat, target));
}

export const canReach = (seat: Seat, target: Seat): boolean =>
  (attackOf(seat, target) ?? openingOf(seat, target)) !== null;

/** Only the last shot changes what an archer can do. */
export function spendShot(seat: Seat, stack: string): void {
  seat.shots.push(stack);
  const shot = seat.shots.filter((one) => one === stack).length;
  const isSpent = (item: Asset): boolean =>
    item.kind === "weapon" && item.ammunition?.stack === stack && item.ammunition.left <= shot;
  const { contender, moment, kind, wounds } = seat.stance;
  if (!contender.equipped.some(isSpent)) return;
  const equipped = contender.equipped.map((item) =>
    isSpent(item) ? { ...item, ammunition: { stack: "", left: 0 } } : item,
  );
  seat.keepsAway = false;
  seat.stance = new Stance({ ...contender, equipped }, moment, kind.about(`without ${stack}`), null, wounds);
}

/** Gives everyone their attacks for a round. The foes' are spread over the party. */
export function dealAttacks(foes: Seat[], party: Seat[], rules: Ruleset): void {
  const standing = (side: Seat[]) => side.filter(stands).map((seat) => ({ seat, patient: contenderAt(seat).patient }));
  const everyone = [...foes, ...party];
  for (const seat of everyone) seat.prey = [];
  for (const { attacker, target } of spread(standing(foes), standing(party), rules, (a, b) => canReach(a.seat, b.seat)))
    attacker.seat.prey.push(target.seat);
  // A foe who is stunned just now may have come round by its turn.
  for (const seat of everyone)
    if (seat.prey.length === 0) seat.prey = Array<null>(traitsOf(contenderAt(seat).patient, rules).attacks).fill(null);
}

const engaged = (side: Seat[]): number => side.filter((seat) => stands(seat) && !seat.keepsAway).length;

/** A shooter keeps away for as long as their side has as many in contact as the other. */
export function closeIn(side: Seat[], others: Seat[]): void {
  let lacking = engaged(others) - engaged(side);
  for (const seat of side) {
    if (seat.keepsAway && stands(seat) && lacking-- > 0) seat.keepsAway = false;
    seat.distant = seat.keepsAway;
  }
}

/** The most that an area spell or a breath is taken to catch. */
const CAUGHT = 3;

/** Whom an attack concerns, besides its maker. */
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
