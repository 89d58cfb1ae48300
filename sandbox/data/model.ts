import { fail, foreign } from "../core/monitor";
import { toCallerForm, toKeyForm } from "../core/operators";
import { expandObject } from "../core/utils";
import { applyChanges, asData, bareKey, deepClone, difference, isPlain, type Data } from "../shared/data";
import { SchemaField, sourceOf, type Schema } from "./container-fields";

export interface ModelContext {
  parent?: DataModel | null;
  pack?: string | null;
  strict?: boolean;
  /** Stored data may hold keys that the schema no longer declares; new data may not. */
  stored?: boolean;
  /** The parent has already cleaned and validated this data, and shares it. */
  checked?: boolean;
}

const schemas = new WeakMap<object, SchemaField>();

export class DataModel {
  declare readonly _source: Data;
  declare readonly parent: DataModel | null;
  static LOCALIZATION_PREFIXES: string[] = [];

  constructor(data: Data = {}, context: ModelContext = {}) {
    Object.defineProperty(this, "parent", { value: context.parent ?? null });
    this._configure(context);
    const source = context.checked ? data : this._initializeSource(data, context);
    Object.defineProperty(this, "_source", { value: source });
    if (!context.checked) this.validate({ strict: context.strict ?? true });
    this._initialize(context);
  }

  static defineSchema(): Schema {
    throw new Error(`The ${this.name} subclass of DataModel must define its schema`);
  }
  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }
  static fromSource<T extends typeof DataModel>(this: T, source: Data, context: ModelContext = {}): InstanceType<T> {
    return new this(source, { strict: false, stored: true, ...context }) as InstanceType<T>;
  }
  static cleanData(source: Data = {}, { stored = true } = {}): Data {
    const dropped = (path: string): void => fail(`${this.name} declares no field "${path}": Foundry would drop it`);
    return asData(this.schema.clean(source, { source, ...(!stored && { dropped }) }));
  }
  static migrateData(source: Data): Data {
    this.schema.migrateSource(source, source);
    return source;
  }
  static migrateDataSafe(source: Data): Data {
    if (this.migrateData === DataModel.migrateData) return this.migrateData(source);
    foreign(`${this.name}.migrateData`, () => {
      if (this.migrateData(source) !== source) throw new Error("must change its argument and return it");
    });
    return source;
  }
  static validateJoint(_data: Data): void {}

  get schema(): SchemaField {
    return this.#class.schema;
  }
  get #class(): typeof DataModel {
    return this.constructor as typeof DataModel;
  }
  get invalid(): boolean {
    return this.#problems(this._source).length > 0;
  }

  protected _configure(_context: ModelContext): void {}

  protected _initializeSource(data: Data, { stored = false }: ModelContext): Data {
    const source = stored ? deepClone(data) : expandObject(sourceOf(data));
    return this.#class.cleanData(this.#class.migrateDataSafe(source), { stored });
  }

  protected _initialize(_context: ModelContext = {}): void {
    for (const [name, field] of this.schema.children()) {
      const value = field.initialize(this._source[name], this);
      if (typeof value === "function") Object.defineProperty(this, name, { get: () => value(), configurable: true });
      else if (!Reflect.set(this, name, value)) throw new Error(`The field "${name}" clashes with a getter`);
    }
  }

  reset(): void {
    this._initialize();
  }

  #problems(source: Data): string[] {
    const problems: string[] = [];
    this.schema.check(source, "", problems, source);
    if (problems.length === 0) checkJoint(this.#class, source, "", problems);
    return problems;
  }

  #assertValid(source: Data): void {
    const problems = this.#problems(source);
    if (problems.length > 0) throw new Error(`${this.#class.name} validation errors: ${problems.join("; ")}`);
  }

  validate({ changes, strict = true }: { changes?: Data; strict?: boolean } = {}): boolean {
    try {
      if (changes) this.preview(toKeyForm(expandObject(changes)));
      else this.#assertValid(this._source);
      return true;
    } catch (error) {
      if (strict) throw error;
      return false;
    }
  }

  protected _merge(source: Data, changes: Data): Data {
    return applyChanges(source, changes);
  }

  /** The cleaned source that `changes` would give. Only what they touch is copied. */
  protected _changedSource(changes: Data, stored: boolean): Data {
    const source = { ...this._source };
    for (const key of Object.keys(changes).map(bareKey)) if (key in source) source[key] = deepClone(source[key]);
    return this.#class.cleanData(this._merge(source, changes), { stored });
  }

  /** Validates changes in key form without applying them, and gives their cleaned difference. */
  preview(changes: Data, keepEqual = false): { source: Data; diff: Data } {
    const source = this._changedSource(changes, false);
    this.#assertValid(source);
    return { source, diff: difference(changes, this._source, source, keepEqual) };
  }

  protected _setSource(source: Data): void {
    commit(this._source, source);
  }

  updateSource(changes: Data = {}, { dryRun = false, recursive = true } = {}): Data {
    const keyed = toKeyForm(expandObject(changes));
    const { source, diff } = this.preview(recursive ? keyed : replacing(keyed));
    if (!dryRun) {
      this._setSource(source);
      this._initialize();
    }
    return toCallerForm(diff);
  }

  toObject(source = true): Data {
    if (source) return deepClone(this._source);
    return Object.fromEntries(this.schema.keys().map((name) => [name, plainValue(Reflect.get(this, name))]));
  }
  toJSON(): Data {
    return this.toObject();
  }
  clone(changes: Data = {}, context: ModelContext = {}): unknown {
    const data = this._merge(this.toObject(), toKeyForm(expandObject(changes)));
    return new this.#class(data, { parent: this.parent, ...context });
  }
}

/** Foundry edits a source in place, at every depth, so whoever holds a part of it sees that part change. */
function commit(target: Data, source: Data): void {
  for (const key of Object.keys(target)) if (!(key in source)) delete target[key];
  for (const [key, value] of Object.entries(source)) {
    const old = target[key];
    if (old === value && key in target) continue;
    if (isPlain(old) && isPlain(value)) commit(old, value);
    else if (Array.isArray(old) && Array.isArray(value)) old.splice(0, old.length, ...(value as unknown[]));
    else target[key] = value;
  }
}

/** What `recursive: false` means: every top-level object or list is replaced. */
export function replacing(changes: Data): Data {
  const entries = Object.entries(changes);
  const isWhole = (value: unknown): boolean => isPlain(value) || Array.isArray(value);
  return Object.fromEntries(entries.map(([key, value]) => [isWhole(value) ? `==${bareKey(key)}` : key, value]));
}

function plainValue(value: unknown): unknown {
  if (value instanceof DataModel) return value.toObject(false);
  if (isPlain(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, plainValue(item)]));
  const isList = typeof value === "object" && value !== null && Symbol.iterator in value;
  return isList ? Array.from(value as Iterable<unknown>, plainValue) : value;
}

export function checkJoint(model: typeof DataModel, data: Data, path: string, problems: string[]): void {
  try {
    model.validateJoint(data);
  } catch (error) {
    problems.push(`${path || model.name}: ${error instanceof Error ? error.message : String(error)}`);
  }
}
