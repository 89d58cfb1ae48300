/** The windows that most sessions never open. Their code is fetched when it is first needed. */
import type { Person } from "../../base/people";
import { attempt, fetched } from "../../base/problems";
import type { Api } from "../../engine/feature";
import type { Proposal } from "../infirmary/window";

type Window = foundry.applications.api.ApplicationV2.Any;

/** Foundry's settings want the class of a window. This one only fetches the real window, and opens it. */
function menuFor(load: () => Promise<Window>) {
  return class BlessuresMenu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await attempt(async () => (await load()).render({ force: true }));
      return this;
    }
  };
}

const infirmary = () => fetched(import("../infirmary/window"));
const forecastApi = async () => (await fetched(import("../forecast/api"))).forecastCalls;

export const MENUS = {
  rulesEditor: menuFor(async () => new (await fetched(import("../rules-editor/editor"))).RulesEditor()),
  infirmary: menuFor(async () => new (await infirmary()).Infirmary()),
  selfCheck: menuFor(async () => new (await fetched(import("../self-check/self-check"))).BlessuresSelfCheck()),
};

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
