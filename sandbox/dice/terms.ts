import { CONFIG } from "../core/state";
import { deepClone, type Data } from "../shared/data";

export interface EvaluateOptions {
  minimize?: boolean;
  maximize?: boolean;
}

export interface DieResult {
  result: number;
  active: boolean;
  count?: number;
}

export class RollTerm {
  options: Data;
  _evaluated = false;
  static SERIALIZE_ATTRIBUTES: string[] = [];

  constructor({ options = {} }: { options?: Data } = {}) {
    this.options = options;
  }
  get expression(): string {
    return String(this.total);
  }
  get formula(): string {
    const { flavor } = this.options;
    return typeof flavor === "string" ? `${this.expression}[${flavor}]` : this.expression;
  }
  get total(): number | string | undefined {
    return undefined;
  }
  async evaluate(_options: EvaluateOptions = {}): Promise<this> {
    if (this._evaluated)
      throw new Error(`The ${this.constructor.name} has already been evaluated and is now immutable`);
    this._evaluated = true;
    return this;
  }
  toJSON(): Data {
    const names = (this.constructor as typeof RollTerm).SERIALIZE_ATTRIBUTES;
    const attributes = Object.fromEntries(names.map((name) => [name, deepClone<unknown>(Reflect.get(this, name))]));
    return { class: this.constructor.name, options: this.options, evaluated: this._evaluated, ...attributes };
  }
  static fromData(data: Data): RollTerm {
    const known = [...Object.values(CONFIG.Dice.termTypes), ...Object.values(CONFIG.Dice.terms)];
    const Term = known.find(({ name }) => name === data.class);
    if (!Term) throw new Error(`Unable to recreate the roll term ${String(data.class)}`);
    return Object.assign(new Term(data), { _evaluated: data.evaluated !== false });
  }
}

export class NumericTerm extends RollTerm {
  number: number;
  static override SERIALIZE_ATTRIBUTES = ["number"];

  constructor(data: { number?: number; options?: Data } = {}) {
    super(data);
    this.number = Number(data.number);
  }
  override get total(): number {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  operator: string;
  static override SERIALIZE_ATTRIBUTES = ["operator"];

  constructor(data: { operator?: string; options?: Data } = {}) {
    super(data);
    this.operator = data.operator ?? "+";
  }
  override get total(): string {
    return ` ${this.operator} `;
  }
}

export class DiceTerm extends RollTerm {
  number: number;
  faces: number;
  modifiers: string[] = [];
  results: DieResult[];
  static DENOMINATION = "";
  static override SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  constructor(data: { number?: number; faces?: number; results?: DieResult[]; options?: Data } = {}) {
    super(data);
    this.number = data.number ?? 1;
    this.faces = data.faces ?? 6;
    this.results = data.results ?? [];
  }
  override get expression(): string {
    const { DENOMINATION } = this.constructor as typeof DiceTerm;
    return `${this.number}d${DENOMINATION === "d" ? this.faces : DENOMINATION}`;
  }
  get values(): number[] {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }
  override get total(): number | undefined {
    if (!this._evaluated) return undefined;
    return this.results.reduce((sum, { active, count, result }) => sum + (active ? (count ?? result) : 0), 0);
  }
  override async evaluate(options: EvaluateOptions = {}): Promise<this> {
    await super.evaluate(options);
    if (this.number > 999) throw new Error("You may not evaluate a DiceTerm with more than 999 requested results");
    for (let rolled = this.results.length; rolled < this.number; rolled++) await this.roll(options);
    return this;
  }
  async roll({ minimize, maximize }: EvaluateOptions = {}): Promise<DieResult> {
    const result = { result: minimize ? 1 : maximize ? this.faces : this.randomFace(), active: true };
    this.results.push(result);
    return result;
  }
  mapRandomFace(uniform: number): number {
    return Math.ceil((1 - uniform) * this.faces);
  }
  randomFace(): number {
    return this.mapRandomFace(CONFIG.Dice.randomUniform());
  }
  getResultLabel({ result }: DieResult): string {
    return String(result);
  }
}

export class Die extends DiceTerm {
  static override DENOMINATION = "d";
}
