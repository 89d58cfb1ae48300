/** One fight, from initiative to its end, played by the same rules as the cards. */
import { obeyOrders } from "../changes/order-table";
import { livePassage } from "../changes/passages";
import { catchUp } from "../changes/time";
import { gangsOf, type Pairing, resolveGang } from "../fight/crowd";
import { gainsOf } from "../fight/manoeuvres";
import { type Attempt, type Plan, planAttempt } from "../fight/plan";
import { type Resolution, resolvePlan } from "../fight/resolve";
import type { Asset } from "../reading/fighter";
import { isTracked } from "../reading/modes";
import { DICE, shuffled, throwDice } from "../rolls/dice";
import { hasCondition } from "../state/conditions";
import { type Die, fightPosition, type Moment } from "../state/moment";
import type { Patient } from "../state/patient";
import type { Arena } from "./arena";
import type { Memory } from "./memory";
import {
  aimed,
  aimOf,
  attackOf,
  canReach,
  closeIn,
  contenderAt,
  dealAttacks,
  inContact,
  isNpc,
  isPlainBlow,
  openingOf,
  planOf,
  type Seat,
  spendShot,
  stands,
} from "./seats";
import { stepped, type Transition } from "./stance";

/** One thing that is done in a fight, for whoever wants to follow it. It is told before its dice are thrown. */
interface Deed {
  round: number;
  /** Whose turn it is. */
  turn: string;
  /** Several NPCs for a gang. */
  by: string[];
  attempt: Attempt;
  /** For a gang, what each of them attacks with. */
  items?: (Asset | undefined)[];
}

export interface FightEnding {
  result: "won" | "lost" | "stopped";
  rounds: number;
  /** In the order of initiative. */
  order: string[];
  /** The party by uuid, once the end of the fight has done its work. `fell`: was out when the last blow had landed. */
  after: Map<string, { patient: Patient; fell: boolean }>;
}

const FRESH_FIGHT = { id: "forecast", round: 1 };
const about = ({ uuid, stance }: Seat, plans: Memory<Plan>) => plans.about(uuid).about(stance.fitness);
const easier = (a: Seat, b: Seat): Seat => ((contenderAt(b).threshold ?? 0) < (contenderAt(a).threshold ?? 0) ? b : a);

export class Fight {
  readonly #seats = new Map<string, Seat>();
  readonly #order: Seat[];
  /** Each side is shuffled, so that nobody is picked on for being first in a list. */
  readonly #party: Seat[];
  readonly #foes: Seat[];
  #round = 0;
  #turn = 0;

  constructor(
    readonly arena: Arena,
    readonly die: Die,
    readonly watch?: (deed: Deed) => void,
  ) {
    const dice = DICE[arena.battle.rules.roll.dice];
    const entrants = arena.entrants.map(({ stance, initiative, inParty, repertoire }) => {
      const seat: Seat = {
        uuid: stance.contender.uuid,
        inParty,
        stance,
        place: 0,
        prey: [],
        keepsAway: repertoire.keepsAway,
        distant: arena.opensAfar || hasCondition(stance.contender.patient, "distant"),
        opens: repertoire.opening.length > 0,
        shots: [],
      };
      this.#seats.set(seat.uuid, seat);
      return { seat, initiative };
    });
    this.#order = shuffled(entrants, die)
      .map(({ seat, initiative }) => ({ seat, total: throwDice(dice, die) + initiative }))
      .sort((a, b) => b.total - a.total)
      .map(({ seat }, place) => Object.assign(seat, { place }));
    const seats = [...this.#seats.values()];
    const side = (ours: boolean): Seat[] => seats.filter(({ inParty }) => inParty === ours);
    this.#party = shuffled(side(true), die);
    this.#foes = shuffled(side(false), die);
  }

  get #result(): FightEnding["result"] {
    return !this.#party.some(stands) ? "lost" : this.#foes.some(stands) ? "stopped" : "won";
  }

  get goesOn(): boolean {
    return this.#result === "stopped" && this.#round < this.arena.battle.rounds;
  }

  #seatOf(uuid: string): Seat {
    const seat = this.#seats.get(uuid);
    if (!seat) throw new RangeError(uuid);
    return seat;
  }

  #momentOf({ place }: Seat): Moment {
    const { rules, calendar, now, resumes = FRESH_FIGHT } = this.arena.battle;
    const played = Math.max(0, this.#round - 1);
    const began = now - (resumes.round - 1) * calendar.round;
    const fight = fightPosition(resumes.id, resumes.round + played, this.#turn, place, began);
    return { rules, calendar, now: now + played * calendar.round, fight };
  }

  #step(seat: Seat, name: string, step: Transition, moment = this.#momentOf(seat)): void {
    seat.stance = stepped(seat.stance, name, step, moment, this.die);
  }

  #catchUp(seat: Seat): void {
    // Time does nothing for a foe who is defeated.
    if (!stands(seat) && !seat.inParty && !isTracked(contenderAt(seat).patient)) return;
    const moment = this.#momentOf(seat);
    if (seat.stance.mayBeBehind(moment)) this.#step(seat, "turn", catchUp, moment);
  }

  #tell(by: Seat[], attempt: Attempt, items?: Deed["items"]): void {
    const turn = this.#order[this.#turn]?.uuid ?? "";
    this.watch?.({ round: this.#round, turn, by: by.map(({ uuid }) => uuid), attempt, items });
  }

  #land({ orders, challenges, threat }: Omit<Resolution, "verdicts">): void {
    for (const [place, { actor: uuid }] of orders.entries()) {
      if (orders.findIndex(({ actor }) => actor === uuid) < place) continue;
      const own = orders.filter(({ actor }) => actor === uuid).map(({ order }) => order);
      const name = own.length === 1 && own[0]?.type === "cast" ? "cast" : "";
      const seat = this.#seatOf(uuid);
      this.#catchUp(seat);
      this.#step(seat, name, (draft) => obeyOrders(draft, own));
    }
    if (orders.length > 0) this.#endHolds();
    if (!threat) return;
    for (const { target, threshold } of challenges) {
      const seat = this.#seatOf(target);
      const { action, item, hand } = seat.stance.fitness.defence(threat);
      const defence = () => ({ action, item, hand, answers: { threshold, threat } });
      this.#act(seat, defence, about(seat, this.arena.plansAgainst(threat).about(threshold)));
    }
  }

  #holderOf(seat: Seat): Seat | undefined {
    return this.#seats.get(seat.stance.holder);
  }

  #endHolds(): void {
    for (const seat of this.#order) {
      const holder = seat.stance.holder ? this.#holderOf(seat) : undefined;
      if (holder?.stance.fitness.isHelpless)
        this.#step(seat, "", (draft) => livePassage(draft, { type: "released", holder: holder.uuid, cause: "" }));
    }
  }

  /** A roll uses up an arrow from its stack, and a friend's help. */
  #pay(seat: Seat, stack = ""): void {
    if (stack) spendShot(seat, stack);
    if (hasCondition(contenderAt(seat).patient, "helped"))
      this.#step(seat, "", (draft) => obeyOrders(draft, [{ type: "useHelp" }]));
  }

  #act(seat: Seat, attempt: () => Attempt, known: Memory<Plan>): void {
    const { rules } = this.arena.battle;
    if (this.watch) this.#tell([seat], attempt());
    const plan = known.recall(() => planAttempt(contenderAt(seat), attempt(), rules));
    this.#pay(seat, plan.spends);
    this.#land(resolvePlan(plan, rules, this.die));
  }

  /** Getting free or getting up takes the whole turn. */
  #recover(seat: Seat): void {
    const manoeuvre = seat.stance.fitness.recovery;
    seat.prey = [];
    if (manoeuvre === "standUp") {
      this.#tell([seat], { action: "handle", manoeuvre });
      return this.#land({ orders: gainsOf(manoeuvre, seat.uuid, []), challenges: [], threat: null });
    }
    const holder = this.#holderOf(seat);
    const ground = { gaps: {}, foes: [], holder: holder && contenderAt(holder) };
    const plans = this.arena.plans.about(manoeuvre).about(holder?.stance.fitness);
    this.#act(seat, () => ({ action: "physical", manoeuvre: "breakFree", ground }), about(seat, plans));
  }

  /** All the NPCs who go for one character strike together, on the turn of the quickest, as on a crowd's card. */
  #gangUp(leader: Seat, own: Seat[], victim: Seat, meant: Seat | null): void {
    const { rules } = this.arena.battle;
    const gang = [leader];
    for (const seat of meant ? own : []) {
      const isFree = seat.prey.includes(meant) && isNpc(seat) && stands(seat) && !seat.stance.fitness.recovery;
      if (!isFree || !isPlainBlow(attackOf(seat, victim))) continue;
      for (const one of seat.prey) if (one === meant) gang.push(seat);
      seat.prey = seat.prey.filter((one) => one !== meant);
    }
    const target = contenderAt(victim);
    const pairings = (): Pairing[] =>
      gang.map((seat) => ({ attacker: contenderAt(seat), target, item: attackOf(seat, victim)?.item }));
    if (this.watch)
      this.#tell(
        gang,
        { action: "attack", targets: [target] },
        pairings().map(({ item }) => item),
      );

    // Nothing befalls those who attack without a roll, so it does not matter which of their kind they are.
    const gangs = gang.reduce(
      (memory, seat) => memory.about(seat.stance.fitness).about(inContact(seat, victim)),
      this.arena.gangs.about(victim.uuid).about(victim.stance.fitness.front),
    );
    const planned = gangs.recall(() => gangsOf(pairings(), rules));
    for (const seat of gang) {
      const item = attackOf(seat, victim)?.item;
      this.#pay(seat, item?.kind === "weapon" ? item.ammunition?.stack : "");
    }
    for (const one of planned) this.#land(resolveGang(one, rules, this.die));
  }

  #attack(seat: Seat, meant: Seat | null): void {
    const [own, others] = seat.inParty ? [this.#party, this.#foes] : [this.#foes, this.#party];
    const isOpen = (other: Seat): boolean => stands(other) && canReach(seat, other);
    const open = meant && isOpen(meant) ? [meant] : others.filter(isOpen);
    const target = open.length > 0 && open.reduce(easier);
    const opening = target && openingOf(seat, target);
    const attempt = target && (opening || attackOf(seat, target));
    if (!attempt) return;
    if (opening) seat.opens = false;
    if (!isPlainBlow(attempt)) seat.prey = [];
    else if (!opening && isNpc(seat) && !isNpc(target)) return this.#gangUp(seat, own, target, meant);
    const aim = aimOf(seat, attempt, target, others);
    this.#act(seat, () => aimed(aim), planOf(aim, this.arena.plans));
  }

  playRound(): void {
    this.#round++;
    if (this.#round > 1 || !this.#order.some(({ distant }) => distant)) {
      closeIn(this.#party, this.#foes);
      closeIn(this.#foes, this.#party);
    }
    dealAttacks(this.#foes, this.#party, this.arena.battle.rules);
    for (const seat of this.#order) {
      this.#turn = seat.place;
      this.#catchUp(this.#order.at(seat.place - 1) ?? seat);
      this.#catchUp(seat);
      if (stands(seat) && seat.stance.fitness.recovery) this.#recover(seat);
      while (seat.prey.length > 0 && stands(seat) && this.#result === "stopped")
        this.#attack(seat, seat.prey.shift() ?? null);
      if (this.#result !== "stopped") return;
    }
  }

  end(): FightEnding {
    const result = this.#result;
    const after: FightEnding["after"] = new Map();
    for (const seat of this.#party) {
      const fell = !stands(seat);
      this.#step(seat, "leave", (draft) => livePassage(draft, { type: "leaveFight" }));
      after.set(seat.uuid, { patient: contenderAt(seat).patient, fell });
    }
    return { result, rounds: this.#round, order: this.#order.map(({ uuid }) => uuid), after };
  }
}
