/** What a typed line can do, what each thing takes, and the verbs for it in both languages. */
import { actionOfManoeuvre, isStriking, needsTarget } from "../../rules/fight";
import { type Action, isDefence, isStrike, type Manoeuvre, MANOEUVRES, type Rating } from "../../rules/ids";
import { lexicon, plain } from "../vocabulary";
import { type State, stateCalled } from "./states";

/** What an item is good for: a roll, healing, being taken, being worn, changing hands, being counted or brewed for. */
export type Use = Action | "heal" | "dose" | "wear" | "give" | "count" | "brew";

/** What may follow a verb, in any order. */
export interface Slots {
  /** An item that has one of these uses. */
  item?: Use[];
  /** The item is the verb's object, as in "drink the potion". Any other is a means, as in "parry with the sword". */
  isObject?: boolean;
  people?: "foes" | "anyone";
  oneself?: boolean;
  part?: boolean;
  hand?: boolean;
  figures?: boolean;
  count?: boolean;
  /** All that follows has a syntax of its own. */
  isRaw?: boolean;
}

const STRIKE: Slots = { item: ["attack", "cast"], people: "anyone", part: true, hand: true, figures: true };
const AID: Slots = { people: "anyone", oneself: true };
const TEND: Slots = { ...AID, part: true };

/** All that is neither a roll nor a manoeuvre. */
const DEED_SLOTS = {
  shoot: { ...STRIKE, item: ["attack"] },
  use: { ...STRIKE, item: ["attack", "cast", "heal", "dose"], isObject: true },
  firstAid: AID,
  heal: { ...TEND, item: ["heal"] },
  examine: TEND,
  operate: TEND,
  nurse: { people: "anyone" },
  careFor: { people: "anyone" },
  wake: AID,
  brew: { item: ["brew"], isObject: true },
  close: { part: true },
  ritual: { part: true },
  reveal: { part: true },
  breather: {},
  rest: { count: true },
  equip: { item: ["wear"], isObject: true },
  unequip: { item: ["wear"], isObject: true },
  give: { item: ["give"], isObject: true, people: "anyone", count: true },
  gain: { item: ["count"], isObject: true, count: true },
  lose: { item: ["count"], isObject: true, count: true },
  pay: { item: ["count"], isObject: true, people: "anyone", count: true },
  wound: { isRaw: true },
  hitPoints: { isRaw: true },
  raise: { isRaw: true },
  undo: {},
  join: {},
  initiative: {},
  endTurn: {},
  endFight: {},
} satisfies Record<string, Slots>;

export type Deed = keyof typeof DEED_SLOTS;

export type Verb = { action: Action; rating?: Rating } | { manoeuvre: Manoeuvre } | { deed: Deed } | State;

export function slotsOfUse(use: Use): Slots {
  if (use === "heal") return TEND;
  if (use === "dose" || use === "wear" || use === "give" || use === "count" || use === "brew") return AID;
  if (isStrike(use)) return { ...STRIKE, item: use === "attack" ? STRIKE.item : [use] };
  if (use === "cast") return { ...STRIKE, item: ["cast", "heal"], isObject: true };
  if (isDefence(use)) return { item: [use], people: "foes", hand: use === "parry", figures: true };
  return { hand: use === "handle", figures: true };
}

export function slotsOf(verb: Verb): Slots {
  if ("state" in verb) return {};
  if ("deed" in verb) return DEED_SLOTS[verb.deed];
  if ("action" in verb) return verb.rating ? { figures: true } : slotsOfUse(verb.action);
  if (isStriking(verb.manoeuvre)) return { ...STRIKE, item: ["attack"] };
  return needsTarget(verb.manoeuvre) ? { people: "anyone" } : { figures: actionOfManoeuvre(verb.manoeuvre) !== null };
}

/** A pronoun before a verb is passed over, so "me relève" and "se relever" are both "relever". */
const VERBS: [Verb, english: string, french: string][] = [
  [{ action: "attack" }, "attack, strike, hit", "attaquer, frapper"],
  [{ action: "parry" }, "parry, block", "parer, bloquer"],
  [{ action: "dodge" }, "dodge", "esquiver"],
  [{ action: "kick" }, "kick", "donner un coup de pied"],
  [{ action: "throw" }, "throw", "projeter, projette"],
  [{ action: "cast" }, "cast, cast a spell", "lancer un sort, lancer le sort, incanter"],
  [{ action: "resist" }, "resist", "résister"],
  [{ manoeuvre: "subdue" }, "subdue", "maîtriser, assommer"],
  [{ manoeuvre: "trip" }, "trip, knock down", "renverser, fait tomber, fais tomber"],
  [{ manoeuvre: "hold" }, "hold, grab, grapple", "empoigner, agripper, saisir, saisis, saisit"],
  [{ manoeuvre: "disarm" }, "disarm", "désarmer"],
  [{ manoeuvre: "guard" }, "guard, on guard", "garde, en garde, mets en garde, met en garde, mettent en garde"],
  [{ manoeuvre: "help" }, "help", "aider"],
  [{ manoeuvre: "standUp" }, "stand up, get up", "relever, debout"],
  [{ manoeuvre: "breakFree" }, "break free", "dégager, libérer"],
  [{ manoeuvre: "letGo" }, "let go, release", "lâcher, relâcher"],
  [{ manoeuvre: "flee" }, "flee, run away", "fuis, fuit, fuient, fuite, enfuir, enfuis, enfuit, enfuient"],
  [{ state: "prone", active: true }, "lie down, drop prone", "coucher, jette à terre, jettent à terre"],
  [{ state: "covered", active: true }, "take cover", "abriter, mets à couvert, met à couvert, mettent à couvert"],
  [{ state: "covered", active: false }, "leave cover", "quitter mon abri, quitter son abri, quitter leur abri"],
  [{ state: "distant", active: false }, "close in", "approcher, rapprocher, reviens au contact, revient au contact"],
  [{ deed: "wake" }, "wake, wake up", "réveiller"],
  [{ deed: "shoot" }, "shoot", "tirer, tir"],
  [{ deed: "use" }, "use, drink", "utiliser, lancer, boire, bois, boit, fais boire, fait boire"],
  [{ deed: "firstAid" }, "first aid, give first aid, bandage", "premiers soins, panser"],
  [{ deed: "heal" }, "heal", "soigner, soin, guérir, guéris, guérit"],
  [{ deed: "examine" }, "examine", "examiner, ausculter"],
  [{ deed: "operate" }, "operate", "opérer"],
  [{ deed: "nurse" }, "nurse", "veiller"],
  [{ deed: "careFor" }, "care for, look after", "occuper, prends soin, prend soin"],
  [{ deed: "brew" }, "brew, brew a remedy, brew a remedy for", "préparer un remède, préparer un remède contre"],
  [{ deed: "close" }, "close wound, close the wound", "refermer, refermer la blessure"],
  [{ deed: "ritual" }, "ritual", "rituel"],
  [{ deed: "reveal" }, "reveal", "révéler"],
  [{ deed: "breather" }, "breather, take a breather", "répit"],
  [{ deed: "rest" }, "rest", "repos, reposer"],
  [{ deed: "equip" }, "equip, draw, wield, put on, pick up", "équiper, dégainer, ramasser, enfiler"],
  [{ deed: "unequip" }, "unequip, sheathe, put away, take off, drop", "ranger, déposer, rengainer, retirer, enlever"],
  [{ deed: "give" }, "give", "donner"],
  [{ deed: "gain" }, "gain, earn, find, regain", "gagner, trouver, récupérer, regagner"],
  [{ deed: "lose" }, "lose, spend", "perdre, perds, perd, perdent, dépenser"],
  [{ deed: "pay" }, "pay", "payer, paie, paient"],
  [{ deed: "raise" }, "raise, improve", "améliorer, augmenter"],
  [{ deed: "undo" }, "undo", "annuler"],
  [{ deed: "wound" }, "wound", "blessure"],
  [{ deed: "hitPoints" }, "hp, hit points", "pv, points de vie"],
  [{ deed: "join" }, "join, join the fight", "rejoint, rejoignent, rejoint le combat, rejoignent le combat"],
  [{ deed: "initiative" }, "initiative, init", "lancer l’initiative"],
  [
    { deed: "endTurn" },
    "next, next turn, end turn, end my turn, pass",
    "passer, passer mon tour, suivant, tour suivant, fin du tour, fin de tour",
  ],
  [{ deed: "endFight" }, "end fight, end the fight, end combat", "fin du combat, fin de combat"],
];

const conjugated = (verbs: string, endings: [RegExp, string][]): string[] =>
  verbs.split(", ").flatMap((verb) => [verb, ...endings.map(([ending, other]) => verb.replace(ending, other))]);

const formsOf = (english: string, french: string): string[] => [
  ...conjugated(english, [
    [/^(\w+)/, "$1s"],
    [/^(\w+r)y\b/, "$1ies"],
  ]),
  ...conjugated(french, [
    [/^(\S+)er\b/, "$1e"],
    [/^(\S+)er\b/, "$1ent"],
  ]),
];

const VERB_WORDS = new Map<string, Verb>([
  ...[...lexicon(MANOEUVRES, (id) => `BLESSURES.Manoeuvre.${id}`)].map(
    ([word, manoeuvre]) => [word, { manoeuvre }] as const,
  ),
  ...VERBS.flatMap(([verb, ...both]) => formsOf(...both).map((form) => [plain(form), verb] as const)),
]);

export const verbCalled = (text: string): Verb | undefined => VERB_WORDS.get(plain(text)) ?? stateCalled(text);
