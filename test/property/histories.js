/** Random histories: a patient, and all that a table may do to them. */
import fc from "fast-check";
import { restartCounting } from "../../src/rules/changes/clock-reset";
import * as ids from "../../src/rules/ids";
import { isOvertaken } from "../../src/rules/ledger/revert";
import { openEntries } from "../../src/rules/state/patient";
import { ailment, blow, D20, DAY, HEALER, HOUR, MINUTE, Table, TWO_D5, variant } from "../rules/table";

const oneOf = (values) => fc.constantFrom(...values);
const record = (model) => fc.record(model, { noNullPrototype: true });
const upTo = (max, min = 0) => fc.integer({ min, max });

const HARSH = variant(TWO_D5, {
  track: { slots: { light: 2, grave: 1, critical: 1 }, lightMalusTurns: 1, stunTurns: 2 },
  infection: { enabled: true, threshold: 14, worsenHours: 5, ceiling: "critical" },
  healing: { lockAllHealers: true, examineInFight: false },
});
const RULES = { d20: D20, "2d5": TWO_D5, harsh: HARSH, plain: variant(D20, { locations: { enabled: false } }) };
const KEYS = ["fever", "venom"];

const severity = oneOf(["minor", "light", "light", ...ids.SEVERITIES]);
const shape = { severity, location: oneOf(ids.LOCATIONS), damageType: oneOf(ids.DAMAGE_TYPES) };
const origin = oneOf([...ids.ORIGINS, ...Array(6).fill("physical")]);
const regimen = record({
  mode: oneOf(ids.REGIMENS),
  comfort: oneOf([true, true, false]),
  carer: oneOf([""]),
  knows: fc.subarray(KEYS),
});
const illness = record({
  key: oneOf(KEYS),
  origin: oneOf(ids.AILMENT_ORIGINS),
  severity: oneOf(["light", "grave"]),
  ceiling: oneOf(["grave", "critical"]),
  worsenHours: oneOf([0, 1, 24]),
  passDays: oneOf([0, 2]),
  method: fc.boolean(),
}).map(ailment);
const order = (type, fields = {}) => record({ type: fc.constant(type), ...fields });
const named = { name: fc.constant("Name"), by: fc.constant("Someone") };
/** A number, which stands for one of the wounds that are open when the order is given. */
const wound = upTo(9);

const blows = record({ ...shape, origin, severed: fc.boolean(), needsRitual: fc.boolean() }).map((hit) =>
  blow(hit.severity, hit.location, hit),
);
const healer = record({ uuid: oneOf(["a", "b"]), self: fc.boolean(), knows: fc.subarray(KEYS) });
const cures = fc.oneof(
  { weight: 4, arbitrary: order("heal", { wound, healer: healer.map((traits) => ({ ...HEALER, ...traits })) }) },
  order("examine", { wound, ...named }),
  order("firstAid", named),
  order("manaPotion", { steps: upTo(2, 1), ...named }),
  order("antidote", { cures: oneOf(KEYS), ...named }),
  order("prosthesis", { limb: oneOf(ids.LIMBS), ...named }),
  order("ritual", { wound }),
  order("breather"),
  order("close", { wound }),
  order("regimen", { regimen }),
);
const rulings = fc.oneof(
  order("fate", { fate: oneOf([...ids.FATES, "conscious"]) }),
  order("edit", { wound, edit: record({ ...shape, origin, needsRitual: fc.boolean() }) }),
);
const seconds = fc.oneof(oneOf([6, MINUTE, HOUR, DAY, 3 * DAY, 30 * DAY, -DAY]), upTo(5 * DAY));

const operation = fc.oneof(
  { weight: 5, arbitrary: order("harm", { order: fc.oneof({ weight: 4, arbitrary: blows }, illness) }) },
  { weight: 2, arbitrary: order("harm", { order: order("cast") }) },
  { weight: 5, arbitrary: order("cure", { order: cures }) },
  { weight: 1, arbitrary: order("rule", { order: rulings }) },
  { weight: 3, arbitrary: order("turn", { steps: upTo(4, -2), place: upTo(2) }) },
  { weight: 2, arbitrary: order("endFight", { noticed: fc.boolean() }) },
  { weight: 3, arbitrary: order("wait", { seconds }) },
  { weight: 1, arbitrary: order("rest", { days: oneOf([0.5, 1, 3, 20]), regimen }) },
  { weight: 3, arbitrary: order("undoOrRedo", { back: upTo(5) }) },
  { weight: 1, arbitrary: order("useRules", { rules: oneOf(Object.keys(RULES)) }) },
  { weight: 1, arbitrary: order("restart") },
);

export const histories = record({
  rules: oneOf(Object.keys(RULES)),
  mode: oneOf(["track", "track", ...ids.MODES]),
  ratings: record({ vigour: upTo(10), will: upTo(10), resistance: upTo(10) }),
  now: oneOf([0, -2 * DAY, 1000 * DAY]),
  luck: upTo(2 ** 31 - 2, 1),
  operations: fc.array(operation, { minLength: 1, maxLength: 50, size: "max" }),
});

/** A table with seeded dice, which plays operations and can be copied to try something out. */
export class Campaign extends Table {
  posted = [];
  fights = 0;
  /** Turns since the fight began, three to a round. */
  turns = 0;

  static begin({ rules, mode, ratings, now, luck }) {
    return Object.assign(new Campaign(RULES[rules], { mode, ratings }), { now, luck });
  }

  copy() {
    return Object.assign(new Campaign(), this, { receipts: { ...this.receipts } });
  }

  die(faces) {
    this.luck = (this.luck * 48_271) % (2 ** 31 - 1);
    return (this.luck % faces) + 1;
  }

  #aimed(order) {
    if (!("wound" in order)) return order;
    const open = openEntries(this.patient);
    return { ...order, wound: open[order.wound % open.length]?.[0] ?? "none" };
  }

  #turn({ steps, place }) {
    this.turns = this.fight ? Math.max(0, this.turns + steps) : 0;
    this.turn(1 + Math.floor(this.turns / 3), this.turns % 3, { place, id: `fight${this.fights}` });
  }

  #endFight(noticed) {
    this.fights++;
    this.fight = null;
    if (noticed) this.endFight();
  }

  #undoOrRedo(back) {
    const card = this.posted.at(-1 - back);
    if (!card) return;
    const { undone, changes } = this.receipts[card.at];
    if (!isOvertaken(this.patient, changes)) this.settle({ ...card, undone: !undone });
  }

  #cardFor(operation) {
    const { type, order, seconds, days, regimen, noticed } = operation;
    if (order) return this.post(this.#aimed(order));
    if (type === "wait") return this.report(() => this.wait(seconds));
    if (type === "endFight") return this.report(() => this.#endFight(noticed));
    return this.report(() => {
      this.rest(days, regimen);
      this.#endFight(false);
    });
  }

  /** Plays an operation, and gives the card that it posts, if any. */
  play(operation) {
    const { type } = operation;
    if (type === "turn") return this.#turn(operation);
    if (type === "undoOrRedo") return this.#undoOrRedo(operation.back);
    if (type === "useRules") return void this.useRules(RULES[operation.rules]);
    if (type === "restart") return void this.run((draft) => restartCounting(draft.patient, draft));
    this.posted = [...this.posted, this.#cardFor(operation)];
    return this.posted.at(-1);
  }
}
