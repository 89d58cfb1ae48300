/** Making the roll that the GM has asked for answers the question, be it typed or clicked on a sheet. */
import type { Way } from "../../../rules/asks";
import { type Plan, planAttempt } from "../../../rules/fight";
import { isDefence } from "../../../rules/ids";
import { isSame } from "../../../rules/same";
import { t } from "../../base/i18n";
import { createdAt, everyMessage } from "../../base/messages";
import type { Person } from "../../base/people";
import { notify } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { fighterOf } from "../../data/documents/fighter";
import { isPast } from "../../engine/cards/moment";
import type { Answering } from "../fight/act";
import { isLongAgo } from "../fight/open-attacks";
import { planRoll, type RollRequest } from "../fight/plan";
import { answer } from "./answer";
import { askedCheck, isAsk, type Question, waysOf } from "./question";
import { knowsThreshold, rowFor } from "./standing";

/** Whether play has yet to move on from a question. */
export const isCurrent = (message: Question["message"]): boolean =>
  !isLongAgo(message) && !isPast(message.system.moment);

/** What makes two rolls the same, whether their rating was named or left to the action. */
const gistOf = ({ check, modifiers }: Plan, skill = ""): string[] => [
  check.action,
  modifiers.find(({ kind }) => kind === "rating")?.rating ?? "",
  skill,
];

function isWayOf(actor: Person, request: RollRequest, way: Way): boolean {
  const wanted = planAttempt(fighterOf(actor), way, activeRules());
  // A defence that is asked for by its action can be made with any weapon, shield or skill.
  const item = isDefence(way.action) && !way.item ? undefined : request.item;
  return isSame(gistOf(planRoll(actor, request), item?.name), gistOf(wanted, way.item?.name));
}

function waitsFor(question: Question, actor: Person, request: RollRequest): boolean {
  const row = !question.closed && question.message.system.isReadable ? rowFor(question, actor) : undefined;
  if (row?.state !== "waiting") return false;
  // A guess at a secret threshold must not tell whether it was right.
  const { threshold } = request;
  if (threshold !== undefined && (!knowsThreshold(question) || threshold !== row.threshold)) return false;
  return waysOf(actor, row).some((way) => isWayOf(actor, request, way));
}

/** The latest asked check or hazard that waits for this very roll, unless that answers an attack or strikes someone. */
function questionAwaiting(actor: Person, request: RollRequest): Question | undefined {
  const { answers, exposure, manoeuvre, targets, action } = request;
  if (answers || exposure || manoeuvre || (targets?.length && !isDefence(action))) return undefined;
  return everyMessage()
    .filter(isAsk)
    .filter(isCurrent)
    .sort((a, b) => createdAt(b) - createdAt(a))
    .map(askedCheck)
    .find((question) => waitsFor(question, actor, request));
}

/** The answer shows on the question's card, which may have scrolled out of sight. */
export function answeringQuestion(actor: Person, wanted: RollRequest): Answering | undefined {
  const question = questionAwaiting(actor, wanted);
  if (!question) return undefined;
  return async (request) => {
    const reply = await answer(actor, question, request);
    notify("info", t("BLESSURES.Ask.answeredThere", { name: actor.displayName }));
    return reply;
  };
}
