import { fail } from "../core/monitor";
import { isV14 } from "../core/page";
import { CONFIG, game } from "../core/state";
import { getProperty, setProperty } from "../core/utils";
import { fromUuidSync } from "../core/uuid";
import { SetField, type Schema } from "../data/container-fields";
import type { ModelContext } from "../data/model";
import { asData, asList, deepClone, type Data } from "../shared/data";
import { canvas } from "../shell/canvas";
import { Document } from "./document";
import * as field from "./schema";
import type { User } from "./user";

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
        type: V13_MODES[Number(mode ?? 2)],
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

  get isSuppressed(): boolean {
    return isV14 && this.duration.expired === true;
  }
  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }
  get isTemporary(): boolean {
    const { seconds, rounds, turns, value } = this.duration;
    return Number(value ?? seconds ?? rounds ?? turns) > 0 || (!isV14 && this.statuses.size > 0);
  }
  get isExpiryTrackable(): boolean | undefined {
    return isV14 ? this.parent?.documentName === "Actor" && !this.pack && this.active && this.isTemporary : undefined;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    if (isV14 && this.duration.units === "seconds") timed.add(this);
  }

  /** An effect that is put on an actor starts now, unless it says when. */
  override async _preCreate(data: Data, options: Data, user: User): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const path = isV14 ? "start.time" : "duration.startTime";
    if (this.parent?.documentName === "Actor" && typeof getProperty(this._source, path) !== "number")
      this.updateSource({ [path]: game.time.worldTime });
  }
  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    floatName(this, "+", options);
  }
  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    floatName(this, "−", options);
  }
}

const timed = new Set<ActiveEffect>();

/** v14 marks an effect whose time is up, and never takes the mark off. A temporary one with no duration is up at once. */
export function expireEffects(): void {
  if (!game.user.isActiveGM) return;
  for (const effect of timed) {
    const { uuid, duration } = effect;
    const end = Number(getProperty(effect._source, "start.time")) + Number(duration.value ?? -Infinity);
    if (!effect.isExpiryTrackable || fromUuidSync(String(uuid)) !== effect) timed.delete(effect);
    else if (!duration.expired && end <= game.time.worldTime) effect.update({ "duration.expired": true }).catch(fail);
  }
}

/** Applies the changes of all effects in order of priority. Only numeric changes are supported. */
export function applyChanges(effects: ActiveEffect[], actor: Document & { overrides: Data }, phase?: string): void {
  const changes = effects
    .flatMap(({ system, _source: source }) => asList(isV14 ? asData(system).changes : source.changes))
    .filter((change) => !isV14 || (change.phase ?? "initial") === phase)
    .map(({ key, value, priority, ...change }) => {
      const type = String(isV14 ? change.type : V13_MODES[Number(change.mode ?? 2)]);
      return { key: String(key), value, type, priority: Number(priority ?? 10 * V13_MODES.indexOf(type)) };
    });
  for (const { key, type, value } of changes.sort((a, b) => a.priority - b.priority)) {
    const [operation, current] = [OPERATIONS[type], getProperty(actor, key)];
    if (!operation || typeof current !== "number") throw new Error(`The sandbox cannot apply a change to ${key}`);
    const result = operation(current, Number(value));
    setProperty({ system: actor.system }, key, result);
    setProperty(actor.overrides, key, result);
  }
}

function floatName({ parent, name, statuses }: ActiveEffect, sign: string, { animate }: Data): void {
  if (animate === false || statuses.size === 0) return;
  for (const token of canvas.tokens.placeables)
    if (token.actor === parent && token.visible)
      void canvas.interface.createScrollingText(token.center, `${sign}(${name})`);
}
