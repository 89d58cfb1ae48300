/**
 * Five clients play at once, through latency and lost connections. The seed fixes the moves, not how they cross.
 * A longer run: BLESSURES_GAMES=50 BLESSURES_SEED=7 npx playwright test interleaving
 */
import fc from "fast-check";
import { derivedId } from "../../src/rules/derived-id";
import { isOut } from "../../src/rules/reading/condition";
import { statusesOf } from "../../src/rules/reading/statuses";
import { D20 } from "../../src/rules/rulesets/d20";
import { readTable, setStage, startMove } from "./interleaving.js";
import { expect, reload, setLatency, startFight, test, tracker } from "./support.js";

const GAMES = Number(process.env.BLESSURES_GAMES ?? 1);
const SEED = Number(process.env.BLESSURES_SEED ?? 1);

const USERS = ["gm", "gm", "gm2", "player1", "player2"];
const ANYONE = ["inflict", "inflict", "attack", "defend", "cast", "heal", "undo", "redo"];
const GM_ONLY = ["challenge", "turn", "rest", "correct"];

const seat = fc.nat(USERS.length - 1);
const move = seat.chain((seat) =>
  fc.record({
    seat: fc.constant(seat),
    kind: fc.constantFrom(...ANYONE, ...(USERS[seat].startsWith("gm") ? GM_ONLY : [])),
    delay: fc.nat(60),
    pick: fc.nat(5),
    seed: fc.nat(1_000_000),
  }),
);
const burst = fc.record({
  moves: fc.array(move, { minLength: 5, maxLength: 8 }),
  latencies: fc.array(fc.constantFrom(0, 20, 80), { minLength: USERS.length, maxLength: USERS.length }),
  drop: fc.oneof({ weight: 2, arbitrary: fc.constant(null) }, fc.record({ seat, delay: fc.nat(150) })),
});
const game = fc.noBias(fc.array(burst, { minLength: 7, maxLength: 7 }));

/** The blows that should have landed on someone: those of standing cards, and one answer to each request. */
function blowsDue({ uuid, receipts }, cards) {
  const own = cards.filter(({ orders }) => orders.some(({ actor }) => actor === uuid));
  const isCounted = ({ id }) => receipts[derivedId(id, uuid)]?.undone === false;
  // A healing that finds its wound gone costs its healer nothing.
  const isRefunded = ({ outcomes }) =>
    outcomes.some(({ actor, happenings }) => actor !== uuid && happenings.some(({ type }) => type === "refused"));
  // A spell fails if a card that crossed it has given its caster mana burn.
  const isTooLate = ({ failed, orders }) => failed && orders.some(({ order }) => order.type === "cast");
  for (const card of own.filter((card) => card.undone || !(card.answers || isRefunded(card) || isTooLate(card))))
    expect(isCounted(card), `card ${card.id} counts unless it is undone`).toBe(!card.undone);
  const answered = own.filter((card) => card.answers && isCounted(card)).map(({ answers }) => answers.split(".")[0]);
  expect(answered, "requests answered").toEqual([...new Set(answered)]);
  const blows = own.filter(isCounted).flatMap(({ orders }) => orders);
  return blows.filter(({ actor, order }) => actor === uuid && order.type === "wound").length;
}

async function expectAgreement(pages, cast) {
  const [table, ...others] = await Promise.all(pages.map((page) => page.evaluate(readTable, cast)));
  expect(table.moving).toBe(0);
  for (const other of others) expect(other).toEqual(table);
  for (const person of table.people) {
    const { patient, icons, defeated } = person;
    expect(icons).toEqual(statusesOf(patient, D20).sort());
    for (const flag of defeated) expect(flag).toBe(isOut(patient, D20));
    const wounds = Object.values(patient.wounds).filter(
      ({ state, origin }) => state !== "undone" && origin !== "exhaustion",
    );
    expect(wounds).toHaveLength(blowsDue(person, table.cards));
  }
  return table;
}

test("clients that play at once end in the same state, each card counted once", async ({ join, settle }) => {
  test.setTimeout(60_000 + GAMES * 120_000);
  const pages = [];
  for (const user of USERS) pages.push(await join(user, { world: "empty" }));
  const [, , referee] = pages;

  for (const [number, bursts] of fc.sample(game, { seed: SEED, numRuns: GAMES }).entries()) {
    const cast = await referee.evaluate(setStage);
    for (const [index, { moves, latencies, drop }] of bursts.entries()) {
      if (index === 1) await startFight(referee, cast);
      if (index === 5) await tracker(referee, "delete");
      await settle();
      await test.step(`game ${number}: ${moves.map(({ seat, kind }) => `${seat} ${kind}`).join(", ")}; drop ${drop?.seat}`, async () => {
        await Promise.all(pages.map((page, seat) => setLatency(page, latencies[seat])));
        await Promise.all([
          ...moves.map((move) => pages[move.seat].evaluate(startMove, [move, cast])),
          drop &&
            pages[drop.seat].evaluate(
              (delay) => new Promise((done) => setTimeout(() => done(sandbox.disconnect()), delay)),
              drop.delay,
            ),
        ]);
        if (drop) await reload(pages[drop.seat]);
        await expect(() => expectAgreement(pages, cast)).toPass({ timeout: 20_000, intervals: [100] });
        await Promise.all(pages.map((page) => setLatency(page, 0)));
      });
    }
    await settle();
    expect((await expectAgreement(pages, cast)).cards.length, "cards played").toBeGreaterThan(3);
  }
});
