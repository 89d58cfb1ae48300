/** Plays the operations of a random history. */
import { meetArmour } from "../../src/rules/armour/blow";
import { openEntries } from "../../src/rules/state/patient";
import { Table } from "../rules/table";
import { RULES } from "./histories";

/** A table with seeded dice and no ledger, which plays operations and can be copied to try something out. */
export class Sitting extends Table {
  fights = 0;
  /** Turns since the fight began, three to a round. */
  turns = 0;

  static begin({ rules, body, mode, ratings, traits, now, luck }) {
    return Object.assign(new Sitting(RULES[rules], { body, mode, ratings, traits }), { now, luck });
  }

  copy() {
    return Object.assign(new Sitting(), this);
  }

  die(faces) {
    this.luck = (this.luck * 48_271) % (2 ** 31 - 1);
    return (this.luck % faces) + 1;
  }

  #turn({ steps, place }) {
    this.turns = this.fight ? Math.max(0, this.turns + steps) : 0;
    this.turn(1 + Math.floor(this.turns / 3), this.turns % 3, { place, id: `fight${this.fights}` });
  }

  #endFight(noticed) {
    this.fights++;
    if (noticed) this.endFight();
    this.fight = null;
  }

  play(operation) {
    const { type, order, seconds, days, regimen, noticed, rules } = operation;
    if (order) this.order(aimed(order, this.patient, this.rules));
    else if (type === "turn") this.#turn(operation);
    else if (type === "useRules") this.useRules(RULES[rules]);
    else if (type === "carer" || type === "released") this.wait(0).pass(operation);
    else if (type === "become") this.become(operation.body);
    else if (type === "follow") this.pass({ type: "effects", outside: operation.outside });
    else if (type === "restart") this.pass({ type });
    else if (type === "wait") this.wait(seconds);
    else if (type === "endFight") this.#endFight(noticed);
    else this.rest(days, regimen).#endFight(false);
  }
}

/** Turns the number that stands for a wound into the id of one that is open, and has a blow meet its armour. */
export function aimed({ equipped, ...order }, patient, rules) {
  if (equipped) return meetArmour(order, { patient, equipped }, rules);
  if (!("wound" in order)) return order;
  const open = openEntries(patient).sort(([a], [b]) => (a < b ? -1 : 1));
  return { ...order, wound: open[order.wound % open.length]?.[0] ?? "none" };
}
