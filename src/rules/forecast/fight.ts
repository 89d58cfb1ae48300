/** One fight, from initiative to its end, played by the same rules as the cards. */
import { applyOrders } from "../changes/apply";
import { change, type Circumstances } from "../changes/draft";
import { livePassage } from "../changes/passages";
import { catchUp } from "../changes/time";
import { gangsOf, resolveGang, spread } from "../fight/crowd";
import { initiativeOf } from "../fight/fighter";
import { planAttempt, type Attempt } from "../fight/plan";
import { resolvePlan, type Resolution } from "../fight/resolve";
import { isOut } from "../reading/condition";
import { DICE, throwDice } from "../rolls/dice";
import { fightPosition, type Die, type Moment } from "../state/moment";
import type { Patient } from "../state/patient";
import { shuffled } from "./luck";
import { bestAttack, bestDefence, type Contender } from "./tactics";

export interface Battle extends Omit<Moment, "fight"> {
  /** Each has a uuid of its own. */
  party: readonly Contender[];
  foes: readonly Contender[];
  /** The fight stops after this many. */
  rounds: number;
  /** The fight that is being played at the table, whose rounds the timers of wounds count. */
  resumes?: { id: string; round: number };
}

/** One thing that is done in a fight, for whoever wants to follow it. */
export interface Deed {
  round: number;
  /** Whose turn it is. */
  turn: string;
  /** Several NPCs for a gang. */
  by: string[];
  attempt: Attempt;
}

export interface Ending {
  result: "won" | "lost" | "stopped";
  rounds: number;
  /** In the order of initiative. */
  order: string[];
  /** By uuid, once the end of the fight has done its work. `fell`: was out when the last blow had landed. */
  after: Map<string, { patient: Patient; fell: boolean }>;
}

class Fight {
  readonly #now = new Map<string, Contender>();
  readonly order: string[];
  round: number;
  #turn = 0;
  #wounds = 0;

  constructor(
    readonly battle: Battle,
    readonly die: Die,
    readonly watch?: (deed: Deed) => void,
  ) {
    const { party, foes, rules } = battle;
    const rolled = shuffled([...party, ...foes], die).map((one) => {
      this.#now.set(one.uuid, one);
      return { uuid: one.uuid, total: throwDice(DICE[rules.roll.dice], die) + initiativeOf(one.patient, rules) };
    });
    this.order = rolled.sort((a, b) => b.total - a.total).map(({ uuid }) => uuid);
    this.round = 0;
  }

  get(uuid: string): Contender {
    const one = this.#now.get(uuid);
    if (!one) throw new RangeError(uuid);
    return one;
  }

  at(uuid: string): Circumstances {
    const { rules, calendar, now, resumes = { id: "forecast", round: 1 } } = this.battle;
    const began = now - (resumes.round - 1) * calendar.round;
    const fight = fightPosition(
      resumes.id,
      resumes.round + this.round - 1,
      this.#turn,
      this.order.indexOf(uuid),
      began,
    );
    const newId = () => `forecast${this.#wounds++}`;
    return { rules, calendar, now: now + (this.round - 1) * calendar.round, fight, die: this.die, newId };
  }

  set(uuid: string, patient: Patient): void {
    this.#now.set(uuid, { ...this.get(uuid), patient });
  }

  catchUp(uuid: string): void {
    const one = this.get(uuid);
    if (Object.keys(one.patient.wounds).length + Object.keys(one.patient.effects).length + one.patient.casting.streak)
      this.set(uuid, change(one.patient, this.at(uuid), catchUp).patient);
  }

  standing(side: readonly Contender[]): Contender[] {
    return side.map(({ uuid }) => this.get(uuid)).filter(({ patient }) => !isOut(patient, this.battle.rules));
  }

  land({ orders, challenges, threat }: Resolution): void {
    const { rules } = this.battle;
    for (const uuid of new Set(orders.map(({ actor }) => actor))) {
      const own = orders.filter(({ actor }) => actor === uuid).map(({ order }) => order);
      this.set(uuid, applyOrders(own, this.get(uuid).patient, this.at(uuid)).patient);
    }
    for (const { target, threshold } of challenges)
      if (threat) this.act(target, { ...bestDefence(this.get(target), threat, rules), answers: { threshold, threat } });
  }

  act(uuid: string, attempt: Attempt): void {
    const { rules } = this.battle;
    this.watch?.({ round: this.round, turn: this.order[this.#turn] ?? "", by: [uuid], attempt });
    this.land(resolvePlan(planAttempt(this.get(uuid), attempt, rules), rules, this.die));
  }

  play(): Ending["result"] {
    const { rules, rounds } = this.battle;
    const [party, foes] = [shuffled(this.battle.party, this.die), shuffled(this.battle.foes, this.die)];
    const over = () => (this.standing(party).length === 0 ? "lost" : this.standing(foes).length === 0 ? "won" : null);
    while (!over() && this.round < rounds) {
      this.round++;
      const npcs = (side: Contender[]) => this.standing(side).filter(({ threshold }) => threshold !== null);
      const prey = new Map(
        [...spread(npcs(foes), this.standing(party), rules), ...spread(npcs(party), this.standing(foes), rules)].map(
          ({ attacker, target }) => [attacker.uuid, target.uuid],
        ),
      );
      const acted = new Set<string>();
      for (const [turn, uuid] of this.order.entries()) {
        this.#turn = turn;
        this.catchUp(this.order.at(turn - 1) ?? uuid);
        this.catchUp(uuid);
        if (over()) break;
        const attempt = acted.has(uuid) ? null : bestAttack(this.get(uuid), this.at(uuid));
        if (!attempt) continue;
        const [own, other] = party.some((one) => one.uuid === uuid) ? [party, foes] : [foes, party];
        const enemies = this.standing(other);
        const easiest = enemies.reduce((a, b) => ((b.threshold ?? 0) < (a.threshold ?? 0) ? b : a));
        const target = enemies.find((one) => one.uuid === prey.get(uuid)) ?? easiest;
        acted.add(uuid);
        if (this.get(uuid).threshold === null || target.threshold !== null || attempt.action !== "attack") {
          this.act(uuid, { ...attempt, targets: [target] });
          continue;
        }
        const mates = npcs(own).filter(
          (one) =>
            !acted.has(one.uuid) &&
            prey.get(one.uuid) === prey.get(uuid) &&
            bestAttack(one, this.at(one.uuid))?.action === "attack",
        );
        for (const mate of mates) acted.add(mate.uuid);
        const pairings = [this.get(uuid), ...mates].map((attacker) => ({ attacker, target }));
        for (const gang of gangsOf(pairings, rules)) this.land(resolveGang(gang, rules, this.die));
      }
    }
    return over() ?? "stopped";
  }
}

export function playFight(battle: Battle, die: Die, watch?: (deed: Deed) => void): Ending {
  const fight = new Fight(battle, die, watch);
  const result = fight.play();
  const after: Ending["after"] = new Map();
  for (const { uuid } of battle.party) {
    const { patient } = fight.get(uuid);
    const left = change(patient, fight.at(uuid), (draft) => livePassage(draft, { type: "leaveFight" }));
    after.set(uuid, { patient: left.patient, fell: isOut(patient, battle.rules) });
  }
  return { result, rounds: fight.round, order: fight.order, after };
}
