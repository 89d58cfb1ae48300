import { asData, isPlain, type Data } from "../shared/data";
import { DataField, type CleanContext } from "./field";
import type { DataModel } from "./model";
import { ObjectField, StringField } from "./scalar-fields";

export type Schema = Record<string, DataField>;

const below = (path: string, key: string | number): string => (path ? `${path}.${key}` : String(key));

/** A model instance given as a value stands for its source. */
export function sourceOf(value: unknown): Data {
  if (isPlain(value)) return value;
  return asData((value as Partial<DataModel> | undefined)?.toObject?.());
}

export class SchemaField extends DataField {
  declare readonly fields: Schema;
  readonly #entries: [string, DataField][];

  constructor(fields: Schema, options: Data = {}) {
    super(options);
    this.#entries = Object.entries(fields).map(([name, field]) => [name, this.adopt(field, name)]);
    this.fields = { ...fields };
  }
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  override children(): [string, DataField][] {
    return this.#entries;
  }
  entries(): [string, DataField][] {
    return [...this.#entries];
  }
  keys(): string[] {
    return Object.keys(this.fields);
  }
  has(name: string): boolean {
    return Object.hasOwn(this.fields, name);
  }
  get(name: string): DataField | undefined {
    return this.fields[name];
  }
  getField(path: string | string[]): DataField | undefined {
    const names = typeof path === "string" ? path.split(".") : path;
    return names.reduce<DataField | undefined>((field, name) => new Map(field?.children()).get(name), this);
  }
  protected override _emptyValue(): unknown {
    return {};
  }
  protected override _cleanType(value: unknown, context: CleanContext): Data {
    const data = sourceOf(value);
    for (const key of Object.keys(data)) {
      if (this.has(key)) continue;
      if (data[key] !== undefined) context.dropped?.(below(this.fieldPath, key));
      delete data[key];
    }
    for (const [name, field] of this.#entries) {
      const clean = field.clean(data[name], context);
      if (clean === undefined) delete data[name];
      else data[name] = clean;
    }
    return data;
  }
  protected override _validateType(value: unknown, path: string, problems: string[], source: Data): void {
    if (!isPlain(value)) throw new Error("must be an object");
    for (const [name, field] of this.#entries) field.check(value[name], below(path, name), problems, source);
  }
  override initialize(value: unknown, model: DataModel | null): unknown {
    if (!isPlain(value)) return value;
    const result: Data = {};
    for (const [name, field] of this.#entries) result[name] = field.initialize(value[name], model);
    return result;
  }
  override migrateSource(source: Data, value: unknown): void {
    if (isPlain(value)) for (const [name, field] of this.#entries) field.migrateSource(source, value[name]);
  }
}

export class ArrayField extends DataField {
  declare readonly element: DataField;
  declare min: number;
  declare max: number;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, min: 0, max: Infinity };
  }
  override children(): [string, DataField][] {
    return [["element", this.element]];
  }
  protected override _emptyValue(): unknown {
    return [];
  }
  protected override _cleanType(value: unknown, context: CleanContext): unknown[] {
    let list: unknown[] = Array.isArray(value) || value instanceof Set ? [...(value as Iterable<unknown>)] : [value];
    // An update by index replaces the array: the elements it does not name are lost.
    if (isPlain(value)) list = Array.from(Object.assign<unknown[], Data>([], value));
    return list.map((item) => this.element.clean(item, context));
  }
  protected override _validateType(value: unknown, path: string, problems: string[], source: Data): void {
    if (!Array.isArray(value)) throw new Error("must be an array");
    if (value.length < this.min || value.length > this.max)
      throw new Error(`must hold ${this.min} to ${this.max} elements`);
    value.forEach((item, index) => this.element.check(item, below(path, index), problems, source));
  }
  override initialize(value: unknown, model: DataModel | null): unknown {
    return Array.isArray(value) ? value.map((item) => this.element.initialize(item, model)) : value;
  }
  override migrateSource(source: Data, value: unknown): void {
    if (Array.isArray(value)) for (const item of value) this.element.migrateSource(source, item);
  }
}

export class SetField extends ArrayField {
  override initialize(value: unknown, model: DataModel | null): unknown {
    const list = super.initialize(value, model);
    return Array.isArray(list) ? new Set(list) : list;
  }
}

export class TypedObjectField extends ObjectField {
  declare readonly element: DataField;
  declare validateKey?: (key: string) => unknown;

  constructor(element: DataField, options: Data = {}) {
    super(options);
    this.element = this.adopt(element, "element");
  }
  static override get _defaults(): Data {
    return { ...super._defaults, validateKey: undefined };
  }
  override children(): [string, DataField][] {
    return [["element", this.element]];
  }
  protected override _cleanType(value: unknown, context: CleanContext): Data {
    const data = asData(value);
    for (const key of Object.keys(data)) {
      if (this.validateKey?.(key) === false) {
        context.dropped?.(below(this.fieldPath, key));
        delete data[key];
      } else data[key] = this.element.clean(data[key], context);
    }
    return data;
  }
  protected override _validateType(value: unknown, path: string, problems: string[], source: Data): void {
    for (const [key, item] of Object.entries(asData(value)))
      this.element.check(item, below(path, key), problems, source);
  }
  override initialize(value: unknown, model: DataModel | null): unknown {
    if (!isPlain(value)) return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.element.initialize(item, model)]));
  }
  override migrateSource(source: Data, value: unknown): void {
    for (const item of Object.values(asData(value))) this.element.migrateSource(source, item);
  }
}

export class TypedSchemaField extends DataField {
  declare readonly types: Record<string, SchemaField>;

  constructor(types: Record<string, Schema | SchemaField>, options: Data = {}) {
    super(options);
    this.types = {};
    for (const [type, schema] of Object.entries(types)) {
      if (typeof schema === "function") throw new Error("The sandbox's TypedSchemaField takes schemas, not models");
      const tag = new StringField({ required: true, blank: false, initial: type });
      const field = schema instanceof SchemaField ? schema : new SchemaField({ type: tag, ...schema });
      this.types[type] = this.adopt(field, type);
    }
  }
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  override children(): [string, DataField][] {
    return Object.entries(this.types);
  }
  #schemaOf(value: unknown): SchemaField | undefined {
    return this.types[String(asData(value).type)];
  }
  protected override _cleanType(value: unknown, context: CleanContext): unknown {
    return this.#schemaOf(value)?.clean(value, context) ?? value;
  }
  protected override _validateType(value: unknown, path: string, problems: string[], source: Data): void {
    const schema = this.#schemaOf(value);
    if (!schema) throw new Error("does not have a valid type");
    schema.check(value, path, problems, source);
  }
  override initialize(value: unknown, model: DataModel | null): unknown {
    return this.#schemaOf(value)?.initialize(value, model) ?? value;
  }
  override migrateSource(source: Data, value: unknown): void {
    this.#schemaOf(value)?.migrateSource(source, value);
  }
}
