/** What a client does when it becomes a writer: at start, or when another user comes or goes. */
import { DATA_FORMAT } from "../migrations/format";
import { fileProblem } from "../views/rules-editor/form";
import { welcome } from "./actions/notices";
import { sweepAbandoned } from "./apps/self-check/temporary";
import { finishCards } from "./cards/watch";
import { worldIsNewer } from "./documents/newer-format";
import { worldIsOlder } from "./documents/older-format";
import { followEffects } from "./effects/follow";
import { finishGifts } from "./goods/settle";
import { t } from "./i18n";
import { alarm } from "./problems";
import { worldFormat, worldRules } from "./settings";
import { SYSTEM_ID } from "./system";
import { takeOverCarers } from "./time/carers";
import { followClock } from "./time/clock";
import { followRules } from "./time/new-rules";
import { everyPerson } from "./world";
import { asWriter, mayWrite } from "./writing/writer";
import { mirrorSoon } from "./writing/mirror";
import { upgradeWorld } from "./upgrade";

async function prepareWorld(): Promise<void> {
  if (worldIsOlder()) await upgradeWorld();
  else if (worldFormat() === 0) {
    await welcome();
    await game.settings.set(SYSTEM_ID, "format", DATA_FORMAT);
  }
}

function warnOfUnreadableRules(): void {
  const checked = worldRules();
  const [first] = "problems" in checked ? checked.problems : [];
  if (first) alarm(t("BLESSURES.Problem.unreadableRules", { cause: fileProblem(first) }));
}

/** Finishes whatever nobody was there to do. In a world that is up to date, it writes nothing. */
export function takeOver(): void {
  sweepAbandoned();
  if (!mayWrite()) return;
  finishCards();
  finishGifts();
  followRules();
  followClock();
  // After the clock, or what is overdue would happen in a step that has no card.
  followEffects(everyPerson());
  takeOverCarers();
  mirrorSoon(everyPerson());
}

export function openWorld(): void {
  if (worldIsNewer()) return alarm(t("BLESSURES.Problem.newerWorld"));
  if (game.user.isGM) warnOfUnreadableRules();
  if (game.user.isActiveGM) asWriter(prepareWorld);
  takeOver();
}
