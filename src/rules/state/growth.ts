import type { Rating } from "../ids";
import type { Ruleset } from "../ruleset";
import type { Health, Patient } from "./patient";

/** One rating, or one skill. */
export interface Talent {
  rating: Rating | null;
  /** The id of the skill's item; blank for a rating. */
  skill: string;
}

/** One line of a character's record of experience: an award, or a talent raised by one. */
export interface GrowthLine extends Talent {
  /** Gained, or below 0 spent. */
  points: number;
  /** The reason for an award, or the name that the skill had. */
  name: string;
  /** What the talent was raised to. */
  to: number;
  /** The real date, as ISO 8601: a record goes by evenings of play. */
  date: string;
  /** Only ever true in stored data. */
  removed: boolean;
}

export const isRaise = ({ rating, skill }: Talent): boolean => rating !== null || skill !== "";

export const balanceOf = ({ growth }: Pick<Health, "growth">): number =>
  Object.values(growth).reduce((total, { points }) => total + points, 0);

export const experienceOf = (patient: Patient): number => patient.unrecordedExperience + balanceOf(patient);

export const timesRaised = ({ growth }: Health, { rating, skill }: Talent): number =>
  Object.values(growth).filter((line) => line.rating === rating && line.skill === skill).length;

/** A talent that is below 0 climbs back at the price of a first point. */
export const raiseCost = ({ rating }: Talent, to: number, { growth }: Ruleset): number =>
  Math.max(1, to) * (rating ? growth.ratingCost : growth.skillCost);

export interface Award extends Pick<GrowthLine, "points" | "name" | "date"> {
  type: "award";
  id: string;
}

export interface Raise extends Pick<GrowthLine, "rating" | "skill" | "name" | "to" | "date"> {
  type: "raise";
  id: string;
  /** The price that was shown. */
  cost: number;
  /** How many raises of this talent it builds on. Of two made at once, the second then finds one too many. */
  after: number;
}
