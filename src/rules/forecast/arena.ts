/** A battle, and what all the fights that are played of it have in common. */
import type { Gang } from "../fight/crowd";
import type { Attempt, Plan } from "../fight/plan";
import { initiativeOf } from "../reading/fighter";
import { traitsOf } from "../reading/traits";
import type { Ruleset } from "../ruleset";
import type { Harm } from "../state/blow";
import { withoutConditions } from "../state/conditions";
import type { Moment } from "../state/moment";
import { Fitness } from "./fitness";
import { Memory } from "./memory";
import { Stance } from "./stance";
import { carriesFar, type Contender } from "./tactics";

export interface Battle extends Omit<Moment, "fight"> {
  /** Each has a uuid of its own. */
  party: readonly Contender[];
  foes: readonly Contender[];
  /** The fight stops after this many. */
  rounds: number;
  /** The fight that is being played at the table, whose rounds the timers of wounds count. */
  resumes?: { id: string; round: number };
}

/** What a fighter attacks with as the fight starts. A list has several names if their foes call for it, and blank is bare hands. */
export interface Repertoire {
  /** In contact, and across a gap. */
  near: string[];
  far: string[];
  /** What they take instead, each time that it has recharged. */
  whenReady: string[];
  /** What they try once, to hinder a foe. */
  opening: string[];
  /** Attacks a round. */
  times: number;
  /** Their best attack carries far, so they stay behind the others. */
  keepsAway: boolean;
}

const namesOf = (attempts: Attempt[]): string[] => [...new Set(attempts.map(({ item }) => item?.name ?? ""))];

function repertoireOf(stance: Stance, foes: Stance[], rules: Ruleset): Repertoire {
  const { contender, moment, kind } = stance;
  // Surprise or sleep only puts their plans off.
  const fitness = new Fitness({ ...contender, patient: withoutConditions(contender.patient) }, moment, kind);
  const choices = (inContact: boolean, isEveryRound: boolean): Attempt[] =>
    inContact || rules.additions.reach
      ? foes.flatMap((foe) => fitness.attack(foe.fitness, inContact, isEveryRound) ?? [])
      : [];
  const [near, far] = [choices(true, true), choices(false, true)];
  const openings = foes.flatMap((foe) => fitness.opening(foe.fitness, true) ?? []);
  const usual = namesOf([...near, ...far]);
  return {
    near: namesOf(near),
    far: namesOf(far),
    whenReady: namesOf([...choices(true, false), ...choices(false, false)]).filter((name) => !usual.includes(name)),
    opening: namesOf(openings),
    times: traitsOf(contender.patient, rules).attacks,
    keepsAway: far.length > 0 && near.some(carriesFar),
  };
}

interface Entrant {
  stance: Stance;
  initiative: number;
  inParty: boolean;
  repertoire: Repertoire;
}

export class Arena {
  readonly entrants: Entrant[];
  /** The first round is played at a distance. */
  readonly opensAfar: boolean;
  readonly plans = new Memory<Plan>();
  readonly gangs = new Memory<Gang[]>();
  readonly #answers = new WeakMap<Harm, Memory<Plan>>();

  constructor(readonly battle: Battle) {
    const { rules, resumes } = battle;
    const [kinds, sequels] = [new Memory<Fitness>(), new Memory<Stance>()];
    const stanceOf = (contender: Contender): Stance => {
      const kind = kinds.about(JSON.stringify({ ...contender, uuid: "" }));
      return new Stance(contender, { ...battle, fight: null }, kind, sequels.about(contender.uuid));
    };
    const [party, foes] = [battle.party.map(stanceOf), battle.foes.map(stanceOf)];
    const standing = (side: Stance[]): Stance[] => side.filter(({ out }) => !out);
    const enter = (side: Stance[], others: Stance[]): Entrant[] =>
      side.map((stance) => ({
        stance,
        initiative: initiativeOf(stance.contender.patient, rules, stance.contender.load),
        inParty: side === party,
        repertoire: repertoireOf(stance, others, rules),
      }));
    this.entrants = [...enter(party, standing(foes)), ...enter(foes, standing(party))];
    const canShoot = (side: Stance[], others: Stance[]): boolean =>
      side.some(({ fitness }) => standing(others).some((other) => fitness.attack(other.fitness, false)));
    this.opensAfar =
      rules.additions.reach && (resumes?.round ?? 1) === 1 && (canShoot(party, foes) || canShoot(foes, party));
  }

  /** The plans of defence against a threat, which many attacks make alike. */
  plansAgainst(threat: Harm): Memory<Plan> {
    const plans = this.#answers.get(threat) ?? this.plans.about(JSON.stringify(threat));
    this.#answers.set(threat, plans);
    return plans;
  }
}
