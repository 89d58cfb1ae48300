/** The GM's buttons in Foundry's settings. */

import { SYSTEM_ID } from "../system";
import { showInfirmary } from "./infirmary/infirmary";
import { openRulesEditor } from "./rules-editor/editor";
import { openSelfCheck } from "./self-check/self-check";

interface Menu {
  name: string;
  label: string;
  hint: string;
  icon: string;
  open: () => Promise<void>;
}

const MENUS: Record<string, Menu> = {
  rulesEditor: {
    name: "BLESSURES.RulesEditor.Menu.name",
    label: "BLESSURES.RulesEditor.Menu.label",
    hint: "BLESSURES.RulesEditor.Menu.hint",
    icon: "fa-solid fa-scale-balanced",
    open: openRulesEditor,
  },
  infirmary: {
    name: "BLESSURES.Infirmary.title",
    label: "BLESSURES.Infirmary.open",
    hint: "BLESSURES.Infirmary.hint",
    icon: "fa-solid fa-bed-pulse",
    open: () => showInfirmary(),
  },
  selfCheck: {
    name: "BLESSURES.SelfCheck.title",
    label: "BLESSURES.SelfCheck.open",
    hint: "BLESSURES.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    open: openSelfCheck,
  },
};

export function registerMenus(): void {
  for (const [key, { open, ...menu }] of Object.entries(MENUS)) {
    // Foundry wants a menu's class at start-up. This one never shows: it fetches the real window and opens that.
    class BlessuresMenu extends foundry.applications.api.ApplicationV2 {
      override async render(): Promise<this> {
        await open();
        return this;
      }
    }
    game.settings.registerMenu(SYSTEM_ID, key, { ...menu, type: BlessuresMenu, restricted: true });
  }
}
