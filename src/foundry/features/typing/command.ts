import { parseRand20, type TypedCommand } from "../../../views/chat/rand20";
import type { TypedRoll, Unreadable } from "../../../views/chat/syntax";
import { typedText } from "../../base/compat";
import { say, t } from "../../base/i18n";
import { actingPersons, type Person } from "../../base/people";
import { attempt, Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { momentOf } from "../../base/world";
import { namedItem, skillCalled, skillFinder } from "../../data/items/named";
import type { RollRequest } from "../fight/plan";
import { clickToRoll } from "../fight/whom";

/** With no action, rating or skill, it is a bare d20. That risks a wound in a fight, or against a threshold. */
async function rand20(typed: TypedCommand | Unreadable): Promise<unknown> {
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
  if (named) return clickToRoll(actor, { ...named.requestFor(actor), ...terms });
  const atStake = terms.threshold !== undefined || momentOf(actor).fight !== null;
  return clickToRoll(actor, { ...terms, action: "physical", rating: null, atStake, targets: [] });
}

/** The `chatMessage` hook. Returning false at once tells Foundry that the text was ours. */
export function onChatInput(_log: unknown, message: string): false | void {
  const typed = parseRand20(typedText(message), skillFinder());
  if (!typed) return;
  void attempt(() => rand20(typed));
  return false;
}

interface NamedRoll {
  name: string;
  requestFor(actor: Person): RollRequest;
}

/** Someone who does not have the skill rolls its rating alone. */
export async function namedRoll(what: NonNullable<TypedRoll["what"]>): Promise<NamedRoll> {
  if ("action" in what) {
    const name = t(what.rating ? `BLESSURES.Rating.${what.rating}` : `BLESSURES.Action.${what.action}`);
    return { name, requestFor: () => what };
  }
  const { name, system } = await namedItem(what, "skill");
  return {
    name,
    requestFor: (actor) =>
      skillCalled(actor, name)?.system.usualRoll ?? {
        action: system.action,
        rating: system.rating ?? undefined,
      },
  };
}
