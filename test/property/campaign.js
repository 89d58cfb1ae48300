/** Plays random operations at a table with a ledger, and writes down what was done so that it can be played afresh. */
import { derivedId } from "../../src/rules/derived-id";
import { Game } from "../rules/game";
import { RULES } from "./histories";
import { aimed } from "./sitting";

/** A die that depends on nothing but its seed and what it is thrown for. */
export const dieFor = (seed, faces, purpose) => (derivedId(seed, purpose).charCodeAt(0) % faces) + 1;

export class Campaign extends Game {
  /** Each card and each move of the clock or the tracker, in order: `{card, undone, shown}`. */
  log = [];

  static begin({ rules, body, mode, ratings, traits, now, luck }) {
    return Object.assign(new Campaign(RULES[rules], { body, mode, ratings, traits }), { now, seed: luck });
  }

  copy() {
    return Object.assign(new Campaign(), this);
  }

  die(faces, purpose) {
    return dieFor(this.seed, faces, purpose);
  }

  /** The cards that a GM can see, newest first. */
  get cards() {
    return this.log.filter(({ shown }) => shown).reverse();
  }

  card(deed) {
    const card = super.card(deed);
    this.log = [...this.log, { card, undone: false, shown: false }];
    return card;
  }

  #note(key, changes) {
    this.log = this.log.map((line) => (line.card.key === key ? { ...line, ...changes } : line));
  }

  #show(card) {
    if (card) this.#note(card.key, { shown: true });
    return card;
  }

  /** A card that waits for the GM is as good as undone until it is approved. */
  #give({ order, late }) {
    const card = this.#show(this.card({ orders: [aimed(order, this.patient, this.rules)] }));
    if (late) this.#note(card.key, { undone: true });
    else this.apply(card);
    return card;
  }

  toggle({ card, undone }) {
    if (undone) this.apply(card);
    else this.undo(card);
    if (!this.blocked) this.#note(card.key, { undone: !undone });
  }

  /** Says what was tried, if the card that the operation picks allows it. */
  #revise({ type, back, correction }) {
    const usable = ({ card, undone }) =>
      type === "correct" ? !undone && card.step.orders[0]?.type === "wound" : !(undone && card.step.passage);
    const lines = this.cards.filter(usable).filter(({ card }) => card.at > this.ledger.horizon);
    const line = lines[back % lines.length];
    if (!line) return null;
    if (type === "correct") this.#note(line.card.key, { card: this.correct(line.card, correction) });
    else this.toggle(line);
    return type === "correct" ? type : line.undone ? "redo" : "undo";
  }

  /** Gives the card that the operation posts, or for a revision what kind it was. */
  play(operation) {
    const { type, seconds, days, regimen, steps, rules } = operation;
    this.blocked = null;
    if (operation.order) return this.#give(operation);
    if (type === "undoOrRedo" || type === "correct") return this.#revise(operation);
    if (type === "wait") return this.#show(this.wait(seconds));
    if (type === "carer") return void this.pass(operation);
    if (type === "released") return this.#show(this.pass(operation));
    if (type === "become") return void this.become(operation.body);
    if (type === "useRules") return void this.useRules(RULES[rules]);
    if (type === "follow") return this.#show(this.pass({ type: "effects", outside: operation.outside }));
    if (type === "endFight") return this.#show(this.tracker && this.endFight());
    if (type === "turn") for (let step = 0; step < steps; step++) this.#show(this.nextTurn());
    if (type !== "rest") return undefined;
    if (this.tracker) this.#show(this.endFight());
    return this.#show(this.rest(days, regimen));
  }
}
