/** What a client does when it becomes a writer: at start, or when another user comes or goes. */
import { DATA_FORMAT } from "../migrations/format";
import { derivedId } from "../rules";
import { settleRecentCards } from "./cards/settle";
import { gmIds, plainContent } from "./documents/message";
import { worldIsNewer } from "./documents/newer-format";
import { t } from "./i18n";
import { SYSTEM_ID } from "./system";
import { followClock } from "./time/clock";
import { everyPerson } from "./world";
import { asWriter, mayWrite } from "./writing/writer";
import { mirrorSoon } from "./writing/mirror";
import { upgradeWorld } from "./upgrade";

async function welcome(): Promise<void> {
  const _id = derivedId("welcome");
  const data = {
    _id,
    type: "notice",
    system: { kind: "welcome" },
    whisper: gmIds(),
    content: plainContent("BLESSURES.Notice.title"),
  } as const;
  if (!game.messages.has(_id)) await ChatMessage.implementation.create(data, { keepId: true });
  await game.settings.set(SYSTEM_ID, "format", DATA_FORMAT);
}

async function prepareWorld(): Promise<void> {
  const format = game.settings.get(SYSTEM_ID, "format");
  // An actor or an item may have been imported from an older world.
  const isOlder = ({ system }: { system: object }): boolean =>
    "format" in system && Number(system.format) < DATA_FORMAT;
  if (format === 0) await welcome();
  else if (format < DATA_FORMAT || [...game.actors, ...game.items].some(isOlder)) await upgradeWorld(format);
}

/** Finishes whatever nobody was there to do. In a world that is up to date, it writes nothing. */
export function takeOver(): void {
  if (!mayWrite()) return;
  settleRecentCards();
  followClock();
  mirrorSoon(everyPerson());
}

export function openWorld(): void {
  if (worldIsNewer())
    return void ui.notifications?.error(t("BLESSURES.Problem.newerWorld"), { permanent: true, console: false });
  if (game.user.isActiveGM) asWriter(prepareWorld);
  takeOver();
}
