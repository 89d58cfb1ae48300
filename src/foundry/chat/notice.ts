/** What a notice shows, and what its buttons do. */
import { figuresHeldBack, withDefaults } from "../../migrations/rulesets";
import { newDefaultLines } from "../../views/chat/new-defaults";
import { counted } from "../../views/phrase";
import { useRuleset } from "../actions/use-ruleset";
import { isNotice, type NoticeMessage } from "../documents/message";
import { activeRules } from "../settings";

const heldBack = ({ system }: NoticeMessage): string[] => figuresHeldBack(activeRules(), system.rulesFormat);

export function noticeContext(message: NoticeMessage) {
  const { kind, name, days } = message.system;
  return {
    live: false,
    kind,
    isGM: game.user.isGM,
    base: activeRules().base,
    newDefaults: kind === "newDefaults" && newDefaultLines(activeRules(), heldBack(message)),
    granted: message.system.granted,
    request: counted("BLESSURES.Notice.restRequest", days, { name }),
  };
}

export async function takeNewDefaults(message: ChatMessage.Implementation): Promise<void> {
  if (isNotice(message)) await useRuleset(withDefaults(activeRules(), heldBack(message)));
}
