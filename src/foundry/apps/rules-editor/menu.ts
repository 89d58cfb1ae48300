import { SYSTEM_ID } from "../../system";

/** Foundry wants a menu's class at start-up. This one never shows: it fetches the editor and opens that instead. */
class RulesMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    const { openRulesEditor } = await import("./editor");
    await openRulesEditor();
    return this;
  }
}

export function registerRulesMenu(): void {
  game.settings.registerMenu(SYSTEM_ID, "rulesEditor", {
    name: "BLESSURES.RulesEditor.Menu.name",
    label: "BLESSURES.RulesEditor.Menu.label",
    hint: "BLESSURES.RulesEditor.Menu.hint",
    icon: "fa-solid fa-scale-balanced",
    type: RulesMenu,
    restricted: true,
  });
}
