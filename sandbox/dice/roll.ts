import { MODE_KEY } from "../core/const";
import { h } from "../core/dom";
import { deprecated, fail } from "../core/monitor";
import { isV14 } from "../core/page";
import { CONFIG, game } from "../core/state";
import { getProperty } from "../core/utils";
import type { ChatMessage } from "../documents/chat-message";
import { asData, asList, type Data } from "../shared/data";
import { DiceTerm, NumericTerm, OperatorTerm, RollTerm, type EvaluateOptions } from "./terms";

const TERM = /([+-]*)(?:(\d*)d(\d+|[a-z])|(\d+(?:\.\d+)?))(?:\[([^\]]*)\])?(?=[+-]|$)/giy;

function parseTerm([, , count, kind, number, flavor]: RegExpMatchArray): RollTerm {
  const options = flavor ? { flavor } : {};
  if (kind === undefined) return new NumericTerm({ number: Number(number), options });
  const numbered = /\d/.test(kind);
  const Term = CONFIG.Dice.terms[numbered ? "d" : kind.toLowerCase()];
  if (!Term) throw new Error(`Denomination ${kind} is not registered in CONFIG.Dice.terms`);
  return new Term({ number: Number(count || 1), ...(numbered && { faces: Number(kind) }), options });
}

/** Sums and differences of dice, numbers and `@` references. */
export class Roll {
  data: Data;
  options: Data;
  terms: RollTerm[];
  _evaluated = false;
  _total: number | undefined;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    this.data = data;
    this.options = options;
    this.terms = new.target.parse(formula, data);
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new (CONFIG.Dice.rolls[0] ?? Roll)(formula, data, options);
  }

  static parse(formula: string, data: Data): RollTerm[] {
    const filled = formula.replace(/@([\w.]+)/g, (reference, path: string) => {
      const value = getProperty(data, path);
      if (typeof value === "number" || typeof value === "string") return String(value);
      fail(`The roll data has no ${reference}`);
      return "0";
    });
    const compact = filled.replace(/\[[^\]]*\]|\s+/g, (part) => part.trim());
    const matches = [...compact.matchAll(TERM)];
    if (matches.map(([text]) => text).join("") !== compact) throw new Error(`The sandbox cannot roll "${formula}"`);
    return matches.flatMap((match, index) => {
      const operator = (match[1] ?? "").split("-").length % 2 === 0 ? "-" : "+";
      return index === 0 && operator === "+" ? [parseTerm(match)] : [new OperatorTerm({ operator }), parseTerm(match)];
    });
  }

  static validate(formula: string): boolean {
    try {
      return this.parse(formula.replace(/@[\w.]+/g, "1"), {}).length > 0;
    } catch {
      return false;
    }
  }

  get formula(): string {
    return this.terms
      .map((term) => term.formula)
      .join("")
      .trim();
  }
  get result(): string {
    return this.terms.map((term) => term.total).join("");
  }
  get total(): number | undefined {
    return this._total;
  }
  get dice(): DiceTerm[] {
    return this.terms.filter((term) => term instanceof DiceTerm);
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    let [total, sign] = [0, 1];
    for (const term of this.terms) {
      await term.evaluate(options);
      if (term instanceof OperatorTerm) sign = term.operator === "-" ? -1 : 1;
      else total += sign * Number(term.total);
    }
    this._total = total;
    return this;
  }
  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    const faces = this.dice.flatMap((die) => die.results.map((result) => die.getResultLabel(result)));
    const formula = h("div", { class: "dice-formula" }, isPrivate ? "???" : `${this.formula} (${faces.join(", ")})`);
    const total = h("div", { class: "dice-total" }, isPrivate ? "?" : String(this.total));
    return h("div", { class: "dice-roll" }, formula, total).outerHTML;
  }

  async toMessage(messageData: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    if (isV14 && "rollMode" in options) deprecated("The rollMode option", "messageMode");
    if (!isV14 && "messageMode" in options) fail("The messageMode option does not exist on v13");
    if (!this._evaluated) await this.evaluate();
    const Message = CONFIG.documents("ChatMessage").documentClass as typeof ChatMessage;
    const data = { content: String(this.total), sound: CONFIG.sounds.dice, ...messageData, rolls: [this] };
    const mode = options[MODE_KEY] ?? game.settings.get("core", MODE_KEY);
    const addressed = Message.address(data, String(mode));
    return create ? Message.create(addressed) : new Message(addressed).toObject();
  }

  toJSON(): Data {
    const { options, formula, total } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated: this._evaluated };
  }

  static fromData(data: Data): Roll {
    const RollClass = CONFIG.Dice.rolls.find(({ name }) => name === data.class);
    if (!RollClass) throw new Error(`Unable to recreate ${String(data.class)}: it is not in CONFIG.Dice.rolls`);
    const roll = new RollClass(String(data.formula), {}, asData(data.options));
    roll.terms = asList(data.terms).map((term) => RollTerm.fromData(term));
    return data.evaluated === false ? roll : Object.assign(roll, { _evaluated: true, _total: data.total });
  }
  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }
}
