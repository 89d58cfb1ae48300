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

function controlOf(field: DataField, value: unknown): HTMLElement {
  if (field instanceof BooleanField) return h("input", { type: "checkbox", checked: value === true });
  const options = field
    .listChoices()
    ?.map(([id, label]) =>
      h("option", { value: id, selected: id === String(value) }, game.i18n.localize(String(label))),
    );
  return options ? h("select", {}, ...options) : h("input", { type: "text", value: String(value) });
}

function settingRow(config: SettingConfig): HTMLElement {
  const { namespace, key, name: label, hint, requiresReload } = config;
  const name = `${namespace}.${key}`;
  const field = fieldOf(config);
  const control = Object.assign(controlOf(field, game.settings.get(namespace, key)), { name, id: `setting-${name}` });
  control.dataset.key = name;
  const group = h(
    "div",
    { class: field instanceof BooleanField ? "form-group" : "form-group stacked" },
    h("label", { for: control.id }, game.i18n.localize(label ?? name)),
    h("div", { class: "form-fields" }, control),
    hint && h("p", { class: "hint" }, game.i18n.localize(hint)),
  );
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
