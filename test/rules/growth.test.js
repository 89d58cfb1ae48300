import { expect, test } from "vitest";
import { grown, nextRaise } from "../../src/rules/changes/growth";
import { experienceOf } from "../../src/rules/state/growth";
import { recordView } from "../../src/views/growth";
import { experienceEntry } from "../../src/views/sheet/entry";
import { Game } from "./game";
import { D20, variant } from "./table";

const VIGOUR = { rating: "vigour", skill: "" };
const SURGERY = { rating: null, skill: "surgery" };

const line = (game) => ({ id: `line${game.made}`, name: "", date: `2030-01-${10 + game.made}` });
const award = (game, points) => game.post({ type: "award", ...line(game), points });
const raiseOf = (game, talent, value) => ({
  type: "raise",
  ...line(game),
  ...nextRaise(game.patient, talent, value, game.rules),
});
const raise = (game, talent, value) => game.post(raiseOf(game, talent, value));
const held = (game) => experienceOf(game.patient);

test.each([
  [VIGOUR, 5, D20, 12],
  [SURGERY, 2, D20, 3],
  [SURGERY, -2, D20, 1],
  [VIGOUR, 5, variant(D20, { growth: { ratingCost: 3 } }), 18],
])("raising %o from %i has its price", (talent, value, rules, cost) => {
  const game = new Game(rules);
  award(game, 20);
  raise(game, talent, value);
  expect(held(game)).toBe(20 - cost);
});

test("one cannot spend more than one holds, pass 10, or name one's own price", () => {
  const game = new Game();
  award(game, 11);
  expect(game.refusal(raise(game, VIGOUR, 5))).toBe("lacksExperience");
  expect(game.refusal(raise(game, VIGOUR, 10))).toBe("ratingAtBest");
  expect(game.refusal(game.post({ ...raiseOf(game, VIGOUR, 5), cost: 1 }))).toBe("talentChanged");
  expect(held(game)).toBe(11);
});

test("a GM who overrides takes what there is", () => {
  const game = new Game();
  award(game, 5);
  const card = game.card({ orders: [raiseOf(game, VIGOUR, 5)], override: true });
  expect([game.apply(card).refusal(card), held(game)]).toEqual([null, 0]);
});

test("of the same raise asked twice at once, one counts", () => {
  const game = new Game();
  award(game, 50);
  const order = raiseOf(game, VIGOUR, 5);
  game.post(order);
  expect(game.refusal(game.post({ ...order, id: "other" }))).toBe("talentChanged");
  expect(held(game)).toBe(38);
});

test("an undo names the later raise that needs it, and no other", () => {
  const game = new Game();
  const [spare, needed] = [award(game, 3), award(game, 26)];
  const [six, seven] = [raise(game, VIGOUR, 5), raise(game, VIGOUR, 6)];
  expect(game.undo(needed).blocked).toEqual([six.card, seven.card]);
  expect(game.undo(six).blocked).toEqual([seven.card]);
  expect([game.undo(spare).blocked, held(game)]).toEqual([null, 0]);
  expect(held(game.undo(seven).undo(six))).toBe(26);
});

test("experience entered by hand can be spent, and the record still adds up", () => {
  const game = new Game(D20, { unrecordedExperience: 10 });
  award(game, 4);
  raise(game, VIGOUR, 5);
  expect(recordView(game.patient, "en").map(({ points }) => points)).toEqual(["−12", "+4", "+10"]);
  expect(held(game)).toBe(2);
});

test("the sheet follows the record, unless it was edited across it", () => {
  const game = new Game();
  const none = game.patient;
  award(game, 5);
  const before = game.patient;
  raise(game, SURGERY, 1);
  raise(game, SURGERY, 2);
  const at = (value) => [{ ...SURGERY, value }];
  expect(grown(before, game.patient, () => 1)).toEqual({ experience: 0, talents: at(3), edited: false });
  expect(grown(game.patient, before, () => 3)).toEqual({ experience: 5, talents: at(1), edited: false });
  expect(grown(game.patient, before, () => 7)).toEqual({ experience: 5, talents: [], edited: true });
  // A deleted skill is refunded, and cannot be bought.
  expect(grown(game.patient, before, () => null)).toEqual({ experience: 5, talents: [], edited: false });
  expect(grown(before, game.patient, () => null).edited).toBe(true);
  expect(grown({ ...before, unrecordedExperience: -2 }, none, () => 1)).toMatchObject({ experience: 0, edited: true });
});

test("experience typed by hand is refused when it spends more than is held", () => {
  expect(experienceEntry("−4", 6, "en").value).toBe(2);
  expect(experienceEntry("-7", 6, "en").problem.data).toEqual({ stored: 6, spent: 7 });
});
