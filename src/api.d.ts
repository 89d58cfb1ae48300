/**
 * Types for `game.system.api` and the hooks of Blessures et Guérison. They import nothing, so they work with or
 * without Foundry's types: `const api: BlessuresApi<Actor, Item, ChatMessage> = game.system.api`.
 */

export type Severity = "minor" | "light" | "serious" | "grave" | "veryGrave" | "critical";
/** The id of a part in a body plan, such as "head", "leftArm" or "rightWing". A GM may add others. */
export type BodyPart = string;
/** A part, or "general" for the whole body. */
export type Location = string;
export type DamageType = "slashing" | "piercing" | "blunt" | "fire" | "cold" | "other";
export type Origin = "physical" | "magical" | "cursed" | "disease" | "poison" | "exhaustion";
/** "combat", "agility", "vigour", "will", "resistance", "perception", "magic" or "beauty". A GM may add others. */
export type Rating = string;
export type Condition =
  "prone" | "held" | "asleep" | "frightened" | "surprised" | "guarding" | "helped" | "covered" | "distant";
export type Manoeuvre =
  "subdue" | "trip" | "hold" | "disarm" | "guard" | "help" | "standUp" | "breakFree" | "letGo" | "flee";
export type Hand = "main" | "off";
export type Fate = "conscious" | "unconscious" | "dying" | "dead";
export type Action =
  | "attack"
  | "parry"
  | "handle"
  | "dodge"
  | "kick"
  | "throw"
  | "move"
  | "physical"
  | "mental"
  | "perception"
  | "cast"
  | "resist";

export interface SufferedWound {
  id: string;
  severity: Severity;
  location: Location;
  origin: Origin;
  name: string;
}

export interface IncomingWound extends Omit<SufferedWound, "id"> {
  damageType: DamageType;
}

export interface HealedWound extends SufferedWound {
  closed: boolean;
}

export interface Assessment {
  wounds: Omit<SufferedWound, "name">[];
  out: boolean;
  coma: boolean;
  canStand: boolean;
  canCast: boolean;
  /** Percent lost, from 0 to 100. Only a body with wings has `fly`. */
  loss: { walk: number; run: number; sprint: number; jump: number; load: number; fly?: number };
}

export interface Override {
  /** For a GM: do it despite a refusal. */
  override?: boolean;
}

export interface RollOptions<Who> extends Override {
  /** Added to the action's usual rating. */
  bonus?: number;
  threshold?: number;
  target?: Who | Who[];
  hand?: Hand;
  atStake?: boolean;
  aim?: BodyPart;
  rating?: Rating;
}

export interface InflictOptions {
  severity?: Severity;
  margin?: number;
  /** Rolled when left out. */
  location?: Location;
  damageType?: DamageType;
  origin?: Origin;
  name?: string;
  needsRitual?: boolean;
  /** For a curse, a disease or a poison: players are not told what it is. */
  secret?: boolean;
  /** A margin meets armour unless this is true. A severity never does. */
  ignoreArmour?: boolean;
}

export interface Correction {
  severity?: Severity;
  location?: Location;
  damageType?: DamageType;
  severed?: boolean;
  /** Setting a severity makes this true. False has the blow meet the armour of its moment again. */
  ignoreArmour?: boolean;
}

/** One of the three is needed. Several actions let each actor choose. */
export interface TestOptions<Item> {
  action?: Action | Action[];
  rating?: Rating;
  /** A skill, its uuid or its name. Whoever lacks it rolls its rating. */
  skill?: Item | string;
}

export interface Secret {
  /** What the players are not shown. `true` is the threshold, and "results" hides both. */
  secret?: boolean | "none" | "threshold" | "results";
}

export interface AskOptions<Who, Item> extends TestOptions<Item>, Secret {
  threshold?: number;
  /** Makes it a hazard: a failure wounds by its margin. */
  harm?: { damageType?: DamageType; origin?: Origin; location?: Location; ignoreArmour?: boolean };
  /** The card's title. */
  name?: string;
  /** Makes it an opposed check. An NPC sets the threshold. A character rolls `againstWith`, or else the same. */
  against?: Who;
  againstWith?: TestOptions<Item>;
}

/** Actors go by uuid. What is secret from this user, or waits for a rival's roll, is null. */
export interface Results {
  answers: { actor: string; success: boolean | null; margin: number | null }[];
  waiting: string[];
  /** The group's. Null for as long as the missing answers could change it. */
  success: boolean | null;
}

export interface AskingApi<Who = object | string, Item = object, Message = object> {
  /** For a GM: posts one card, with a row for each actor. */
  ask(actors: Who | Who[], options: AskOptions<Who, Item>): Promise<Message>;
  /** The same for a hazard, given as an item, its uuid or its name. */
  hazard(actors: Who | Who[], hazard: Item | string, options?: Secret & { threshold?: number }): Promise<Message>;
  fall(actors: Who | Who[], metres: number, options?: Secret): Promise<Message>;
  /** Gives the answer's own card. Without `action`, it takes the best of those allowed. */
  answer(
    actor: Who,
    message: Message | string,
    options?: Override & { action?: Action; bonus?: number },
  ): Promise<Message>;
  results(message: Message | string): Results;
  /** For a GM: leaves an actor out of the group. */
  skip(actor: Who, message: Message | string): Promise<void>;
  /** For a GM: shows everyone what was secret. */
  revealRolls(message: Message | string): Promise<void>;
}

/** Someone who is listed twice counts twice. A uuid may be that of a compendium's creature. */
export type Side<Who> = Who | { actor: Who; count: number } | (Who | { actor: Who; count: number })[];

export interface ForecastOptions<Who> {
  /** The party, if left out. Those who are away are passed over. */
  party?: Side<Who>;
  foes: Side<Who>;
  /** How many fights to play: 2,000 if left out, and 100,000 at most. */
  runs?: number;
  /** Each fight stops after this many, and is then not won: 100 if left out. */
  rounds?: number;
  /** The same seed gives the same answer. It is 0 if left out. */
  seed?: number | string;
  /** Aborting it makes the call reject. */
  signal?: AbortSignal;
}

/** Half the fights are at or under the median, and eight in ten are from `low` to `high`. */
export type Spread = Record<"mean" | "median" | "low" | "high", number>;

/** Chances go from 0 to 1, and count only what this fight does. */
export interface Forecast extends Record<"anyHurt" | "anyOut" | "anyDying" | "anyMarked" | "anyNeedsCure", number> {
  runs: number;
  verdict: "nuisance" | "easy" | "risky" | "dangerous" | "deadly";
  win: number;
  lose: number;
  stopped: number;
  /** Each chance is this close to the truth, 19 times in 20. */
  margin: number;
  /** `chances[n]` is the chance that the fight ends in round n. */
  rounds: Spread & { chances: number[] };
  /** Of rest with care, until the whole party has recovered. */
  days: Spread;
  members: ({ uuid: string; name: string } & Record<
    "hurt" | "out" | "dying" | "marked" | "needsCure" | "days",
    number
  >)[];
  /** The uuid of one of the `members`. Null if nobody was ever hurt. */
  mostAtRisk: string | null;
  /** What each fighter is taken to attack with as the fight starts, by name. A blank name is bare hands. */
  attacks: {
    uuid: string;
    name: string;
    /** In contact, and across a gap. There are several names if their foes call for different attacks. */
    near: string[];
    far: string[];
    /** What they take instead, each time that it has recharged. */
    whenReady: string[];
    /** What they try once, to hinder a foe: a web, a pounce or a spell of sleep. */
    opening: string[];
    /** Attacks a round. */
    times: number;
    /** They stay behind the others, and shoot or cast. */
    keepsAway: boolean;
  }[];
}

/** Where an actor is expected, a token or an actor's uuid will do. A refusal or a bad argument rejects. */
export interface BlessuresApi<Who = object | string, Item = object, Message = object> extends AskingApi<
  Who,
  Item,
  Message
> {
  roll(
    actor: Who,
    options: RollOptions<Who> & ({ action: Action } | { manoeuvre: Manoeuvre }) & { item?: Item },
  ): Promise<Message>;
  /** What an NPC's attack sets and what it takes to hit it, with its wounds and conditions counted. */
  thresholds(npc: Who, options?: { item?: Item | string }): { attack: number; defence: number };
  setCondition(actors: Who | Who[], id: Condition, options?: { active?: boolean }): Promise<Message>;
  guard(actor: Who, options?: Override): Promise<Message>;
  help(actor: Who, ally: Who, options?: Override): Promise<Message>;
  /** Gives the wound's id; null when it leaves no wound, as a blow that armour turns, or a minor one on an NPC in status mode. */
  inflict(actor: Who, options: InflictOptions): Promise<string | null>;
  /** `woundId` is for healing spells, which otherwise take the most urgent wound. */
  cast(actor: Who, spell: Item | string, options?: RollOptions<Who> & { woundId?: string }): Promise<Message>;
  /** For a GM: NPCs attack on one card. They are dealt out among the targets in turn, and gang up on those they share. */
  attack(npcs: Who | Who[], options: Override & { target: Who | Who[] }): Promise<Message>;
  /** Deals a success that was rolled against nobody to someone, once. A character is asked for a defence. */
  applyTo(message: Message | string, target: Who): Promise<Message>;
  /** For a GM: a boss loses hit points, or regains them if `change` is positive. */
  changeHitPoints(npc: Who, change: number, options?: Override): Promise<Message>;
  /** For a GM, on an NPC with no track. */
  setState(npc: Who, state: "unhurt" | "wounded" | "defeated"): Promise<Message>;
  /** Answers a defence request. */
  defend(actor: Who, request: Message, options: Override & { action: "parry" | "dodge" }): Promise<Message>;
  expose(actor: Who, ailment: Item): Promise<Message>;
  heal(actor: Who, woundId: string, options: Override & { healer: Who }): Promise<Message>;
  examine(actor: Who, woundId: string, options: Override & { healer: Who }): Promise<Message>;
  firstAid(actor: Who, options: Override & { healer: Who }): Promise<Message>;
  operate(actor: Who, woundId: string, options: Override & { healer: Who }): Promise<Message>;
  /** One day of care, where the rules have it rolled. */
  nurse(actor: Who, options: Override & { healer: Who }): Promise<Message>;
  /** `ailment` is an item, or its uuid. */
  brew(actor: Who, ailment: Item | string, options?: Override): Promise<Message>;
  reveal(actor: Who, woundId: string): Promise<Message>;
  /** Rolls a weapon or a skill, casts a spell, or uses up a remedy or a prosthesis. */
  useItem(item: Item | string, options?: Override & { target?: Who }): Promise<Message>;
  /** For hotbar macros: a real click, with the user’s targets, notifications, and a dialog if a key is held. */
  clickItem(item: Item | string, event?: object | null): Promise<void>;
  /** The same for an action: what a click on the sheet's button does. */
  clickRoll(actor: Who, action: Action, event?: object | null): Promise<void>;
  /** The latest card of this user's that has not been undone. For a GM, anyone's. */
  lastCard(): Message | null;
  /** Moves an item from its bearer to an actor, whom one need not own. The whole stack, unless `quantity` says. */
  give(item: Item | string, actor: Who, options?: { quantity?: number } & Override): Promise<Message>;
  /** Adds to a purse, or takes from it. Changes that several people make at once all count. */
  changeCoins(actor: Who, change: number): Promise<void>;
  /** Moves coins as `give` moves an item. */
  giveCoins(giver: Who, actor: Who, options?: { quantity?: number } & Override): Promise<Message>;
  /** For a GM: lets players take what someone who is down carries. `allowed: false` ends that. */
  allowLooting(actor: Who, options?: { allowed?: boolean }): Promise<void>;
  ritual(actor: Who, woundId: string): Promise<Message>;
  declare(actor: Who, fate: Fate): Promise<Message>;
  setRegimen(
    actor: Who,
    options: Override & { mode: "active" | "rest" | "care" | "away"; comfort?: boolean; carer?: Who },
  ): Promise<void>;
  /** Those of the party who are there. With `away`, the others too. */
  party(options?: { away?: boolean }): Who[];
  /** For a GM: says who is in the party. */
  setParty(actors: Who | Who[]): Promise<void>;
  /** For a GM: gives each character that much experience, on one card. The party's NPCs are passed over. */
  award(actors: Who | Who[], options: { points: number; reason?: string }): Promise<Message>;
  /** Spends experience to raise a rating, or a skill given as an item or its id, by one. */
  raise(actor: Who, options: Override & ({ rating: Rating } | { skill: Item | string })): Promise<Message>;
  /** The ids of the callings that the rules in force offer. */
  callings(): string[];
  /**
   * Makes a character within the budget. `ratings` replace the calling's; with no calling, the other ratings share
   * what is left. A player who has a blank character makes that one, and one who may not create actors needs a GM online.
   */
  createCharacter(options: { name?: string; calling?: string; ratings?: Record<Rating, number> }): Promise<Who>;
  /** Rests them, advances the clock, and gives the report. */
  rest(
    actors: Who | Who[],
    options: Override & { days: number; comfort?: boolean; care?: boolean; carer?: Who },
  ): Promise<Message | undefined>;
  /** Whispers a request to the GMs, which is how a player rests. */
  askForRest(actor: Who, options: { days: number }): Promise<void>;
  breather(actors: Who | Who[]): Promise<void>;
  /** Rejects if a later card depends on it. With `override`, such cards are undone too. */
  undo(message: Message | string, options?: Override): Promise<void>;
  /** Applies a card that is waiting, that was undone, or that failed. */
  apply(message: Message | string, options?: Override): Promise<void>;
  /** For a GM: makes a blow as if it had been so from the start. `actor` says whose, on a card with several. */
  correct(message: Message | string, changes: Correction, options?: Override & { actor?: Who }): Promise<void>;
  useRuleset(ruleset: "d20" | "2d5" | object, options?: { byTheBook?: boolean }): Promise<void>;
  /** A copy of the rules in force, in the form that `useRuleset` takes. */
  ruleset(): object;
  malus(actor: Who, action: Action, options?: { hand?: Hand; twoHanded?: boolean; gestures?: boolean }): number;
  assess(actor: Who): Assessment;
  /** A card, or someone's condition, as this user sees it. It answers at once, in plain text unless told otherwise. */
  toText(
    subject: Who | Message | string,
    options?: { format?: "text" | "markdown" | "bbcode"; secrets?: boolean },
  ): string;
  /** Who this user acts as: their selected tokens, else their assigned character, else the only one that they own. */
  acting(): Who[];
  openInfirmary(): Promise<void>;
  /** Plays a fight many times, a slice at a time. It writes nothing and fires no hook. */
  forecast(options: ForecastOptions<Who>): Promise<Forecast>;
  /** For a GM: opens the window, on the selected tokens or else the tracker's foes. */
  openForecast(): Promise<void>;
}

export interface BlessuresHooks<Actor = object> {
  /** On the one client that applies it, before any wound opens or worsens. Return false to prevent it. */
  "blessures.preWound": (actor: Actor, wound: IncomingWound) => boolean | void;
  /** On every client, after a wound has opened or worsened. */
  "blessures.wound": (actor: Actor, wound: SufferedWound) => void;
  /** On every client, after each step of healing. */
  "blessures.heal": (actor: Actor, wound: HealedWound) => void;
  /** On every client, after a card has been undone. */
  "blessures.undo": (actor: Actor, woundIds: string[]) => void;
}
