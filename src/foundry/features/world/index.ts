/** Opening a world: the welcome to a new one, and the upgrade of an old one. */
import { DATA_FORMAT } from "../../../migrations/format";
import { fileProblem } from "../../../views/rules-editor/values";
import { worldIsNewer } from "../../base/guards";
import { t } from "../../base/i18n";
import { alarm } from "../../base/problems";
import { worldFormat, worldRules } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";
import { worldIsOlder } from "../../data/documents/older-format";
import type { Feature } from "../../engine/feature";
import { asWriter } from "../../engine/writing/writer";
import { NOTICES, tellGMs } from "../notices";
import { listenToImports } from "./adventure";
import { upgradeWorld } from "./upgrade";
import { WELCOME_NOTICE } from "./welcome";

async function prepareWorld(): Promise<void> {
  if (worldIsOlder()) await upgradeWorld();
  else if (worldFormat() === 0) {
    await tellGMs("welcome", { kind: "welcome" }, "BLESSURES.Notice.title");
    await game.settings.set(SYSTEM_ID, "format", DATA_FORMAT);
  }
}

function warnOfUnreadableRules(): void {
  const checked = worldRules();
  const [first] = "problems" in checked ? checked.problems : [];
  if (first) alarm(t("BLESSURES.Problem.unreadableRules", { cause: fileProblem(first) }));
}

function openWorld(): void {
  if (worldIsNewer()) return alarm(t("BLESSURES.Problem.newerWorld"));
  if (game.user.isGM) warnOfUnreadableRules();
  if (game.user.isActiveGM) asWriter(prepareWorld);
}

export const world: Feature = {
  templates: ["notices/welcome"],
  init() {
    NOTICES.welcome = WELCOME_NOTICE;
  },
  listen() {
    Hooks.once("ready", openWorld);
    listenToImports();
  },
};
