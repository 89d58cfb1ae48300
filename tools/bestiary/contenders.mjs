/** The actors of the packs, as the forecast takes them. The data models do this in Foundry, and cannot run without it. */
import { translate } from "../packs/words.mjs";
import { RULES } from "./engine.mjs";

/** @typedef {import("../../src/rules/reading").Armament} Armament */
/** @typedef {import("../../src/rules/reading").Asset} Asset */
/** @typedef {import("../../src/rules/forecast").Contender} Contender */
/** @typedef {import("../../src/rules/state").Harm} Harm */
/** @typedef {import("../../src/rules/forecast").Move} Move */
/** @typedef {import("../../src/rules/state").Patient} Patient */
/** @typedef {{ _id: string, name: string, statuses: string[], duration: { seconds?: number } }} EffectSource */
/**
 * What is left out takes its data model's default.
 * @typedef {{ _id: string, name: string, system: Armament & { weight?: number, quantity?: number }, effects?: EffectSource[] } & (
 *   | { type: "weapon", system: Partial<import("../../src/rules/reading").Weapon & Harm> }
 *   | { type: "armour", system: Partial<import("../../src/rules/reading").Armour> }
 *   | { type: "spell", system: Partial<Harm> & { kind: string, bonus?: number, gestures?: boolean } }
 *   | { type: "skill", system: Partial<import("../../src/rules/reading").Skill> & Pick<Move, "action"> }
 * )} ItemSource
 * @typedef {Pick<Patient, "ratings"> & Partial<Patient> & { threshold?: number, weapon?: string, movement?: { carry: number, shift: number } }} ActorSystem
 */

const { BARE_HANDS, D20, NO_AILMENT } = RULES;

/** @type {Omit<Patient, "ratings" | "mode" | "hitPoints" | "handedness" | "body">} */
const UNHURT = {
  wounds: {},
  marks: {},
  effects: {},
  influences: [],
  traits: {},
  unaffected: false,
  formerRatings: [],
  regrowth: RULES.NO_REGROWTH,
  growth: {},
  unrecordedExperience: 0,
  regimen: { mode: "active", comfort: true, carer: "", knows: [], carerIs: "able" },
  absence: RULES.PRESENT,
  casting: RULES.NOT_CASTING,
  fate: { dead: false, unconscious: false },
};

/** @type {(source: string, system: Partial<Harm>) => Harm} */
function harmOf(source, system) {
  const { damageType, origin, needsRitual, penetration, poison, area, manoeuvre } = { ...BARE_HANDS, ...system };
  const coating = poison && { ...poison, ailment: { ...NO_AILMENT, ...poison.ailment } };
  return { ...BARE_HANDS, source, damageType, origin, needsRitual, penetration, poison: coating, area, manoeuvre };
}

/** @type {(id: string, system: Armament) => Armament} */
const armamentOf = (id, { range, thresholdShift, recharge }) => ({ id, range, thresholdShift, recharge });

/** @type {(item: ItemSource) => Asset[]} */
function equipmentOf({ _id, name, type, system }) {
  if (type === "weapon") {
    const { attack = 0, parry = 0, ranged = false, twoHanded = false, natural } = system;
    const harm = harmOf(name, system);
    return [{ kind: type, ...armamentOf(_id, system), name, attack, parry, ranged, twoHanded, natural, harm }];
  }
  if (type !== "armour") return [];
  const { slot = "other", covers = [], parry = 0, dodge = 0 } = system;
  const { protection = { slashing: 0, piercing: 0, blunt: 0, other: 0 } } = system;
  return [{ kind: type, name, slot, covers, protection, parry, dodge }];
}

/**
 * Only the conditions of an effect are played.
 * @type {(effect: EffectSource) => import("../../src/rules/state").CarriedEffect}
 */
function conditionsIn({ _id: id, name, statuses, duration: { seconds: length = 0 } }) {
  return { id, name, img: "", amounts: [], extras: [], statuses, lasts: length > 0 ? "time" : "always", length };
}

/** @type {(item: ItemSource) => Move[]} */
function movesOf({ _id, name, type, system, effects = [] }) {
  if (type === "skill") {
    const { action, rating = null, bonus = 1 } = system;
    return [{ action, item: { kind: type, name, rating, bonus } }];
  }
  if (type !== "spell") return [];
  const { bonus = 0, gestures = true } = system;
  const harm = system.kind === "attack" ? harmOf(name, system) : null;
  const gives = effects.map(conditionsIn);
  return [{ action: "cast", item: { kind: type, ...armamentOf(_id, system), name, bonus, gestures, harm, gives } }];
}

/**
 * @param {import("../packs/documents.mjs").Source} source
 * @returns {Contender}
 */
export function contenderOf(source) {
  /** @type {{ name: string, system: ActorSystem, items: ItemSource[] }} */
  const { name, system, items } = translate(source, "en");
  const { ratings, threshold = null, mode = "track", hitPoints = D20.npc.hitPoints } = system;
  const { handedness = "right", body = RULES.HUMANOID, traits = {}, weapon: prefers } = system;
  // Wounded limbs can leave someone overloaded.
  const { carry = 25, shift = 75 } = system.movement ?? {};
  const weight = items.reduce((total, { system: one }) => total + (one.weight ?? 0) * (one.quantity ?? 1), 0);
  const moves = items.flatMap(movesOf);
  return {
    uuid: source._id,
    name,
    threshold,
    patient: { ...UNHURT, ratings, mode, hitPoints, handedness, body, traits },
    prefers,
    load: { weight, carry, shift },
    equipped: items.flatMap(equipmentOf),
    spells: moves.flatMap(({ item }) => (item?.kind === "spell" && item.harm ? [item] : [])),
    moves,
  };
}
