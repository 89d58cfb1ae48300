/** What a notice shows, and what its buttons do. */
import { figuresHeldBack, withDefaults } from "../../migrations/rulesets";
import { RULESET_IDS, RULESETS } from "../../rules";
import { newDefaultLines } from "../../views/chat/new-defaults";
import { counted } from "../../views/phrase";
import { idFrom } from "../actions/arguments";
import { requireGM } from "../actions/guards";
import { changeRules } from "../apps/dialogs/change-rules";
import { isNotice, type NoticeMessage } from "../documents/message";
import { lootContext } from "../goods/loot";
import { activeRules } from "../settings";

const heldBack = ({ system }: NoticeMessage): string[] => figuresHeldBack(activeRules(), system.rulesFormat);

export function noticeContext(message: NoticeMessage) {
  const { kind, name, days } = message.system;
  return {
    live: kind === "loot",
    loot: kind === "loot" && lootContext(message),
    kind,
    isGM: game.user.isGM,
    base: activeRules().base,
    newDefaults: kind === "newDefaults" && newDefaultLines(activeRules(), heldBack(message)),
    granted: message.system.granted,
    request: counted("BLESSURES.Notice.restRequest", days, { name }),
  };
}

export async function takeNewDefaults(message: ChatMessage.Implementation): Promise<void> {
  if (isNotice(message)) await changeRules(withDefaults(activeRules(), heldBack(message)));
}

/** A click on the game that is already played changes nothing, least of all a variant of it. */
export async function chooseGame(id: unknown): Promise<void> {
  requireGM();
  const base = idFrom(id, RULESET_IDS, "ruleset");
  if (base !== activeRules().base) await changeRules(RULESETS[base]);
}
