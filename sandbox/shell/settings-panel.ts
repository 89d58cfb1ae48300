import { buildGroup } from "../apps/inputs";
import { h, icon, type Child } from "../core/dom";
import type { MenuConfig, SettingConfig } from "../core/settings";
import { game } from "../core/state";
import { DataField } from "../data/field";
import { BooleanField, NumberField, StringField } from "../data/scalar-fields";
import { Panel } from "./panel";

function fieldOf({ type, choices, range }: SettingConfig): DataField {
  if (type instanceof DataField) return type;
  if (type === Boolean) return new BooleanField();
  return new (type === Number ? NumberField : StringField)({ required: true, nullable: false, choices, ...range });
}

function settingRow(config: SettingConfig): HTMLElement {
  const { namespace, key, name: label, hint, requiresReload } = config;
  const name = `${namespace}.${key}`;
  const field = fieldOf(config);
  const value = game.settings.get(namespace, key);
  const group = buildGroup(field, {
    name,
    label,
    hint,
    value,
    rootId: "setting",
    localize: true,
    stacked: !(field instanceof BooleanField),
    dataset: { key: name },
  });
  const save = async ({ type, checked, value: text }: HTMLInputElement): Promise<void> => {
    await game.settings.set(namespace, key, field.clean(type === "checkbox" ? checked : text));
    if (requiresReload) location.reload();
  };
  group.addEventListener("change", ({ target }) => void save(target as HTMLInputElement));
  return group;
}

function menuRow([key, menu]: [string, MenuConfig]): HTMLElement {
  const onclick = (): unknown => new menu.type().render(true);
  const open = h(
    "button",
    { type: "button", "data-key": key, onclick },
    menu.icon && icon(menu.icon),
    game.i18n.localize(menu.label),
  );
  const hint = menu.hint && h("p", { class: "hint" }, game.i18n.localize(menu.hint));
  return h("div", { class: "form-group stacked" }, h("strong", {}, game.i18n.localize(menu.name)), open, hint);
}

function content(): Child[] {
  const mayModify = game.user.can("SETTINGS_MODIFY");
  const menus = [...game.settings.menus].filter(([, { restricted }]) => mayModify || !restricted);
  const settings = [...game.settings.settings.values()].filter(
    ({ config, scope }) => config && (mayModify || scope !== "world"),
  );
  return [...menus.map(menuRow), ...settings.map(settingRow)];
}

export const createSettings = (): Panel =>
  new Panel({ id: "settings", hook: "SettingsConfig", watches: ["Setting"], content });
