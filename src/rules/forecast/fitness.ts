/** No two fights leave someone quite the same, but a roll does not care when or how a wound came. */
import type { Harm } from "../changes/orders";
import type { Attempt } from "../fight/plan";
import { isOut, nextSpellCost } from "../reading/condition";
import { isTracked } from "../reading/modes";
import type { Moment } from "../state/moment";
import { marksOf, type Patient, sufferedWounds } from "../state/patient";
import type { Wound } from "../state/wound";
import { bestAttack, bestDefence, type Contender } from "./tactics";

function burdenOf({ state, restOwed, severity, worst, location, role, origin, hindersUntil, stunsUntil }: Wound) {
  const rest = restOwed > 0 ? "+" : "";
  if (state !== "open") return rest;
  return `${rest}[${severity} ${worst} ${location} ${role} ${origin} ${hindersUntil === null} ${stunsUntil === null}]`;
}

/** All that a fight can change and that a plan reads. The tests that replay fights as cards hold it to that. */
export function fitnessOf(patient: Patient, moment: Moment): string {
  let text = `${isOut(patient, moment.rules)} ${nextSpellCost(patient, moment) === "manaBurn"}`;
  for (const wound of sufferedWounds(patient))
    if (isTracked(patient) || wound.origin === "exhaustion") text += burdenOf(wound);
  for (const mark of marksOf(patient)) text += JSON.stringify(mark);
  for (const id in patient.effects) {
    const { over, amounts, follows } = patient.effects[id] ?? {};
    text += JSON.stringify([over, amounts, follows && id]);
  }
  return text;
}

/** The choices of every fighter of one kind who is as fit as this one. */
export class Fitness {
  #attack?: Attempt | null;
  readonly #defences: (Attempt | undefined)[] = [];

  constructor(
    readonly contender: Contender,
    readonly moment: Moment,
  ) {}

  get attack(): Attempt | null {
    if (this.#attack === undefined) this.#attack = bestAttack(this.contender, this.moment);
    return this.#attack;
  }

  defence(threat: Harm): Attempt {
    return (this.#defences[Number(Boolean(threat.area))] ??= bestDefence(this.contender, threat, this.moment.rules));
  }
}
