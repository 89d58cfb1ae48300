/** One actor's roll for an asked check, a hazard or an area spell. */
import { resolveAnswer } from "../../../rules/asks";
import type { Action } from "../../../rules/ids";
import { sum } from "../../../rules/rolls";
import { idFrom, ifGiven, numberFrom } from "../../base/arguments";
import { rollDice } from "../../base/dice";
import { type Overridable, overrideFrom, ownedFrom } from "../../base/guards";
import { gmIds, isInChat } from "../../base/messages";
import type { Person } from "../../base/people";
import { Problem, Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { die } from "../../base/world";
import { isSystemItem } from "../../data/documents/item";
import { audienceOfRolls } from "../../engine/cards/post";
import { defenceAgainst } from "../fight/defences";
import { roll } from "../fight/roll";
import { answerTo } from "../orders/answers";
import { type ActionMessage, isAction } from "../orders/message";
import { postCard, type Posting } from "../orders/post";
import { type Addressee, plansFor, type Question, questionOf, waysOf } from "./question";
import { rowFor } from "./standing";

interface AnswerOptions extends Overridable {
  /** Left out, it is the one with the best chance. */
  action?: Action;
  /** The weapon, shield or skill that was clicked, where the question names none. */
  item?: Item.Implementation;
  bonus?: number;
  /** What the player typed after the roll. */
  words?: string;
}

function requireWaiting(question: Question, actor: Person): Addressee {
  const row = rowFor(question, actor);
  const name = actor.displayName;
  if (!row) throw new Problem("BLESSURES.Ask.problem.notAsked", { name });
  if (question.closed || !isInChat(question.message)) throw new Problem("BLESSURES.Ask.problem.closed");
  if (row.state === "skipped") throw new Problem("BLESSURES.Ask.problem.skipped", { name });
  if (row.state !== "waiting") throw new Problem("BLESSURES.Ask.problem.answered", { name });
  return row;
}

/** A roll follows the user's visibility selector, but the GM who asked for it always gets it. */
function audienceOfAnswer({ secret }: Question, rolls: boolean): Posting["audience"] {
  if (secret === "results") return { whisper: gmIds(), blind: true };
  const { whisper, blind } = audienceOfRolls();
  return rolls && whisper.length > 0 ? { whisper: [...new Set([...whisper, ...gmIds()])], blind } : undefined;
}

async function answerNow(actor: Person, question: Question, options: AnswerOptions): Promise<ActionMessage> {
  const row = requireWaiting(question, ownedFrom(actor));
  const bonus = ifGiven(options.bonus, (value) => numberFrom(value, "bonus"));
  const override = overrideFrom(options);
  const item = (isSystemItem(options.item) && options.item.system.asset) || undefined;
  const ways = waysOf(actor, row).map((way) => ({ item, ...way, bonus, override }));
  const allowed = ways.map(({ action }) => action);
  const action = ifGiven(options.action, (value) => idFrom(value, allowed, "action"));
  const { message } = question;
  if (isAction(message))
    return roll(actor, { ...defenceAgainst(message, actor, "dodge"), bonus, override, words: options.words });

  const chosen = ways.filter((way) => way.action === (action ?? way.action));
  const [plan] = plansFor(actor, question, row, chosen);
  if (!plan) throw new Problem("BLESSURES.Ask.problem.noTest");
  if (plan.refusal && !override) throw new Refused(plan.refusal, actor.displayName);
  const rules = activeRules();
  const { modifiers } = plan;
  const thrown = plan.rolls ? await rollDice(sum(modifiers), rules) : undefined;
  // Dice that are thrown by hand leave the GM time to answer, to skip, to take the question back or to reveal it.
  const now = questionOf(message) ?? question;
  requireWaiting(now, actor);

  return postCard(actor, {
    words: options.words ?? "",
    action: plan.action,
    subject: message.system.subject || row.test.skill,
    answers: answerTo(message, actor.uuid).key,
    veiled: now.secret !== "none",
    audience: audienceOfAnswer(now, plan.rolls),
    ...(thrown && { roll: thrown.roll, dice: thrown.faces, under: rules.roll.under, modifiers }),
    ...resolveAnswer(plan, thrown?.total ?? null, rules, die),
  });
}

export async function answer(actor: Person, question: Question, options: AnswerOptions = {}): Promise<ActionMessage> {
  const reply = await answerNow(actor, question, options);
  const counts = rowFor(question, actor)?.standing;
  if (counts && counts !== reply) throw new Problem("BLESSURES.Ask.problem.answered", { name: actor.displayName });
  return reply;
}
