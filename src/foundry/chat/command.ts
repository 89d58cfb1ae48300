import { parseRand20 } from "../../views/chat/syntax";
import { roll } from "../actions/roll";
import { ResolveDialog } from "../apps/dialogs/resolve";
import { addMenuEntry, typedText } from "../compat";
import { isAction } from "../documents/message";
import { attempt, Problem } from "../problems";
import { activeRules } from "../settings";
import { actingPersons } from "../world";

/** The `chatMessage` hook. Returning false at once tells Foundry that the text was ours. */
export function onChatInput(_log: unknown, message: string): false | void {
  const terms = parseRand20(typedText(message));
  if (!terms) return;
  void attempt(async (override) => {
    const [actor] = actingPersons();
    if (terms === "malformed") throw new Problem("BLESSURES.Command.syntax");
    if (activeRules().roll.dice !== "d20") throw new Problem("BLESSURES.Command.noD20");
    if (!actor) throw new Problem("BLESSURES.Problem.noSpeaker");
    return roll(actor, { ...terms, action: "physical", rating: null, atStake: true, override });
  });
  return false;
}

function plainRollAt(element: HTMLElement): ChatMessage.Implementation | undefined {
  const message: ChatMessage.Implementation | undefined = game.messages.get(element.dataset.messageId ?? "");
  const mayResolve = message?.isRoll && message.isContentVisible && (game.user.isGM || message.isAuthor);
  return mayResolve && !isAction(message) ? message : undefined;
}

/** No other roll ever wounds by itself, but any can be asked to. */
export function addResolveEntry(_log: unknown, entries: object[]): void {
  addMenuEntry(entries, {
    label: "BLESSURES.ResolveDialog.title",
    icon: "fa-solid fa-droplet",
    visible: (element) => plainRollAt(element) !== undefined,
    choose: (element) => {
      const message = plainRollAt(element);
      return message && new ResolveDialog(message).open();
    },
  });
}
