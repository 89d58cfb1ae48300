/** A table at which everything goes through the patient's ledger, as it does in Foundry. */
import { corrected } from "../../src/rules/armour/blow";
import { jumpsBetweenTurns } from "../../src/rules/changes";
import { enter } from "../../src/rules/ledger/enter";
import { entryState, receiptAt, refusalOf } from "../../src/rules/ledger/receipt";
import { stepAt } from "../../src/rules/ledger/step";
import { isOut } from "../../src/rules/reading/condition";
import { statusesOf } from "../../src/rules/reading/statuses";
import { isNotable } from "../../src/rules/state/event";
import { fightPosition } from "../../src/rules/state/moment";
import { marksOf, openWounds } from "../../src/rules/state/patient";
import { blow, D20, DAY, deepFreeze, HEALER, HOUR, MINUTE, newPatient, REST } from "./table";

const ROUND = 6;
const COMBATANTS = 3;

export class Game {
  now = 0;
  calendar = { day: DAY, hour: HOUR, minute: MINUTE, round: ROUND };
  /** The fight's id and the turns played in it. The patient is second of three. */
  tracker = null;
  fights = 0;
  /** The faces that the next dice show. After those, each shows its highest. */
  faces = [];
  /** Stands for the server's clock. */
  made = 0;
  /** Why the last undo or correction was refused: the later cards, or "edited". */
  blocked = null;

  constructor(rules = D20, patient = {}) {
    this.rules = deepFreeze(rules);
    this.ledger = deepFreeze({ patient: newPatient(patient), receipts: [], horizon: 0 });
  }

  die(faces) {
    return this.faces.shift() ?? faces;
  }

  get patient() {
    return this.ledger.patient;
  }
  get wounds() {
    return openWounds(this.patient);
  }
  get severities() {
    return this.wounds.map(({ severity }) => severity);
  }
  get statuses() {
    return statusesOf(this.patient, this.rules);
  }
  get marks() {
    return marksOf(this.patient);
  }
  get out() {
    return isOut(this.patient, this.rules);
  }

  get moment() {
    const { rules, now, calendar, tracker } = this;
    const rounds = tracker && Math.floor(tracker.turns / COMBATANTS);
    const began = tracker && Math.min(tracker.began, now - rounds * ROUND);
    const fight = tracker && fightPosition(tracker.id, rounds + 1, tracker.turns % COMBATANTS, 1, began);
    return { rules, now, calendar, fight };
  }

  /** As a sheet or a macro does it: with no card. */
  become(body) {
    this.ledger = deepFreeze({ ...this.ledger, patient: { ...this.patient, body } });
    return this;
  }

  get luck() {
    return { die: (faces, purpose) => this.die(faces, purpose), allows: this.allows };
  }

  /** Makes a card, without applying it. */
  card(deed) {
    const at = ++this.made;
    const step = stepAt(this.moment, this.patient, deed);
    return deepFreeze({ key: `card${at}`, card: `card${at}`, at, revision: 0, undone: false, answers: "", step });
  }

  stateOf(card) {
    return entryState(card, this.receipt(card), this.ledger.horizon);
  }

  receipt(card) {
    return receiptAt(this.ledger, card.key);
  }

  refusal(card) {
    return refusalOf(this.receipt(card));
  }

  /** The id of the wound that a card opened. */
  woundOf(card) {
    return this.receipt(card).details.events.find(({ type }) => type === "wounded").wound;
  }

  /** Brings the ledger in line with a card, unless that would lose a later one. */
  apply(card, { force = false } = {}) {
    this.blocked = null;
    if (!["pending", "undoing"].includes(this.stateOf(card))) return this;
    const { ledger, overtakenBy, editedSince } = enter(
      this.ledger,
      card,
      { ...this.moment, at: this.made + 0.5 },
      this.luck,
    );
    if (!force && (overtakenBy.length > 0 || editedSince))
      this.blocked = editedSince ? "edited" : overtakenBy.map((receipt) => receipt.card);
    else this.ledger = deepFreeze(ledger);
    return this;
  }

  post(...orders) {
    const card = this.card({ orders });
    this.apply(card);
    return card;
  }

  hit(...wound) {
    return this.post(blow(...wound));
  }

  /** Gives the report, or null where there is nothing to tell and `always` does not ask for one. */
  pass(passage, always = false) {
    const card = this.card({ passage });
    const quiet = enter(this.ledger, { ...card, card: "" }, null, this.luck).ledger;
    const { events, changes } = quiet.receipts.at(-1).details;
    const told = always || events.some(isNotable);
    const kept =
      told ||
      changes.length > 0 ||
      jumpsBetweenTurns(this.patient, this.moment, passage.seconds ?? 0) ||
      ["newRules", "shift", "carer", "effects", "released"].includes(passage.type);
    const receipts = quiet.receipts.with(-1, { ...quiet.receipts.at(-1), card: told ? card.card : "" });
    if (kept) this.ledger = deepFreeze({ ...quiet, receipts });
    this.now += passage.seconds ?? 0;
    return told ? card : null;
  }

  wait(seconds) {
    return this.pass({ type: seconds < HOUR ? "tick" : "wait", seconds });
  }

  rest(days, regimen = REST) {
    return this.pass({ type: "rest", regimen, seconds: days * DAY }, true);
  }

  /** Starts a fight, or plays its next turn. Each new round moves the clock. */
  nextTurn() {
    this.tracker = this.tracker
      ? { ...this.tracker, turns: this.tracker.turns + 1 }
      : { id: `fight${++this.fights}`, turns: 0, began: this.now };
    const { turns } = this.tracker;
    if (turns > 0 && turns % COMBATANTS === 0) this.now += ROUND;
    return this.wait(0);
  }

  playTo(round, turn = 0) {
    while (this.tracker?.turns !== (round - 1) * COMBATANTS + turn) this.nextTurn();
    return this;
  }

  endFight() {
    const card = this.pass({ type: "leaveFight" }, true);
    this.tracker = null;
    return card;
  }

  useRules(rules) {
    this.pass({ type: "newRules" });
    this.rules = deepFreeze(rules);
    return this;
  }

  /** The days of a rest or a jump leave the clock too, unless it has moved since. */
  undo(card, options) {
    const { now, passage } = card.step;
    const rewinds = ["rest", "wait"].includes(passage?.type) && this.now === now + passage.seconds;
    const was = this.ledger;
    this.apply({ ...card, undone: true }, options);
    if (rewinds && this.ledger !== was) this.pass({ type: "shift", seconds: -passage.seconds });
    return this;
  }

  /** Gives the card as it now reads. */
  correct(card, correction) {
    const { orders, rules } = card.step;
    const step = {
      ...card.step,
      orders: orders.with(0, corrected(orders[0], correction, this.patient, { ...rules, bodies: this.rules.bodies })),
    };
    const revised = { ...card, revision: card.revision + 1, step };
    return this.apply(revised).blocked ? card : revised;
  }
}

export const CAST = { type: "cast" };
export const POTION = { type: "manaPotion", name: "Potion", steps: 1 };
export const FIRST_AID = { type: "firstAid", by: "Brune" };
export const PEG = { type: "prosthesis", name: "Peg", limb: "leg" };
export const heal = (wound, uuid = "healer") => ({
  type: "heal",
  wound,
  healer: { ...HEALER, uuid, knows: ["fever"] },
});
export const timeToLive = (game) => game.wounds.find(({ dyingAt }) => dyingAt !== null).dyingAt - game.now;
