import { change, type Circumstances, type Outcome } from "../changes/draft";
import { applyOrders } from "../changes/order-table";
import { livePassage, type Passage, secondsOf, skipPassage } from "../changes/passages";
import { catchUp } from "../changes/time";
import type { Moment } from "../state/moment";
import type { Order } from "../state/orders";
import type { Health, Patient } from "../state/patient";
import { forgetOldWounds } from "./receipt";

/** All of a patient that rules read and never change. */
type Build = Omit<Patient, keyof Health>;

/** One thing that befell a patient, with all that is needed to play it again. */
export interface Step extends Moment {
  traits: Build;
  /** What someone did. Empty for a step that only brings the patient up to its moment. */
  orders: Order[];
  /** What the clock or the tracker did, instead of orders. */
  passage: Passage | null;
  override: boolean;
  byPlayer: boolean;
}

export type Chance = Pick<Circumstances, "die" | "newId" | "allows">;

function buildOf({
  wounds,
  marks,
  effects,
  growth,
  regimen,
  absence,
  casting,
  regrowth,
  fate,
  ...build
}: Patient): Build {
  return build;
}

export function stepAt(moment: Moment, patient: Patient, deed: Partial<Step> = {}): Step {
  return { ...moment, traits: buildOf(patient), orders: [], passage: null, override: false, byPlayer: false, ...deed };
}

/** A step leaves these out if it was made before they existed. */
const OLDER_BUILD = { traits: {}, unaffected: false, formerRatings: [] };

export const endOf = ({ now, passage }: Step): number => now + secondsOf(passage);

function outcomeOf(step: Step, undone: boolean, patient: Patient, circumstances: Circumstances): Outcome {
  const { passage, orders } = step;
  if (passage) return change(patient, circumstances, (draft) => (undone ? skipPassage : livePassage)(draft, passage));
  // Time goes by even when the orders are refused or undone.
  const current = change(patient, circumstances, catchUp);
  if (undone || orders.length === 0) return current;
  const outcome = applyOrders(orders, current.patient, circumstances);
  return { ...outcome, events: [...current.events, ...outcome.events] };
}

/** Plays a step under the rules and the ratings of its day. */
export function playStep(step: Step, undone: boolean, patient: Patient, chance: Chance): Outcome {
  const { rules, now, calendar, fight, override, byPlayer } = step;
  const circumstances = { rules, now, calendar, fight, override, byPlayer, ...chance };
  const outcome = outcomeOf(step, undone, { ...patient, ...OLDER_BUILD, ...step.traits }, circumstances);
  return { ...outcome, patient: { ...forgetOldWounds(outcome.patient), ...buildOf(patient) } };
}
