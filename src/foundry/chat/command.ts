import { parseRand20, type TypedRoll, type Unreadable } from "../../views/chat/syntax";
import { roll } from "../actions/roll";
import { ResolveDialog } from "../apps/dialogs/resolve";
import { addMenuEntry, typedText } from "../compat";
import { isAction } from "../documents/message";
import { say } from "../i18n";
import { attempt, Problem } from "../problems";
import { activeRules } from "../settings";
import { actingPersons } from "../world";
import { namedRoll } from "./named";

/** With no action, rating or skill, it is a bare d20. */
async function rand20(typed: TypedRoll | Unreadable, override: boolean): Promise<unknown> {
  const explained = (cause: string): Problem => new Problem("BLESSURES.Command.syntax", { cause });
  if ("fault" in typed) throw explained(say(typed.fault));
  const { what, ...terms } = typed;
  const named = await (what &&
    namedRoll(what).catch((error: unknown) => {
      throw error instanceof Problem ? explained(error.message) : error;
    }));
  const [actor] = actingPersons();
  if (activeRules().roll.dice !== "d20") throw new Problem("BLESSURES.Command.noD20");
  if (!actor) throw new Problem("BLESSURES.Problem.noSpeaker");
  const request = named?.requestFor(actor) ?? { action: "physical", rating: null };
  return roll(actor, { ...request, ...terms, atStake: true, override });
}

/** The `chatMessage` hook. Returning false at once tells Foundry that the text was ours. */
export function onChatInput(_log: unknown, message: string): false | void {
  const typed = parseRand20(typedText(message));
  if (!typed) return;
  void attempt((override) => rand20(typed, override));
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
