/** People to forecast fights with, as plain data. */
import { BARE_HANDS } from "../../src/rules/state/blow";
import { D20, DAY, HOUR, MINUTE, newPatient } from "./table";

export const weapon = (name, more = {}) => ({
  kind: "weapon",
  name,
  attack: 0,
  parry: 0,
  ranged: false,
  twoHanded: false,
  harm: { ...BARE_HANDS, source: name, damageType: "slashing" },
  ...more,
});

export const armour = (name, slot, covers, stops, more = {}) => ({
  kind: "armour",
  name,
  slot,
  covers,
  protection: { slashing: stops, piercing: stops, blunt: stops, other: 0 },
  parry: 0,
  dodge: 0,
  ...more,
});

export const spell = (name, bonus = 0, harm = {}) => ({
  action: "cast",
  item: { kind: "spell", name, bonus, gestures: true, harm: { ...BARE_HANDS, damageType: "fire", ...harm } },
});

export const hindering = (name, manoeuvre, more = {}) => weapon(name, { harm: { ...BARE_HANDS, manoeuvre }, ...more });

/** A spell that only gives a condition. */
export function lulling(name, condition) {
  const gives = [
    { id: name, name, img: "", lasts: "always", length: 0, amounts: [], extras: [], statuses: [condition] },
  ];
  return { action: "cast", item: { kind: "spell", name, bonus: 0, gestures: false, harm: null, gives } };
}

export const hero = (uuid, ratings = {}, equipped = [], moves = []) => ({
  uuid,
  name: uuid,
  patient: newPatient({ ratings }),
  threshold: null,
  equipped,
  moves,
});

export const foe = (uuid, threshold, patient = {}, equipped = [], moves = []) => ({
  ...hero(uuid, {}, equipped, moves),
  patient: newPatient({ mode: "status", ...patient }),
  threshold,
});

export const SETTING = { rules: D20, now: 0, calendar: { day: DAY, hour: HOUR, minute: MINUTE, round: 6 } };

const jacket = armour("Jacket", "body", ["chest", "abdomen", "arm"], 1);
const bow = weapon("Bow", { ranged: true, twoHanded: true, attack: 1 });

export const PARTY = [
  hero("soldier", { combat: 7 }, [
    weapon("Sword", { attack: 1, parry: 1 }),
    jacket,
    armour("Buckler", "shield", [], 0, { parry: 1 }),
  ]),
  hero(
    "mage",
    { combat: 3, magic: 7 },
    [weapon("Staff", { twoHanded: true, parry: 1 })],
    [spell("Fire"), spell("Frost")],
  ),
  hero("archer", { combat: 6, agility: 7 }, [bow, weapon("Dagger"), jacket]),
  hero("surgeon", { combat: 4, agility: 6 }, [weapon("Club"), weapon("Sling", { ranged: true }), jacket]),
];

export const BANDIT = foe("bandit", 11, {}, [weapon("Sword"), weapon("Sling", { ranged: true })]);
export const CAPTAIN = foe("captain", 14, { mode: "hitPoints" }, [weapon("Greatsword", { twoHanded: true }), jacket]);
