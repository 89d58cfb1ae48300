import { expect, it } from "vitest";
import { totalMalus } from "../../src/rules/reading/malus";
import {
  asKnown,
  KNOWS_NOTHING,
  revealedIn,
  veilEvents,
  veilOrders,
  veilStatuses,
  veilTerms,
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
