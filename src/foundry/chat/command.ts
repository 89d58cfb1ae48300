import { isDefence } from "../../rules";
import { parseRand20, type TypedCommand } from "../../views/chat/rand20";
import type { Unreadable } from "../../views/chat/syntax";
import { answerWith } from "../actions/answer";
import { pendingAttack } from "../actions/requests";
import { roll } from "../actions/roll";
import { planRoll, quickRequest, type RollRequest } from "../actions/roll-plan";
import { ResolveDialog } from "../apps/dialogs/resolve";
import { askWhomToAttack } from "../apps/dialogs/whom";
import { questionAwaiting } from "../asks/waiting";
import { mayRead } from "../cards/unseen";
import { addMenuEntry, typedText } from "../compat";
import { isAction } from "../documents/message";
import type { Person } from "../documents/person";
import { say } from "../i18n";
import { attempt, Problem } from "../problems";
import { activeRules } from "../settings";
import { actingPersons } from "../world";
import { namedRoll, skillFinder } from "./named";

/** As a click on the sheet. A defence that repeats the threshold of a waiting attack answers it too, unless that is secret. */
function asClicked(actor: Person, request: RollRequest): RollRequest {
  const answers = isDefence(request.action)
    ? pendingAttack(actor, ({ threshold, message }) => threshold === request.threshold && mayRead(message))
    : undefined;
  return quickRequest(actor, { ...request, answers });
}

/** With no action, rating or skill, it is a bare d20, with a wound at stake. */
async function rand20(typed: TypedCommand | Unreadable, override: boolean): Promise<unknown> {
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
  const request: RollRequest = named
    ? asClicked(actor, { ...named.requestFor(actor), ...terms })
    : { ...terms, action: "physical", rating: null, atStake: true };
  const question = named && questionAwaiting(actor, request);
  if (question) return answerWith(actor, question, { ...request, override });
  if (planRoll(actor, request).aimless) return askWhomToAttack(actor, request);
  return roll(actor, { ...request, override });
}

/** The `chatMessage` hook. Returning false at once tells Foundry that the text was ours. */
export function onChatInput(_log: unknown, message: string): false | void {
  const typed = parseRand20(typedText(message), skillFinder());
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
