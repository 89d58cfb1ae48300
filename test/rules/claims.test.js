/** What a player's card must show before it may change a patient who is not theirs. */
import { expect, test } from "vitest";
import { meetArmour } from "../../src/rules/armour/blow";
import { layersOf } from "../../src/rules/armour/protection";
import { isForGM, isOneAct, isPrice, mayPlayerGive, unitsSpentBy } from "../../src/rules/changes/order-table";
import { armour, foe } from "./contenders";
import { CAST, heal } from "./game";
import { ailment, blow, D20, effect, variant } from "./table";

const NOTHING_SHOWN = {
  rules: D20,
  source: "healer",
  orders: [],
  armour: [],
  traits: {},
  knows: [],
  spells: [],
  spent: null,
};

const VICTIM = foe("troll", 11, { traits: { resists: ["blunt"] } }, [armour("Hide", "natural", ["chest"], 1)]);
const BLOW = meetArmour(blow("grave", "chest", { margin: 7 }), VICTIM, D20);
const HIT = { hit: { margin: 7 }, armour: layersOf(VICTIM, D20), traits: VICTIM.patient.traits };

const gives = [effect("blessing00000000", { "bonuses.all": 1 })];
const GIFT = { type: "effect", effects: gives };
const casting = (kind, more) => ({ paysForSpell: true, spells: [{ kind, gives }], ...more });
const SUCCESS = { verdict: { success: true, margin: 2 } };
const DRESSING = { ...SUCCESS, spent: { dressing: true } };
const BREWER = { ...SUCCESS, onSelf: true, ownsPatient: true, knows: ["fever"], spent: { cures: "fever" } };

test.each([
  ["a blow", BLOW, HIT, { hit: { margin: 6 } }],
  ["a blow that leaves out armour", BLOW, HIT, { armour: layersOf(VICTIM, D20).concat(HIT.armour) }],
  ["a blow that leaves out a trait", BLOW, HIT, { traits: { immune: ["blunt"] } }],
  ["a poison", { ...ailment(), type: "poison" }, HIT, { hit: undefined }],
  ["a spell's effect", GIFT, casting("utility", { succeeds: true }), { succeeds: false }],
  ["an effect that comes with a wound", GIFT, casting("attack", { orders: [BLOW] }), { paysForSpell: false }],
  ["a remedy's effect", GIFT, { spent: { gives } }, { spent: { gives: [] } }],
  ["healing", heal("wound"), casting("healing", { knows: heal().healer.knows }), { source: "other" }],
  ["an examination", { type: "examine", knows: ["fever"] }, { knows: ["fever"] }, { knows: [] }],
  ["a search for curses", { type: "examine", magical: true }, casting("healing"), casting("attack")],
  [
    "an operation",
    { type: "operate", self: false, ...SUCCESS.verdict },
    { ...SUCCESS, onSelf: false },
    { onSelf: true },
  ],
  ["a day of care", { type: "nurse", days: 1, successes: 1 }, DRESSING, { spent: null }],
  [
    "first aid that takes a roll",
    { type: "firstAid" },
    { ...DRESSING, rules: variant(D20, { surgery: { rolledCare: true } }) },
    { verdict: { success: false } },
  ],
  ["a remedy that is brewed", { type: "brew", cures: "fever", success: true }, BREWER, { knows: [] }],
  [
    "a brew that fails",
    { type: "brew", cures: "fever", success: false },
    { ...BREWER, verdict: { success: false }, spent: null },
    { spent: BREWER.spent },
  ],
  ["a potion", { type: "manaPotion" }, { spent: {} }, { spent: null }],
  ["a mark", { type: "mark", id: "scar000000000000" }, { ownsPatient: true }, { ownsPatient: false }],
])("%s is believed only on its proof", (_name, order, shown, spoilt) => {
  const claim = { ...NOTHING_SHOWN, ...shown };
  expect([mayPlayerGive(order, claim), mayPlayerGive(order, { ...claim, ...spoilt })]).toEqual([true, false]);
});

test.each([{ severity: "critical" }, { severed: true }, { ignoreArmour: true }, { sure: true }, { byHand: true }])(
  "a blow cannot claim %j",
  (forged) => expect(mayPlayerGive({ ...BLOW, ...forged }, { ...NOTHING_SHOWN, ...HIT })).toBe(false),
);

test("an owner still gives no ruling, and no record under a key of their own making", () => {
  const owner = { ...NOTHING_SHOWN, ownsPatient: true };
  const orders = [{ type: "fate" }, { type: "mark", id: "__proto__" }, { type: "effect", effects: [{ id: "a.b" }] }];
  expect(orders.map((order) => [isForGM(order), mayPlayerGive(order, owner)])).toEqual([
    [true, false],
    [false, false],
    [false, false],
  ]);
});

test("a card does one thing, and spends what that takes", () => {
  const act = (...orders) => isOneAct(orders.map((order) => ({ actor: "a", order })));
  expect([act(BLOW, GIFT, CAST), act(BLOW, BLOW), act(heal("wound"), { type: "firstAid" })]).toEqual([
    true,
    false,
    false,
  ]);
  expect([CAST, BLOW].map(isPrice)).toEqual([true, false]);
  expect([[{ type: "nurse", days: 3 }], [{ type: "brew" }], [BLOW], []].map(unitsSpentBy)).toEqual([3, -1, 1, 1]);
});
