/** Where each fighter is in one fight: in the order of turns, and in or out of contact. */
import type { Attempt } from "../fight/plan";
import type { Stance } from "./stance";
import type { Contender } from "./tactics";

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
  /** The stack that each of their shots has come from. */
  shots: string[];
}

export const stands = ({ stance }: Seat): boolean => !stance.out;
export const contenderAt = ({ stance }: Seat): Contender => stance.contender;
export const isNpc = (seat: Seat): boolean => contenderAt(seat).threshold !== null;
export const inContact = (a: Seat, b: Seat): boolean => !a.distant && !b.distant;

export const attackOf = (seat: Seat, target: Seat): Attempt | null =>
  seat.stance.fitness.attack(target.stance.fitness, inContact(seat, target));

const engaged = (side: Seat[]): number => side.filter((seat) => stands(seat) && !seat.keepsAway).length;

/** A shooter keeps away for as long as their side has as many in contact as the other. */
export function closeIn(side: Seat[], others: Seat[]): void {
  let lacking = engaged(others) - engaged(side);
  for (const seat of side) {
    if (seat.keepsAway && stands(seat) && lacking-- > 0) seat.keepsAway = false;
    seat.distant = seat.keepsAway;
  }
}
