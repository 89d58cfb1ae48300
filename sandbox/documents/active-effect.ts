import { isV14 } from "../core/page";
import { CONFIG, game } from "../core/state";
import { getProperty, setProperty } from "../core/utils";
import { SetField, type Schema } from "../data/container-fields";
import type { ModelContext } from "../data/model";
import { asData, asList, deepClone, type Data } from "../shared/data";
import { canvas } from "../shell/canvas";
import { Document } from "./document";
import * as field from "./schema";

const V13_MODES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];
const OPERATIONS: Record<string, (current: number, value: number) => number> = {
  multiply: (current, value) => current * value,
  add: (current, value) => current + value,
  downgrade: Math.min,
  upgrade: Math.max,
  override: (_, value) => value,
};

const V13_UNITS = ["seconds", "rounds", "turns"];

function durationFields(): Schema {
  if (isV14)
    return {
      value: field.number(null),
      units: field.text("seconds"),
      expiry: field.optionalText(),
      expired: field.flag(),
    };
  const numbers = [...V13_UNITS, "startTime", "startRound", "startTurn"].map(
    (name) => [name, field.number(null)] as const,
  );
  return { ...Object.fromEntries(numbers), combat: field.optionalText() };
}

/** v14 turns a v13 duration into a value and its units. */
function migrateDuration(duration: Data): void {
  const units = V13_UNITS.find((name) => (duration[name] ?? null) !== null);
  if (units) Object.assign(duration, { value: duration[units], units });
  for (const name of [...V13_UNITS, "startTime", "startRound", "startTurn", "combat"]) delete duration[name];
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare img: string | null;
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: Data;
  declare statuses: Set<string>;
  declare showIcon?: number;

  static override defineSchema(): Schema {
    return {
      ...field.stamped(),
      ...field.typed("ActiveEffect", "base"),
      name: field.name(),
      img: field.image(),
      description: field.html(),
      disabled: field.flag(),
      duration: field.group(durationFields()),
      origin: field.optionalText(),
      tint: field.text("#ffffff"),
      transfer: field.flag(true),
      statuses: new SetField(field.name()),
      sort: field.number(0),
      ...(isV14 ? { showIcon: field.number(1), start: field.object() } : { changes: field.list(field.object()) }),
    };
  }

  /** v13 drops `showIcon` harmlessly, which is how one set of data serves both generations. */
  static override migrateData(source: Data): Data {
    if (isV14) migrateDuration(asData(source.duration));
    else delete source.showIcon;
    if (isV14 && "changes" in source) {
      const changes = asList(source.changes).map(({ mode, ...change }) => ({
        ...change,
        type: V13_MODES[Number(mode)],
      }));
      source.system = { ...asData(source.system), changes };
      delete source.changes;
    }
    return super.migrateData(source);
  }

  static async fromStatusEffect(statusId: string, context: ModelContext = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to ActiveEffect.fromStatusEffect`);
    const { id, hud: _hud, order: _order, statuses = [], ...data } = deepClone(status);
    if (statuses.length > 0 && !data._id)
      throw new Error("Status effects with implicit statuses must have a static _id");
    const source = { ...data, name: game.i18n.localize(data.name), statuses: [...new Set([id, ...statuses])] };
    return new this.implementation(source, context) as ActiveEffect;
  }

  get active(): boolean {
    return !this.disabled;
  }
  get isTemporary(): boolean {
    const { seconds, rounds, turns, value } = this.duration;
    return Number(value ?? seconds ?? rounds ?? turns) > 0 || (!isV14 && this.statuses.size > 0);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    floatName(this, "+", options);
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    floatName(this, "−", options);
  }

  /** Only numeric changes are supported. */
  applyTo(actor: Document & { overrides: Data }): void {
    for (const { key, mode, type, value } of asList(isV14 ? asData(this.system).changes : this._source.changes)) {
      const operation = OPERATIONS[String(isV14 ? type : V13_MODES[Number(mode)])];
      const current = getProperty(actor, String(key));
      if (!operation || typeof current !== "number")
        throw new Error(`The sandbox cannot apply a change to ${String(key)}`);
      const result = operation(current, Number(value));
      setProperty({ system: actor.system }, String(key), result);
      setProperty(actor.overrides, String(key), result);
    }
  }
}

function floatName({ parent, name, statuses }: ActiveEffect, sign: string, { animate }: Data): void {
  if (animate === false || statuses.size === 0) return;
  for (const token of canvas.tokens.placeables)
    if (token.actor === parent && token.visible)
      void canvas.interface.createScrollingText(token.center, `${sign}(${name})`);
}
