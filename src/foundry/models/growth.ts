/** The fields of a record of experience, and of the orders that add to it. */
import { LIMITS, RATINGS } from "../../rules";
import { flag, integer, modifier, number, oneOfOrNull, text } from "./fields";

const talentFields = () => ({ rating: oneOfOrNull(RATINGS), skill: text(), to: modifier() });
const lineFields = () => ({ name: text(), date: text() });

export const growthFields = () => ({ ...lineFields(), ...talentFields(), points: number(), removed: flag() });

export const awardFields = () => ({ id: text(), ...lineFields(), points: integer(1, 1, LIMITS.award) });

export const raiseFields = () => ({ id: text(), ...lineFields(), ...talentFields(), cost: number(), after: number() });
