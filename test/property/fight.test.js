/** What must hold of any attack, whoever makes it, with whatever, from wherever. */
import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "vitest";
import { oddsOf } from "../../src/rules/fight/odds";
import { CONDITIONS } from "../../src/rules/ids";
import { DICE, everyThrow } from "../../src/rules/rolls/dice";
import { sum } from "../../src/rules/rolls/modifier";
import { mapWith, planOf, play, under } from "../rules/arena";
import { armour, foe, hero, weapon } from "../rules/contenders";
import { D20, TWO_D5 } from "../rules/table";
import { checkHistories, TIMEOUT } from "./runs";

const oneOf = (...values) => fc.constantFrom(...values);
const weapons = fc.subarray([
  weapon("Sword"),
  weapon("Sling", { ranged: true, range: 10 }),
  weapon("Bow", { ranged: true, range: 30 }),
]);
const condition = oneOf(null, null, ...CONDITIONS.filter((id) => id !== "asleep" && id !== "surprised"));
const inCondition = (fighter, id) => (id ? under(fighter, id) : fighter);

const duels = fc
  .record({
    rules: oneOf(D20, TWO_D5),
    combat: fc.integer({ min: -10, max: 30 }),
    threshold: fc.integer({ min: -5, max: 40 }),
    arms: fc.tuple(weapons, weapons),
    conditions: fc.tuple(condition, condition),
    traits: oneOf({}, { resists: ["mundane"] }, { weakTo: ["slashing"] }),
    metres: oneOf(1, 1, 2, 10, 11, 30, 31),
    isPressed: fc.boolean(),
  })
  .map(({ combat, threshold, arms, conditions, traits, ...duel }) => {
    const plate = armour("Plate", "body", ["chest"], 9);
    const roller = inCondition(hero("roller", { combat }, [...arms[0], plate]), conditions[0]);
    const target = inCondition(foe("target", threshold, { traits }, [...arms[1], plate]), conditions[1]);
    const ground = mapWith([target, duel.metres], ...(duel.isPressed ? [[foe("other", 11), 1]] : []));
    return { ...duel, roller, target, attempt: { action: "attack", targets: [target], ground } };
  });

const carries = ({ equipped }, metres) => metres === 1 || equipped.some(({ range }) => range >= metres);

test(
  "an attack is refused only if nothing reaches, and is at risk only if someone can strike back",
  () =>
    checkHistories(duels, 5, ({ rules, roller, target, attempt, metres, isPressed }) => {
      const { refusal, stakes } = planOf(roller, attempt, rules);
      assert.equal(refusal === null, carries(roller, metres));
      if (!refusal) assert.equal(stakes.atStake, isPressed || carries(target, metres));
    }),
  TIMEOUT,
);

test(
  "nobody is safe, every sum is true, and the odds that are shown are those that are played",
  () =>
    checkHistories(duels, 30, ({ rules, roller, attempt }) => {
      const { refusal, modifiers, threshold, stakes } = planOf(roller, attempt, rules);
      if (refusal) return;
      const throws = everyThrow(DICE[rules.roll.dice]).map((dice) => play(roller, attempt, dice, rules));
      const [worst, best] = rules.roll.under ? [throws.at(-1), throws[0]] : [throws[0], throws.at(-1)];
      const isHurt = ([severity = "minor"]) => severity !== "minor";
      assert.deepEqual([isHurt(best.wounds.target), isHurt(worst.wounds.roller)], [true, stakes.atStake]);
      const verdicts = throws.map(({ verdicts: [verdict] }) => verdict);
      for (const { total, goal, margin } of verdicts) assert.equal(Math.abs(total - goal), margin);
      const shown = oddsOf(sum(modifiers), threshold, rules, stakes.clash).success;
      assert.equal(shown, verdicts.filter(({ success }) => success).length / throws.length);
    }),
  TIMEOUT,
);
