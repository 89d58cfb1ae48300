/** No two fights leave someone quite the same, but a roll does not care when or how a wound came. */
import type { Harm } from "../changes/orders";
import type { Attempt } from "../fight/plan";
import { isOut, nextSpellCost } from "../reading/condition";
import { woundMalus } from "../reading/hindrance";
import { isTracked } from "../reading/modes";
import { traitsOf } from "../reading/traits";
import type { Moment } from "../state/moment";
import { marksOf, type Patient, sufferedWounds } from "../state/patient";
import type { Wound } from "../state/wound";
import { Memory } from "./memory";
import { bestAttack, bestDefence, type Contender } from "./tactics";

function burdenOf({ state, restOwed, severity, worst, location, role, origin, hindersUntil, stunsUntil }: Wound) {
  const rest = restOwed > 0 ? "+" : "";
  if (state !== "open") return rest;
  return `${rest}[${severity} ${worst} ${location} ${role} ${origin} ${hindersUntil === null} ${stunsUntil === null}]`;
}

/** All that a fight can change and that a plan reads. The tests that replay fights as cards hold it to that. */
export function fitnessOf(patient: Patient, moment: Moment): string {
  let text = `${isOut(patient, moment.rules)} ${nextSpellCost(patient, moment) === "manaBurn"}`;
  const felt = sufferedWounds(patient).filter(
    (wound) =>
      isTracked(patient) ||
      wound.origin === "exhaustion" ||
      (moment.rules.npc.woundsWeaken && wound.state === "open" && woundMalus(wound, moment.rules) < 0),
  );
  // With no track only the worst wound of each part counts, so many bosses are as fit as each other.
  text += isTracked(patient) ? felt.map(burdenOf).join("") : [...new Set(felt.map(burdenOf))].sort().join("");
  for (const mark of marksOf(patient)) text += JSON.stringify(mark);
  for (const id in patient.effects) {
    const { over, amounts } = patient.effects[id] ?? {};
    text += JSON.stringify([over, amounts, id]);
  }
  return text;
}

/** The choices of every fighter of one kind who is as fit as this one. */
export class Fitness {
  readonly #attacks = new Memory<{ attempt: Attempt | null }>();
  readonly #defences: (Attempt | undefined)[] = [];

  /** All that bears on what to attack them with. */
  readonly #frailties: string;

  constructor(
    readonly contender: Contender,
    readonly moment: Moment,
  ) {
    const { immune, resists, weakTo } = traitsOf(contender.patient, moment.rules);
    this.#frailties = [immune, resists, weakTo].join("/");
  }

  /** `isEveryRound` leaves out what must recharge. */
  attack(target: Fitness, inContact: boolean, isEveryRound = false): Attempt | null {
    const known = this.#attacks.about(target.#frailties).about(Number(inContact) + 2 * Number(isEveryRound));
    return known.recall(() => ({
      attempt: bestAttack(this.contender, { target: target.contender, inContact }, this.moment, isEveryRound),
    })).attempt;
  }

  defence(threat: Harm): Attempt {
    return (this.#defences[threat.area ? 2 : Number(Boolean(threat.shot))] ??= bestDefence(
      this.contender,
      threat,
      this.moment.rules,
    ));
  }
}
