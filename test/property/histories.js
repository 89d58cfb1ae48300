/** Random histories: a patient, and all that a table may do to them. */
import fc from "fast-check";
import { everyPart } from "../../src/rules/bodies";
import * as ids from "../../src/rules/ids";
import { everyAddition, inForce } from "../../src/rules/rulesets/additions";
import {
  ailment,
  AWAY,
  blow,
  D20,
  DAY,
  effect,
  HEALER,
  HOUR,
  MINUTE,
  TWO_D5,
  variant,
  WITH_KRAKEN,
} from "../rules/table";

const oneOf = (values) => fc.constantFrom(...values);
const record = (model) => fc.record(model, { noNullPrototype: true });
const upTo = (max, min = 0) => fc.integer({ min, max });

const HARSH = variant(TWO_D5, {
  track: { slots: { light: 2, grave: 1, critical: 1 }, lightMalusTurns: 1, stunTurns: 2 },
  infection: { enabled: true, threshold: 14, worsenHours: 5, ceiling: "critical" },
  healing: { lockAllHealers: true, examineInFight: false },
});
export const RULES = {
  d20: D20,
  "2d5": TWO_D5,
  harsh: HARSH,
  rolled: variant(D20, { surgery: { rolledCare: true } }),
  kraken: WITH_KRAKEN,
  plain: variant(D20, { locations: { enabled: false } }),
  book: inForce({ ...D20, additions: everyAddition(false) }),
};
const KEYS = ["fever", "venom"];

const severity = oneOf(["minor", "light", "light", ...ids.SEVERITIES]);
const body = oneOf([...ids.BODY_IDS, "humanoid", "kraken"]);
/** The parts of any plan, whatever the patient's: a humanoid's as often as all the others. */
const location = fc.oneof(oneOf([...ids.BODY_PARTS, "general"]), oneOf(everyPart(WITH_KRAKEN).map(({ id }) => id)));
const shape = { severity, location, damageType: oneOf(ids.DAMAGE_TYPES) };
const origin = oneOf([...ids.ORIGINS, ...Array(6).fill("physical")]);
const regimen = record({
  mode: oneOf(ids.REGIMENS.filter((mode) => mode !== "away")),
  comfort: oneOf([true, true, false]),
  carer: oneOf(["", "nurse"]),
  carerIs: oneOf(["able"]),
  knows: fc.subarray(KEYS),
});
const carried = (names) =>
  record({
    id: oneOf(names),
    span: oneOf([
      ["always", 0],
      ["fight", 0],
      ["turns", 1],
      ["turns", 3],
      ["rounds", 2],
      ["time", 30],
      ["time", 10 * MINUTE],
      ["time", DAY],
      ["time", 2.5 * DAY],
    ]),
    amount: fc.oneof(
      record({ target: fc.constant("bonuses.healing"), value: oneOf([-100, -50, 50, 100, 300]) }),
      record({
        target: oneOf(["ratings.vigour", "ratings.will", "bonuses.resist", "bonuses.all"]),
        value: upTo(6, -6),
      }),
      record({ target: fc.constant("bonuses.protection"), value: upTo(4, -1) }),
      record({
        target: oneOf(["regeneration", "bloodless", "immune_poison", "weakTo_fire"].map((id) => `bonuses.${id}`)),
        value: upTo(3, 1),
      }),
    ),
    statuses: oneOf([[], [], [], ["asleep"], ["held"], ["frightened"]]),
  }).map(({ id, span: [lasts, length], amount, statuses }) => [
    { ...effect(id, { [amount.target]: amount.value }, lasts, length), statuses },
  ]);
const GIFTS = ["blessing", "salve", "hex"];
const plainIllness = record({
  key: oneOf(KEYS),
  origin: oneOf(ids.AILMENT_ORIGINS),
  severity: oneOf(["light", "grave"]),
  ceiling: oneOf(["grave", "critical"]),
  worsenHours: oneOf([0, 1, 24]),
  passDays: oneOf([0, 2]),
  method: fc.boolean(),
  secret: oneOf([false, false, true]),
}).map(ailment);
const illness = fc
  .tuple(plainIllness, fc.oneof(fc.constant([]), carried(["chills", "aches"])))
  .map(([caught, effects]) => ({ ...caught, effects }));
const order = (type, fields = {}) => record({ type: fc.constant(type), ...fields });
const named = { name: fc.constant("Name"), by: fc.constant("Someone") };
/** A number, which stands for one of the wounds that are open when the order is given. */
const wound = upTo(9);

const blows = record({ ...shape, origin, severed: fc.boolean(), needsRitual: fc.boolean(), secret: fc.boolean() }).map(
  (hit) => blow(hit.severity, hit.location, hit),
);
const points = oneOf([0, 1, 3, 6]);
const piece = record({
  kind: fc.constant("armour"),
  name: fc.constant("Piece"),
  slot: oneOf(ids.SLOTS),
  covers: fc.subarray([...ids.ROLES]),
  protection: record({ slashing: points, piercing: points, blunt: points, other: points }),
});
/** A rolled blow, with what its victim happens to wear. `aimed` has the two meet. */
const armouredBlows = record({
  hit: blows,
  margin: upTo(12),
  penetration: oneOf([0, 0, 2]),
  sure: oneOf([false, false, false, true]),
  gentle: oneOf([false, false, false, true]),
  equipped: fc.array(piece, { maxLength: 3 }),
}).map(({ hit, ...rolled }) => ({ ...hit, ...rolled, severed: false }));
const healer = record({ uuid: oneOf(["a", "b"]), self: fc.boolean(), knows: fc.subarray(KEYS) });
const cures = fc.oneof(
  { weight: 4, arbitrary: order("heal", { wound, healer: healer.map((traits) => ({ ...HEALER, ...traits })) }) },
  order("examine", { wound, ...named, knows: fc.subarray(KEYS), magical: fc.boolean() }),
  order("reveal", { wound }),
  order("firstAid", { ...named, failed: oneOf([false, false, true]) }),
  {
    weight: 2,
    arbitrary: order("operate", {
      wound,
      ...named,
      self: oneOf([false, false, true]),
      success: fc.boolean(),
      margin: upTo(8),
    }),
  },
  order("nurse", { ...named, img: fc.constant(""), days: upTo(3, 2), successes: upTo(2) }),
  order("brew", { ...named, cures: oneOf(KEYS), success: fc.boolean() }),
  order("manaPotion", { steps: upTo(2, 1), ...named }),
  order("antidote", { cures: oneOf(KEYS), ...named }),
  order("prosthesis", { limb: oneOf(ids.LIMBS), ...named }),
  order("ritual", { wound }),
  order("breather"),
  order("close", { wound }),
  order("regimen", { regimen }),
);
const rulings = fc.oneof(
  order("hitPoints", { change: upTo(25, -25) }),
  order("npcState", { state: oneOf(ids.NPC_STATES) }),
  order("fate", { fate: oneOf([...ids.FATES, "conscious"]) }),
  order("edit", {
    wound,
    edit: fc.record(
      {
        ...shape,
        origin,
        needsRitual: fc.boolean(),
        secret: fc.boolean(),
        severed: fc.boolean(),
        clears: fc.boolean(),
      },
      { requiredKeys: [], noNullPrototype: true },
    ),
  }),
);
const effects = fc.oneof(
  { weight: 4, arbitrary: order("effect", { effects: carried(GIFTS) }) },
  order("endEffect", { id: oneOf(GIFTS) }),
);
const holder = oneOf(["ogre", "wolf"]);
const conditions = fc.oneof(
  { weight: 4, arbitrary: order("condition", { id: oneOf(ids.CONDITIONS), active: oneOf([true, true, false]) }) },
  order("manoeuvre", { ...named, id: oneOf(["trip", "hold", "disarm"]), margin: upTo(6), by: holder, item: holder }),
  order("recharge", { name: named.name, item: fc.constant("breath"), rounds: upTo(3, 1) }),
  order("useHelp"),
);
const release = order("released", { holder, cause: fc.constant("") });

const kinds = fc.subarray([...ids.HARM_KINDS], { maxLength: 2 });
const traits = fc.oneof(
  record({}),
  record({ immune: kinds, resists: kinds, weakTo: kinds, bloodless: fc.boolean(), regeneration: oneOf([0, 1, 3]) }),
);

const outside = record({
  id: fc.constant("ring"),
  name: fc.constant("Ring"),
  healing: oneOf([0, 100]),
  start: fc.constant(null),
  lasts: oneOf(["always", "time", "turns", "fight"]),
  length: oneOf([2, DAY]),
});
const follow = order("follow", { outside: fc.array(outside, { maxLength: 1 }) });
const seconds = fc.oneof(oneOf([6, MINUTE, HOUR, DAY, 3 * DAY, 30 * DAY]), upTo(5 * DAY));

const harm = fc.oneof({ weight: 3, arbitrary: blows }, { weight: 3, arbitrary: armouredBlows }, illness);
const weighted = (...choices) => fc.oneof(...choices.map(([weight, arbitrary]) => ({ weight, arbitrary })));
const rest = order("rest", { days: oneOf([0.5, 1, 3, 20]), regimen });
const carerNews = order("carer", {
  carer: fc.constant("nurse"),
  change: fc.oneof(record({ carerIs: oneOf(ids.CARER_STATES) }), record({ knows: fc.subarray(KEYS) })),
  cause: fc.constant(""),
});
/** Coming back is the likelier, so that most of a history is still lived. */
const absence = order("absence", {
  order: order("regimen", { regimen: weighted([2, fc.constant(AWAY)], [3, regimen]) }),
});
const useRules = order("useRules", { rules: oneOf(Object.keys(RULES)) });

function listsOf(operation, shortest) {
  return record({
    rules: oneOf(Object.keys(RULES)),
    mode: oneOf(["track", "track", ...ids.MODES]),
    ratings: record({ vigour: upTo(10), will: upTo(10), resistance: upTo(10) }),
    body,
    traits,
    now: oneOf([0, -2 * DAY, 1000 * DAY]),
    luck: upTo(2 ** 31 - 2, 1),
    operations: fc.array(operation, { minLength: shortest, maxLength: 2 * shortest, size: "max" }),
  });
}

export const SHORTEST_HISTORY = 25;

/** For the laws of the rules. The clock and the tracker also go backwards, and a fight can end unnoticed. */
export const histories = listsOf(
  weighted(
    [5, order("harm", { order: harm })],
    [2, order("harm", { order: order("cast") })],
    [5, order("cure", { order: cures })],
    [2, order("rule", { order: rulings })],
    [3, order("turn", { steps: upTo(4, -2), place: upTo(2) })],
    [2, order("endFight", { noticed: fc.boolean() })],
    [3, order("wait", { seconds: fc.oneof(seconds, fc.constant(-DAY)) })],
    [1, rest],
    [1, carerNews],
    [1, useRules],
    [1, order("become", { body })],
    [2, absence],
    [1, order("restart")],
    [3, order("effect", { order: effects })],
    [3, order("effect", { order: conditions })],
    [1, release],
    [1, follow],
  ),
  SHORTEST_HISTORY,
);

export const SHORTEST_CAMPAIGN = 25;

/** For the laws of the ledger. Some blows wait for the GM, and any card may be undone, redone or corrected. */
export const campaigns = listsOf(
  weighted(
    [5, order("harm", { order: harm, late: oneOf([false, false, false, true]) })],
    [3, order("harm", { order: order("cast") })],
    [5, order("cure", { order: cures })],
    [2, order("rule", { order: rulings })],
    [3, order("turn", { steps: upTo(5, 1) })],
    [2, order("endFight")],
    [3, order("wait", { seconds })],
    [2, rest],
    [1, carerNews],
    [1, useRules],
    [1, order("become", { body })],
    [3, order("effect", { order: effects, late: oneOf([false, false, false, true]) })],
    [3, order("effect", { order: conditions, late: oneOf([false, false, false, true]) })],
    [1, release],
    [1, follow],
    [2, absence],
    [6, order("undoOrRedo", { back: upTo(20) })],
    [
      2,
      order("correct", {
        back: upTo(20),
        correction: fc.oneof(
          ...Object.entries({ ...shape, severed: fc.boolean(), ignoreArmour: fc.boolean() }).map(([field, value]) =>
            record({ [field]: value }),
          ),
        ),
      }),
    ],
  ),
  SHORTEST_CAMPAIGN,
);
