import type { Action, Rating } from "../rules";

/** A bare rating is rolled as the action that it is most like, which decides the wounds that hinder it. */
export const ACTION_OF_RATING: Record<Rating, Action> = {
  combat: "physical",
  agility: "move",
  vigour: "physical",
  will: "mental",
  resistance: "resist",
  perception: "perception",
  magic: "mental",
  beauty: "mental",
};
