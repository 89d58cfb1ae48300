import { CONFIG } from "../core/state";
import { asData, isPlain, type Data } from "../shared/data";
import { SchemaField, sourceOf } from "./container-fields";
import type { CleanContext } from "./field";
import { checkJoint, DataModel } from "./model";
import { ObjectField } from "./scalar-fields";

export class EmbeddedDataField extends SchemaField {
  declare readonly model: typeof DataModel;

  constructor(model: typeof DataModel, options: Data = {}) {
    super(model.defineSchema(), options);
    this.model = model;
  }
  protected override _validateType(value: unknown, path: string, problems: string[], source: Data): void {
    const before = problems.length;
    super._validateType(value, path, problems, source);
    if (problems.length === before) checkJoint(this.model, asData(value), path, problems);
  }
  override initialize(value: unknown, parent: DataModel | null): unknown {
    return isPlain(value) ? new this.model(value, { parent, checked: true }) : value;
  }
  override migrateSource(_source: Data, value: unknown): void {
    if (isPlain(value)) this.model.migrateDataSafe(value);
  }
}

export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }
  prepareBaseData(): void {}
  prepareDerivedData(): void {}
  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}
  async _preDelete(_options: Data, _user: unknown): Promise<boolean | void> {}
  _onCreate(_data: Data, _options: Data, _userId: string): void {}
  _onUpdate(_changes: Data, _options: Data, _userId: string): void {}
  _onDelete(_options: Data, _userId: string): void {}
}

/** A document's `system`, whose model depends on the document's `type`. */
export class TypeDataField extends ObjectField {
  declare readonly documentName: string;

  constructor(documentName: string) {
    super();
    this.documentName = documentName;
  }
  #model(source: Data | undefined): typeof DataModel | undefined {
    return CONFIG.documents(this.documentName).dataModels[String(source?.type)];
  }
  protected override _cleanType(value: unknown, context: CleanContext): unknown {
    const source = sourceOf(value);
    return this.#model(context.source)?.schema.clean(source, { ...context, source }) ?? source;
  }
  protected override _validateType(value: unknown, path: string, problems: string[], source: Data): void {
    const model = this.#model(source);
    const before = problems.length;
    model?.schema.check(value, path, problems, asData(value));
    if (model && problems.length === before) checkJoint(model, asData(value), path, problems);
  }
  override initialize(value: unknown, parent: DataModel | null): unknown {
    const model = this.#model(parent?._source);
    return model ? new model(asData(value), { parent, checked: true }) : super.initialize(value, parent);
  }
  override migrateSource(source: Data, value: unknown): void {
    if (isPlain(value)) this.#model(source)?.migrateDataSafe(value);
  }
}
