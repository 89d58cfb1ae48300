/** One actor's roll for an asked check, a hazard or an area spell. */
import { resolveAnswer, sum, type Action } from "../../rules";
import { questionOf, type Asked, type Question } from "../asks/question";
import { rowOf } from "../asks/standing";
import { plansFor, waysOf } from "../asks/ways";
import { answerTo } from "../cards/answers";
import { postCard, type Posting } from "../cards/post";
import { withRollVisibility } from "../compat";
import { rollDice } from "../dice";
import { isSystemItem } from "../documents/item";
import { gmIds, isAction, isInChat, type ActionMessage } from "../documents/message";
import type { Person } from "../documents/person";
import { t } from "../i18n";
import { notify, Problem, Refused } from "../problems";
import { activeRules } from "../settings";
import { die } from "../world";
import { idFrom, ifGiven, numberFrom } from "./arguments";
import { defenceAgainst } from "./defend";
import { overrideFrom, ownedFrom, type Overridable } from "./guards";
import { roll } from "./roll";
import type { RollRequest } from "./roll-plan";

export interface Answering extends Overridable {
  /** Left out, it is the one with the best chance. */
  action?: Action;
  /** The weapon, shield or skill that was clicked, where the question names none. */
  item?: Item.Implementation;
  bonus?: number;
  /** What the player typed after the roll. */
  words?: string;
}

function requireWaiting(question: Question, actor: Person): Asked {
  const asked = question.asked.find(({ uuid }) => uuid === actor.uuid);
  const name = actor.displayName;
  if (!asked) throw new Problem("BLESSURES.Ask.problem.notAsked", { name });
  if (question.closed || !isInChat(question.message)) throw new Problem("BLESSURES.Ask.problem.closed");
  const { state } = rowOf(question, asked);
  if (state === "skipped") throw new Problem("BLESSURES.Ask.problem.skipped", { name });
  if (state !== "waiting") throw new Problem("BLESSURES.Ask.problem.answered", { name });
  return asked;
}

/** A roll follows the user's visibility selector, but the GM who asked for it always gets it. */
function audienceOf({ secret }: Question, rolls: boolean): Posting["audience"] {
  if (secret === "results") return { whisper: gmIds(), blind: true };
  const { whisper, blind } = withRollVisibility({});
  if (!rolls || !Array.isArray(whisper) || whisper.length === 0) return undefined;
  return { whisper: [...new Set([...whisper.map(String), ...gmIds()])], blind: Boolean(blind) };
}

async function answerNow(actor: Person, question: Question, options: Answering): Promise<ActionMessage> {
  const asked = requireWaiting(question, ownedFrom(actor));
  const bonus = ifGiven(options.bonus, (value) => numberFrom(value, "bonus"));
  const override = overrideFrom(options);
  const item = (isSystemItem(options.item) && options.item.system.asset) || undefined;
  const ways = waysOf(actor, asked).map((way) => ({ item, ...way, bonus, override }));
  const allowed = ways.map(({ action }) => action);
  const action = ifGiven(options.action, (value) => idFrom(value, allowed, "action"));
  const { message } = question;
  if (isAction(message)) return roll(actor, { ...defenceAgainst(message, actor, "dodge"), bonus, override });

  const chosen = ways.filter((way) => way.action === (action ?? way.action));
  const [plan] = plansFor(actor, question, asked, chosen);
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
    subject: message.system.subject || asked.test.skill,
    answers: answerTo(message, actor.uuid).key,
    veiled: now.secret !== "none",
    audience: audienceOf(now, plan.rolls),
    ...(thrown && { roll: thrown.roll, dice: thrown.faces, under: rules.roll.under, modifiers }),
    ...resolveAnswer(plan, thrown?.total ?? null, rules, die),
  });
}

export async function answer(actor: Person, question: Question, options: Answering = {}): Promise<ActionMessage> {
  const reply = await answerNow(actor, question, options);
  const asked = question.asked.find(({ uuid }) => uuid === actor.uuid);
  const counts = asked && rowOf(question, asked).standing;
  if (counts && counts !== reply) throw new Problem("BLESSURES.Ask.problem.answered", { name: actor.displayName });
  return reply;
}

/** A roll made away from the question's card. It shows on that card, which may have scrolled out of sight. */
export async function answerWith(actor: Person, question: Question, request: RollRequest): Promise<ActionMessage> {
  const reply = await answer(actor, question, request);
  notify("info", t("BLESSURES.Ask.answeredThere", { name: actor.displayName }));
  return reply;
}
