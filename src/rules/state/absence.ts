import type { Moment } from "./moment";
import type { Health, Regimen } from "./patient";

/** Where time stopped for someone who is away. It means nothing under any other regimen. */
export interface Absence {
  at: number;
  /** The fight that they were in, if any, and their place in it. */
  fight: string;
  started: number;
  ended: number;
  /** The regimen that they were under, to offer it again. */
  mode: Regimen["mode"];
  carer: string;
}

export const PRESENT: Absence = { at: 0, fight: "", started: 0, ended: 0, mode: "active", carer: "" };

export const isAway = ({ regimen }: Pick<Health, "regimen">): boolean => regimen.mode === "away";

/** The moment that a patient lives in. For someone who is away, it is still the one at which they left. */
export function ownMoment<Given extends Moment>(moment: Given, body: Health): Given {
  if (!isAway(body)) return moment;
  const { at, fight: id, started, ended } = body.absence;
  return { ...moment, now: at, fight: id ? { id, started, ended, began: at } : null };
}
