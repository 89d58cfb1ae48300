import { LIMITS, resolvePlan, sum } from "../../rules";
import { postCard, type Posting } from "../cards/post";
import { isHiddenRoll } from "../cards/unseen";
import { rollDice } from "../dice";
import type { Person } from "../documents/person";
import { gmIds, type ActionMessage } from "../documents/message";
import { publicText } from "../effects/description";
import { Problem, Refused } from "../problems";
import { activeRules } from "../settings";
import { die } from "../world";
import { ifGiven, numberFrom } from "./arguments";
import { overrideFrom, ownedFrom, patientFrom } from "./guards";
import { requireOpenAttack, type OpenAttack } from "./requests";
import { planRoll, type RollRequest } from "./roll-plan";
import { subjectOf } from "../secrets";

const isUtility = (item?: Item.Implementation): item is Item.OfType<"spell"> =>
  Boolean(item?.isOfType("spell") && item.system.kind === "utility");

function checkRequest(actor: Person, { bonus, threshold, item, targets = [] }: RollRequest): void {
  ownedFrom(actor);
  if (item?.actor && !item.actor.items.has(item.id ?? ""))
    throw new Problem("BLESSURES.Problem.itemGone", { name: actor.displayName, item: item.name });
  ifGiven(bonus, (value) => numberFrom(value, "bonus"));
  ifGiven(threshold, (value) => numberFrom(value, "threshold"));
  if (targets.length > LIMITS.targets) throw new Problem("BLESSURES.Problem.tooManyTargets", { max: LIMITS.targets });
  if (targets.map(patientFrom).includes(actor) && !isUtility(item)) throw new Problem("BLESSURES.Problem.selfTarget");
}

/** A defence shows the threshold that it met, so the answer to a hidden roll is hidden too. */
function audienceOf({ message }: OpenAttack): Posting["audience"] {
  if (!message.isRoll || !isHiddenRoll(message)) return undefined;
  const whisper = [...new Set([...gmIds(), ...message.whisper.flatMap((id) => id ?? [])])];
  return { whisper, blind: message.blind || !message.isContentVisible };
}

/** Rolls, and posts the card that fixes the outcome. */
export async function roll(actor: Person, request: RollRequest): Promise<ActionMessage> {
  checkRequest(actor, request);
  const override = overrideFrom(request);
  // The attack can be answered or undone while a dialog is open, and again while dice are thrown by hand.
  const attackNow = () => request.answers && requireOpenAttack(request.answers.message, actor);
  if (attackNow()?.threat.area && request.action === "parry") throw new Problem("BLESSURES.Hazard.noParry");
  const plan = planRoll(actor, request);
  if (plan.refusal && !override) throw new Refused(plan.refusal, actor.displayName);

  const rules = activeRules();
  const { modifiers } = plan;
  const thrown = plan.rolls ? await rollDice(sum(modifiers), rules) : undefined;
  const answers = attackNow();
  return postCard(actor, {
    action: request.action,
    subject: subjectOf(request.exposure) ?? request.item?.name ?? "",
    description: isUtility(request.item) ? publicText(request.item.system.description) : "",
    words: request.words ?? "",
    shifts: plan.shifts,
    spends: plan.spends,
    answers: answers?.key ?? "",
    veiled: Boolean(answers?.message.system.unseen.length),
    audience: answers && audienceOf(answers),
    ...(thrown && { roll: thrown.roll, dice: thrown.faces, under: rules.roll.under, modifiers }),
    ...resolvePlan(plan, rules, die, thrown?.total),
  });
}
