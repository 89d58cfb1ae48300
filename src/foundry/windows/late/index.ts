/** The windows that most sessions never open. Their code is fetched when it is first needed. */
import type { Person } from "../../base/people";
import { attempt, fetched } from "../../base/problems";
import { SYSTEM_ID } from "../../base/system";
import type { Api } from "../../engine/feature";
import type { BlessuresWindow } from "../../ui/windows";
import type { Proposal } from "../infirmary/window";

/** Foundry's settings want the class of a window. This one only fetches the real window, and opens it. */
function menuFor(load: () => Promise<BlessuresWindow>) {
  return class BlessuresMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(async () => (await load()).open());
      return this;
    }
  };
}

const infirmary = () => fetched(import("../infirmary/window"));
const forecastApi = async () => (await fetched(import("../forecast/api"))).forecastCalls;

/** The GM's buttons in Foundry's settings. */
const MENUS = {
  rulesEditor: {
    name: "BLESSURES.RulesEditor.Menu.name",
    label: "BLESSURES.RulesEditor.Menu.label",
    hint: "BLESSURES.RulesEditor.Menu.hint",
    icon: "fa-solid fa-scale-balanced",
    type: menuFor(async () => new (await fetched(import("../rules-editor/editor"))).RulesEditor()),
  },
  infirmary: {
    name: "BLESSURES.Infirmary.title",
    label: "BLESSURES.Infirmary.open",
    hint: "BLESSURES.Infirmary.hint",
    icon: "fa-solid fa-bed-pulse",
    type: menuFor(async () => new (await infirmary()).Infirmary()),
  },
  selfCheck: {
    name: "BLESSURES.SelfCheck.title",
    label: "BLESSURES.SelfCheck.open",
    hint: "BLESSURES.SelfCheck.hint",
    icon: "fa-solid fa-stethoscope",
    type: menuFor(async () => new (await fetched(import("../self-check/self-check"))).BlessuresSelfCheck()),
  },
};

export function registerMenus(): void {
  for (const [id, menu] of Object.entries(MENUS))
    game.settings.registerMenu(SYSTEM_ID, id, { ...menu, restricted: true });
}

export const showInfirmary = async (proposal?: Proposal): Promise<void> => (await infirmary()).showInfirmary(proposal);

export const showForecast = async (source?: "tracker"): Promise<void> =>
  (await fetched(import("../forecast/window"))).showForecast(source);

export const printSheet = async (actor: Person, secrets = false): Promise<void> =>
  (await fetched(import("../text/print"))).printSheet(actor, secrets);

export const LATE_CALLS: Pick<Api, "forecast" | "openForecast" | "openInfirmary"> = {
  forecast: async (options) => (await forecastApi()).forecast(options),
  openForecast: async () => (await forecastApi()).openForecast(),
  openInfirmary: () => showInfirmary(),
};
