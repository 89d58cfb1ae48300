/** The ways in which an actor can answer what is asked of them. */
import { planAnswers, type AnswerPlan, type Way } from "../../rules";
import { fighterOf } from "../actions/roll-plan";
import { skillCalled } from "../chat/named";
import type { Person } from "../documents/person";
import { activeRules } from "../settings";
import type { Asked, Question } from "./question";

export function waysOf(actor: Person, { test: { actions, rating, skill } }: Asked): Way[] {
  const own = skill ? skillCalled(actor, skill)?.system : undefined;
  if (own) return [{ action: own.action, item: own.asset }];
  return actions.map((action) => ({ action, rating: rating ?? undefined }));
}

/** The best comes first. */
export const plansFor = (
  actor: Person,
  { hazard }: Question,
  asked: Asked,
  ways = waysOf(actor, asked),
): AnswerPlan[] => planAnswers(fighterOf(actor), ways, { threshold: asked.threshold, hazard }, activeRules());
