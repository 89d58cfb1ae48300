import { deepClone, isPlain, type Data } from "../shared/data";
import { DataField, type CleanContext } from "./field";

export class BooleanField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, initial: false };
  }
  protected override _cleanType(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : typeof value !== "object" && Boolean(value);
  }
}

export class NumberField extends DataField {
  declare min?: number;
  declare max?: number;
  declare step?: number;
  declare integer: boolean;
  declare positive: boolean;

  constructor(options: Data = {}) {
    super(options);
    if (this.choices && !("nullable" in options)) this.nullable = false;
  }
  static override get _defaults(): Data {
    const unset = { min: undefined, max: undefined, step: undefined, choices: undefined };
    return { ...super._defaults, ...unset, nullable: true, integer: false, positive: false };
  }
  protected override _cleanType(value: unknown): number | null {
    if (value === "" && this.nullable) return null;
    let number = this.integer ? Math.round(Number(value)) : Number(value);
    if (this.step) number = Number((Math.round(number / this.step) * this.step).toFixed(8));
    return Math.min(Math.max(number, this.min ?? -Infinity), this.max ?? Infinity);
  }
  protected override _validateType(value: unknown): void {
    if (typeof value !== "number" || !Number.isFinite(value)) throw new Error("must be a finite number");
    if (this.positive && value <= 0) throw new Error("must be a positive number");
    this.checkChoice(value);
  }
}

export class StringField extends DataField {
  declare blank: boolean;
  declare trim: boolean;

  constructor(options: Data = {}) {
    super(options);
    if (this.choices && !("blank" in options)) this.blank = false;
  }
  static override get _defaults(): Data {
    return { ...super._defaults, blank: true, trim: true, choices: undefined, textSearch: false };
  }
  protected override _emptyValue(): unknown {
    return this.blank ? "" : undefined;
  }
  protected override _cleanType(value: unknown): string | null {
    const text = this.trim ? String(value).trim() : String(value);
    return text === "" && !this.blank && this.nullable ? null : text;
  }
  protected override _validateType(value: unknown): void {
    if (typeof value !== "string") throw new Error("must be a string");
    if (value !== "") this.checkChoice(value);
    else if (!this.blank) throw new Error("may not be a blank string");
  }
}

export class HTMLField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
}

export class JSONField extends StringField {
  protected override _cleanType(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }
  override initialize(value: unknown): unknown {
    return typeof value === "string" && value !== "" ? JSON.parse(value) : value;
  }
}

class ReferenceField extends StringField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true };
  }
}

export class DocumentIdField extends ReferenceField {
  override clean(value: unknown, context?: CleanContext): unknown {
    return super.clean(typeof value === "object" && value && "_id" in value ? value._id : value, context);
  }
  protected override _validateType(value: unknown): void {
    if (!/^[a-zA-Z0-9]{16}$/.test(String(value))) throw new Error("must be a valid 16-character alphanumeric ID");
  }
}

export class DocumentUUIDField extends ReferenceField {
  protected override _validateType(value: unknown): void {
    const type = /(\w+)\.[a-zA-Z0-9]{16}$/.exec(String(value))?.[1];
    if (!type || type !== (this.options.type ?? type)) throw new Error("must be the UUID of a document of its type");
  }
}

export class FilePathField extends ReferenceField {
  constructor(options: Data = {}) {
    super(options);
    if (!Array.isArray(options.categories)) throw new Error("A FilePathField needs its file categories");
  }
  protected override _validateType(value: unknown): void {
    const isImage = /(\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$)|^data:image\//i.test(String(value));
    if (value !== "" && String(this.options.categories) === "IMAGE" && !isImage) {
      throw new Error("does not have a valid file extension");
    }
  }
}

export class ObjectField extends DataField {
  static override get _defaults(): Data {
    return { ...super._defaults, required: true };
  }
  protected override _emptyValue(): unknown {
    return {};
  }
  protected override _cleanType(value: unknown, _context: CleanContext): unknown {
    return isPlain(value) ? value : {};
  }
  override initialize(value: unknown, _model: unknown): unknown {
    return deepClone(value);
  }
}
