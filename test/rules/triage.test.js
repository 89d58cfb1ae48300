import { expect, it } from "vitest";
import { mostUrgentWound, needsCare, woundsByUrgency } from "../../src/rules/reading/triage";
import { Game } from "./game";
import { HEALER } from "./table";

const firstFor = (game) => mostUrgentWound(game.patient, HEALER, game.moment);

it("needs care while wounded or ruled unconscious, and not otherwise", () => {
  const game = new Game();
  expect([needsCare(game.patient), firstFor(game)]).toEqual([false, ""]);
  const card = game.hit("light", "leftArm");
  expect(needsCare(game.patient)).toBe(true);
  game.undo(card).post({ type: "fate", fate: "unconscious" });
  expect(needsCare(game.patient)).toBe(true);
});

it("puts the wound that is killing first, then the worst", () => {
  const game = new Game();
  game.hit("light", "leftArm");
  game.hit("critical", "head");
  game.hit("critical", "leftLeg");
  expect(woundsByUrgency(game.patient).map(([, { location }]) => location)).toEqual(["leftLeg", "head", "leftArm"]);
});

it("leads a healer past a wound that they cannot treat, unless there is no other", () => {
  const game = new Game();
  const curse = game.woundOf(game.hit("grave", "chest", { origin: "cursed", needsRitual: true }));
  expect(firstFor(game)).toBe(curse);
  const cut = game.woundOf(game.hit("light", "leftArm"));
  expect(firstFor(game)).toBe(cut);
});
