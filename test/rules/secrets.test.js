import { expect, it } from "vitest";
import { modifiersOf } from "../../src/rules/reading/check";
import { totalMalus } from "../../src/rules/reading/malus";
import {
  asKnown,
  KNOWS_NOTHING,
  revealedIn,
  termsWithLaterSecrets,
  veilEvents,
  veilOrders,
  veilStatuses,
  veilTerms,
  withLaterSecrets,
} from "../../src/rules/reading/secrets";
import { Game, heal } from "./game";
import { ailment, blow, D20, DAY, effect } from "./table";

const FEVER = {
  type: "ailment",
  ...ailment({ key: "grey", severity: "grave", ceiling: "critical", worsenHours: 24, secret: true }),
  name: "Greyscale",
  effects: [{ ...effect("Stoneskin", { "bonuses.all": -1 }), description: "Greyscale stiffens the skin." }],
};
const CURSE = blow("light", "leftArm", {
  origin: "cursed",
  name: "Hexmark",
  source: "Witch",
  needsRitual: true,
  secret: true,
});
const TELLING = /Greyscale|"grey"|"name":"Stoneskin"|Hexmark|Witch|cursed/;
const examination = (wound, examiner) => ({ type: "examine", wound, by: "Brune", ...examiner });
const names = ({ patient }) => Object.values(asKnown(patient, false).wounds).map(({ name }) => name);

function afflicted() {
  const game = new Game();
  const [fever, curse] = [FEVER, CURSE].map((order) => game.woundOf(game.post(order)));
  return { game, fever, curse };
}

it("shows players a wound and its malus, and nothing else of it", () => {
  const { game } = afflicted();
  game.wait(2 * DAY);
  const known = asKnown(game.patient, false);
  const events = game.ledger.receipts.flatMap(({ details }) => details.events);
  const orders = [FEVER, CURSE].map((order) => ({ actor: "a", order }));
  expect(JSON.stringify([game.patient, events])).toMatch(TELLING);
  expect(
    JSON.stringify([known, veilEvents(events, revealedIn(known.wounds)), veilOrders(orders, KNOWS_NOTHING)]),
  ).not.toMatch(TELLING);
  expect(game.statuses).toEqual(["grave"]);
  expect(totalMalus({ action: "mental" }, known, D20)).toBe(-3);
});

it.each([
  [{}, ["", ""]],
  [{ knows: ["grey"] }, ["Greyscale", ""]],
  [{ magical: true }, ["", "Hexmark"]],
  [{ knows: ["grey"], magical: true }, ["Greyscale", "Hexmark"]],
])("an examination by %o covers the whole patient, and its undo hides it again", (examiner, found) => {
  const { game, curse } = afflicted();
  const card = game.post(examination(curse, examiner));
  expect(names(game)).toEqual(found);
  expect(names(game.undo(card))).toEqual(["", ""]);
});

it("is revealed by the GM, with its icon and its effects, and only once", () => {
  const { game, fever } = afflicted();
  game.post({ type: "reveal", wound: fever });
  expect(game.statuses).toContain("diseased");
  expect(asKnown(game.patient, false).effects.Stoneskin.name).toBe("Stoneskin");
  expect(game.refusal(game.post({ type: "reveal", wound: fever }))).toBe("noSecret");
  game.post({ type: "edit", wound: fever, edit: { secret: true } });
  expect(names(game)).toEqual(["", ""]);
});

it("says nothing of a ritual, and withholds an icon that comes with an effect", () => {
  const { game, curse } = afflicted();
  const { events } = game.receipt(game.post({ type: "ritual", wound: curse })).details;
  expect([events.length, veilEvents(events, KNOWS_NOTHING)]).toEqual([1, []]);
  const effects = [{ ...FEVER.effects[0], statuses: ["poisoned", "blind"] }];
  const other = new Game();
  other.post({ ...FEVER, effects });
  expect(asKnown(other.patient, false).effects.Stoneskin.statuses).toEqual(["blind"]);
});

it("hides the effects of an ailment that is made secret afterwards", () => {
  const game = new Game();
  const wound = game.woundOf(game.post({ ...FEVER, ailment: { ...FEVER.ailment, secret: false } }));
  game.post({ type: "edit", wound, edit: { secret: true } });
  expect(JSON.stringify(asKnown(game.patient, false))).not.toMatch(TELLING);
});

it("is not given away by a refusal, nor written off by a player", () => {
  const { game, fever, curse } = afflicted();
  const tried = (order) => {
    const card = game.card({ orders: [order], byPlayer: true });
    return game.apply(card).refusal(card);
  };
  expect([tried(heal(fever)), tried(heal(curse))]).toEqual(["undiagnosed", "undiagnosed"]);
  expect(game.refusal(game.post(heal(curse))), "the players read the GM's cards too").toBe("undiagnosed");
  expect(tried({ type: "antidote", name: "Bark", cures: "other" })).toBeNull();
  expect(tried({ type: "close", wound: fever })).toBe("forTheGM");
  expect(tried({ type: "edit", wound: fever, edit: { secret: false } })).toBe("forTheGM");
});

it("keeps a secret out of a roll's terms and of noted statuses, and changes no figure", () => {
  const { game, curse, fever } = afflicted();
  const terms = [
    { kind: "wound", value: -1, name: "Hexmark", origin: "cursed", secret: curse },
    { kind: "effect", value: -1, name: "Stoneskin", secret: fever },
    { kind: "bonus", value: 2 },
  ];
  expect(veilTerms(terms, KNOWS_NOTHING)).toMatchObject([
    { value: -1, name: "", origin: "physical" },
    { value: -1, name: "???" },
    terms[2],
  ]);
  expect(veilTerms(terms, () => true)).toEqual(terms);
  game.post({ type: "reveal", wound: fever });
  expect(veilStatuses(["grave", "cursed", "diseased"], game.patient)).toEqual(["grave", "diseased"]);
});

it("veils what was told of a wound before the GM made it secret", () => {
  const game = new Game();
  const open = { ...FEVER, ailment: { ...FEVER.ailment, secret: false } };
  const [card, cut] = [game.post(open), game.hit("light", "chest", { name: "Cut" })];
  const fever = game.woundOf(card);
  const terms = modifiersOf({ action: "physical", rating: "will" }, game.patient, D20);
  const told = (one) => {
    const events = withLaterSecrets(game.receipt(one).details.events, game.patient.wounds);
    return JSON.stringify(veilEvents(events, revealedIn(game.patient.wounds)));
  };
  const named = () =>
    veilTerms(termsWithLaterSecrets(terms, game.patient), revealedIn(game.patient.wounds)).map(({ name }) => name);
  expect(told(card)).toMatch(TELLING);
  expect(named()).toEqual(expect.arrayContaining(["Greyscale", "Stoneskin"]));

  game.post({ type: "edit", wound: fever, edit: { secret: true } });
  expect(told(card)).not.toMatch(TELLING);
  expect(String(named())).not.toMatch(/Greyscale|Stoneskin/);
  expect([told(cut), named()]).toEqual([expect.stringContaining("Cut"), expect.arrayContaining(["Cut"])]);

  const orders = [
    open,
    { ...open, type: "poison" },
    { ...CURSE, secret: false },
    { type: "effect", effects: FEVER.effects },
    blow("light", "chest", { name: "Cut" }),
    { type: "cast" },
  ].map((order) => ({ actor: "a", order }));
  const shown = veilOrders(orders, () => "hidden");
  expect(shown.map(({ order }) => order.type)).toEqual(["wound", "wound", "effect", "wound", "cast"]);
  expect(JSON.stringify(shown)).not.toMatch(TELLING);
  for (const secrecy of ["revealed", null]) expect(veilOrders(orders, () => secrecy)).toEqual(orders);
});
