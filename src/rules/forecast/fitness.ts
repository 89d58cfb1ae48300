/** No two fights leave someone quite the same, but a roll does not care when or how a wound came. */
import { replyAcross, riposteOf } from "../fight/equipment";
import type { Attempt } from "../fight/plan";
import { defenceTerms } from "../fight/thresholds";
import { whyHelpless } from "../reading/ability";
import { isOut, nextSpellCost } from "../reading/condition";
import { woundMalus } from "../reading/hindrance";
import { traitsOf } from "../reading/traits";
import { sum } from "../rolls/modifier";
import type { Ruleset } from "../ruleset";
import { BARE_HANDS, type Harm } from "../state/blow";
import type { Moment } from "../state/moment";
import { marksOf, type Patient, sufferedWounds } from "../state/patient";
import type { Wound } from "../state/wound";
import type { Memory } from "./memory";
import {
  bestAttack,
  bestDefence,
  bestOpening,
  type Contender,
  offensiveOptions,
  type Option,
  recoveryOf,
} from "./tactics";

/** Blank for a wound that no roll feels. */
function burdenOf(wound: Wound, rules: Ruleset): string {
  const { state, restOwed, severity, worst, location, role, origin, stunsUntil } = wound;
  const rest = restOwed > 0 ? "+" : "";
  if (state !== "open") return rest;
  const [malus, maims, stuns] = [woundMalus(wound, rules), worst === "critical", stunsUntil !== null];
  const strain = origin === "exhaustion" ? severity : "";
  return malus || maims || stuns || strain ? `${rest}[${malus} ${location} ${role} ${maims} ${stuns} ${strain}]` : rest;
}

function effectsOn({ effects }: Patient): string {
  let text = "";
  for (const id in effects) text += JSON.stringify([id, effects[id]?.over, effects[id]?.amounts]);
  return text;
}

/** All that a fight can change and that a plan reads. The tests that replay fights as cards hold it to that. */
export function fitnessOf(patient: Patient, moment: Moment): string {
  const { rules } = moment;
  // Only the worst wound of a part counts, so two that are alike weigh as one.
  const burdens = new Set(sufferedWounds(patient).map((wound) => burdenOf(wound, rules)));
  let text = `${isOut(patient, rules)} ${nextSpellCost(patient, moment) === "manaBurn"}${[...burdens].sort().join("")}`;
  for (const mark of marksOf(patient)) text += JSON.stringify(mark);
  return text + effectsOn(patient);
}

const BLOWS: Harm[] = [BARE_HANDS, { ...BARE_HANDS, shot: true }, { ...BARE_HANDS, area: true }];

/** The little of that which someone else's plan reads. A character's wounds only tell on their own defence. */
function frontOf(fighter: Contender, rules: Ruleset): string {
  const effects = effectsOn(fighter.patient);
  const replies = [riposteOf(fighter, rules), replyAcross(fighter, { metres: null, inContact: false }, rules)];
  const shifts = fighter.threshold === null ? [] : BLOWS.map((blow) => sum(defenceTerms(fighter, rules, blow)));
  return `front ${effects}${JSON.stringify([replies, shifts])}`;
}

/** The choices of every fighter of one kind who is as fit as this one. */
export class Fitness {
  /** By the target's frailties, then by contact and `isEveryRound`. */
  readonly #attacks = new Map<string, (Attempt | null | undefined)[]>();
  readonly #defences: (Attempt | undefined)[] = [];
  /** All that bears on what to attack them with. */
  readonly #frailties: string;
  #options?: Option[];
  #front?: object;
  readonly isHelpless: boolean;
  readonly recovery: ReturnType<typeof recoveryOf>;

  constructor(
    readonly contender: Contender,
    readonly moment: Moment,
    readonly kind: Memory<Fitness>,
  ) {
    const { immune, resists, weakTo } = traitsOf(contender.patient, moment.rules);
    this.#frailties = [immune, resists, weakTo].join("/");
    this.isHelpless = whyHelpless(contender.patient, moment.rules) !== null;
    this.recovery = recoveryOf(contender, moment.rules);
  }

  /** Shared by those of their kind who are the same to attack. Someone who cannot defend is hit as their wounds say. */
  get front(): object {
    const { contender, moment, kind } = this;
    return (this.#front ??= this.isHelpless || this.recovery ? this : kind.about(frontOf(contender, moment.rules)));
  }

  get #offence(): Option[] {
    return (this.#options ??= offensiveOptions(this.contender, this.moment));
  }

  attack(target: Fitness, inContact: boolean, isEveryRound = false): Attempt | null {
    let known = this.#attacks.get(target.#frailties);
    if (!known) this.#attacks.set(target.#frailties, (known = []));
    const place = Number(inContact) + 2 * Number(isEveryRound);
    const attempt = known[place];
    if (attempt !== undefined) return attempt;
    const quarry = { target: target.contender, inContact, isEveryRound };
    return (known[place] = bestAttack(this.contender, this.#offence, quarry, this.moment.rules));
  }

  opening(target: Fitness, inContact: boolean): Attempt | null {
    return bestOpening(this.contender, this.#offence, { target: target.contender, inContact }, this.moment.rules);
  }

  defence(threat: Harm): Attempt {
    const place = threat.area ? 2 : Number(Boolean(threat.shot));
    return (this.#defences[place] ??= bestDefence(this.contender, threat, this.moment.rules));
  }
}
