import { DataField } from "../data/field";
import { DataModel } from "../data/model";
import { idOf, type Data } from "../shared/data";
import { write } from "./connection";
import { deprecated, foreign, refusal } from "./monitor";
import { isV14, page, userIdOf } from "./page";
import { announce, game } from "./state";

export interface SettingConfig {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  default?: unknown;
  choices?: Record<string, string>;
  range?: { min?: number; max?: number; step?: number };
  requiresReload?: boolean;
  onChange?: (value: unknown, options: Data, userId: string) => unknown;
}

export interface MenuConfig {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => { render(force: boolean): unknown };
}

const USER = userIdOf(page.user);

function cast(type: unknown, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value), null);
  if (value === null || value === undefined) return value;
  if (type === String || type === Number || type === Boolean) return (type as (value: unknown) => unknown)(value);
  const isModel = typeof type === "function" && type.prototype instanceof DataModel;
  return isModel ? (type as typeof DataModel).fromSource(value as Data) : value;
}

export class ClientSettings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, MenuConfig>();
  readonly #stored: Map<string, string>;

  constructor(stored: Data[]) {
    this.#stored = new Map(stored.map((row) => [idOf(row), String(row.value)]));
  }

  register(namespace: string, key: string, config: Omit<SettingConfig, "namespace" | "key">): void {
    const initial = config.default ?? (config.type instanceof DataField ? config.type.getInitialValue() : null);
    this.settings.set(`${namespace}.${key}`, { scope: "client", ...config, default: initial, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: MenuConfig): void {
    this.menus.set(`${namespace}.${key}`, config);
  }

  get(namespace: string, key: string): unknown {
    const [config, slot] = this.#find(`${namespace}.${key}`);
    const json = config.scope === "client" ? localStorage.getItem(slot) : this.#stored.get(slot);
    return cast(config.type, JSON.parse(json ?? JSON.stringify(config.default)));
  }

  async set(namespace: string, key: string, value: unknown, options: Data = {}): Promise<unknown> {
    const [config, slot] = this.#find(`${namespace}.${key}`);
    const clean = config.type instanceof DataField ? config.type.clean(value) : value;
    const problem = config.type instanceof DataField ? config.type.validate(clean) : undefined;
    if (problem) throw refusal(`Setting ${namespace}.${key}: ${problem.message}`);
    const json = JSON.stringify(clean ?? config.default);
    if (config.scope === "client") {
      localStorage.setItem(slot, json);
      this.#changed(config, options, USER);
    } else if (!game.ready) throw refusal("You may not set a World-level Setting before the Game is ready.");
    else await write({ kind: "setting", key: slot, value: json, options });
    return this.get(namespace, key);
  }

  receive(slot: string, json: string, options: Data, userId: string): void {
    this.#stored.set(slot, json);
    const config = this.settings.get(slot.replace(`@${USER}`, ""));
    if (config) this.#changed(config, options, userId);
  }

  #changed({ namespace, key, onChange }: SettingConfig, options: Data, userId: string): void {
    foreign(`Setting ${namespace}.${key}`, () => onChange?.(this.get(namespace, key), options, userId));
    announce("Setting");
  }

  /** Each user of the sandbox stands for another machine, so client settings are kept by user too. */
  #find(id: string): [SettingConfig, slot: string] {
    if (isV14 && id === "core.rollMode") deprecated("The core.rollMode setting", "core.messageMode");
    const config = this.settings.get(id);
    if (!config) throw refusal(`"${id}" is not a registered game setting`);
    return [config, config.scope === "world" ? id : `${id}@${USER}`];
  }
}
