import { SYSTEM_ID } from "../../system";

/** Foundry wants a menu's class at start-up. This one never shows: it fetches the self-check and opens that instead. */
class SelfCheckMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await (await import("./self-check")).openSelfCheck();
    return this;
  }
}

export function registerSelfCheckMenu(): void {
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    name: "BLESSURES.SelfCheck.title",
    label: "BLESSURES.SelfCheck.open",
    hint: "BLESSURES.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: SelfCheckMenu,
    restricted: true,
  });
}
