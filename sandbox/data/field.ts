import { deepClone, type Data } from "../shared/data";
import type { DataModel } from "./model";

export interface CleanContext {
  /** The data of the model being cleaned. */
  source?: Data;
  /** Told of every key that is dropped. */
  dropped?: (path: string) => void;
}

export class DataField {
  declare required: boolean;
  declare nullable: boolean;
  declare initial: unknown;
  declare label: string;
  declare hint: string;
  declare choices?: unknown;
  declare readonly options: Data;
  declare name?: string;
  declare parent?: DataField;

  constructor(options: Data = {}) {
    this.options = options;
    for (const [key, fallback] of Object.entries(new.target._defaults)) {
      Reflect.set(this, key, key in options ? options[key] : fallback);
    }
  }

  static get _defaults(): Data {
    return {
      required: false,
      nullable: false,
      initial: undefined,
      readonly: false,
      gmOnly: false,
      label: "",
      hint: "",
    };
  }

  get fieldPath(): string {
    return [this.parent?.fieldPath, this.name].filter(Boolean).join(".");
  }

  children(): [name: string, field: DataField][] {
    return [];
  }

  protected adopt<F extends DataField>(field: F, name: string): F {
    if (!(field instanceof DataField)) throw new Error(`The "${name}" field is not an instance of DataField`);
    if (field.parent) throw new Error(`The "${name}" field already belongs to some other parent and may not be reused`);
    return Object.assign(field, { name, parent: this });
  }

  getInitialValue(source?: Data): unknown {
    if (typeof this.initial === "function") return (this.initial as (source?: Data) => unknown)(source);
    if (this.initial !== undefined) return deepClone(this.initial);
    if (!this.required) return undefined;
    return this.nullable ? null : this._emptyValue();
  }

  clean(value: unknown, context: CleanContext = {}): unknown {
    if (value === null && this.nullable) return null;
    const given = value ?? this.getInitialValue(context.source);
    return given === undefined || given === null ? given : this._cleanType(given, context);
  }

  validate(value: unknown): Error | undefined {
    const problems: string[] = [];
    this.check(value, this.fieldPath, problems, {});
    return problems.length > 0 ? new Error(problems.join("; ")) : undefined;
  }

  /** Adds to `problems` a line for each invalid value at or below `path`. */
  check(value: unknown, path: string, problems: string[], source: Data): void {
    try {
      if (value === undefined && this.required) throw new Error("may not be undefined");
      if (value === null && !this.nullable) throw new Error("may not be null");
      if (value === undefined || value === null) return;
      this._validateType(value, path, problems, source);
      const { validate, validationError = "is not a valid value" } = this.options;
      if (typeof validate === "function" && validate(value, {}) === false) throw new Error(String(validationError));
    } catch (error) {
      problems.push(`${path}: ${error instanceof Error ? error.message : String(error)}`);
    }
  }

  /** The allowed values with their labels. */
  listChoices(): [value: string, label: unknown][] | undefined {
    const choices: unknown = typeof this.choices === "function" ? this.choices() : this.choices;
    if (Array.isArray(choices)) return choices.map((value) => [String(value), value]);
    return choices ? Object.entries(choices) : undefined;
  }

  protected checkChoice(value: string | number): void {
    if (Array.isArray(this.choices) && this.choices.includes(value)) return;
    if (this.listChoices()?.every(([choice]) => choice !== String(value)))
      throw new Error(`${value} is not a valid choice`);
  }

  initialize(value: unknown, _model: DataModel | null): unknown {
    return value;
  }
  migrateSource(_source: Data, _value: unknown): void {}
  protected _emptyValue(): unknown {
    return undefined;
  }
  protected _cleanType(value: unknown, _context: CleanContext): unknown {
    return value;
  }
  protected _validateType(_value: unknown, _path: string, _problems: string[], _source: Data): void {}
}
