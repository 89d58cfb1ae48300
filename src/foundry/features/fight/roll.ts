import { actionOfManoeuvre, gainsOf, type Plan, resolvePlan, whyNoManoeuvre } from "../../../rules/fight";
import type { Manoeuvre } from "../../../rules/ids";
import { LIMITS } from "../../../rules/limits";
import { whyHelpless } from "../../../rules/reading";
import { sum } from "../../../rules/rolls";
import { canOverride, type NamedAilment, type Refusal } from "../../../rules/state";
import { ifGiven, numberFrom } from "../../base/arguments";
import { rollDice } from "../../base/dice";
import { overrideFrom, ownedFrom, patientFrom } from "../../base/guards";
import { say } from "../../base/i18n";
import { gmIds } from "../../base/messages";
import type { Person } from "../../base/people";
import { Problem, Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { die } from "../../base/world";
import { fighterOf } from "../../data/documents/fighter";
import { itemsOf } from "../../data/documents/item";
import { publicText } from "../../data/effects/carried";
import type { ActionData } from "../orders/card";
import { type ActionMessage, isHiddenRoll } from "../orders/message";
import { postCard, type Posting } from "../orders/post";
import { type OpenAttack, requireOpenAttack } from "./open-attacks";
import { attemptBy, planRoll, type RollRequest } from "./plan";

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
function audienceOfDefence({ message }: OpenAttack): Posting["audience"] {
  if (!message.isRoll || !isHiddenRoll(message)) return undefined;
  const whisper = [...new Set([...gmIds(), ...message.whisper.flatMap((id) => id ?? [])])];
  return { whisper, blind: message.blind || !message.isContentVisible };
}

/** Only the GM can waive a risk, or change the threshold that an opponent sets, and the card then says so. */
function waiverIn(actor: Person, request: RollRequest, plan: Plan): ActionData["waived"] {
  if (request.atStake === undefined && request.threshold === undefined) return [];
  const usual = planRoll(actor, { ...request, atStake: undefined, threshold: undefined });
  const isSet =
    request.answers !== undefined ||
    request.manoeuvre !== undefined ||
    usual.stakes.opponents.some(({ threshold }) => threshold !== null);
  const waived: ActionData["waived"] = [];
  if (usual.stakes.atStake && !plan.stakes.atStake) waived.push("risk");
  // Any threshold will do against an attack that is hidden, or its refusal would tell the true one.
  const isHidden = request.answers?.message.system.isReadable === false && request.threshold !== undefined;
  if (isSet && (isHidden || usual.threshold !== plan.threshold)) waived.push("threshold");
  const [first] = waived;
  if (first && !game.user.isGM) throw new Problem(`BLESSURES.Problem.gmWaives.${first}`);
  return waived;
}

export const manoeuvreRequest = (manoeuvre: Manoeuvre): RollRequest => ({
  manoeuvre,
  action: actionOfManoeuvre(manoeuvre) ?? "handle",
});

/** Why a manoeuvre that takes no roll cannot be made. */
export const whyNotPerform = (actor: Person, request: RollRequest): Refusal | null =>
  whyHelpless(actor.system.patient, activeRules()) ??
  whyNoManoeuvre(fighterOf(actor), attemptBy(actor, request), activeRules());

function perform(actor: Person, request: RollRequest): Promise<ActionMessage> {
  const { manoeuvre, targets = [], words = "" } = request;
  const [refusal, override] = [whyNotPerform(ownedFrom(actor), request), overrideFrom(request)];
  if (targets.length > 1) throw new Problem("BLESSURES.Problem.tooManyTargets", { max: 1 });
  if (refusal && !(override && canOverride(refusal))) throw refusedBy(refusal, actor, request);
  const orders = gainsOf(manoeuvre, actor.uuid, targets.map(patientFrom));
  return postCard(actor, { manoeuvre, words, override, orders });
}

/** These refusals are about the target. */
const OF_TARGET: Refusal[] = ["outOfRange", "outOfReach", "nothingToDisarm", "cannotBeTripped", "alreadySo"];

/** Of several targets, it names those that the roll would be refused for even if they were alone. */
export function nameIn(refusal: Refusal, actor: Person, request: RollRequest): string {
  const targets = OF_TARGET.includes(refusal) ? (request.targets ?? []) : [];
  const named = targets.filter(
    (one) => targets.length === 1 || planRoll(actor, { ...request, targets: [one] }).refusal === refusal,
  );
  return say((named.length > 0 ? named : [actor]).map(({ displayName }) => displayName));
}

const refusedBy = (refusal: Refusal, actor: Person, request: RollRequest): Refused =>
  new Refused(refusal, nameIn(refusal, actor, request));

/** Rolls, and posts the card that fixes the outcome. */
export async function roll(actor: Person, request: RollRequest): Promise<ActionMessage> {
  if (request.manoeuvre && !actionOfManoeuvre(request.manoeuvre)) return perform(actor, request);
  checkRequest(actor, request);
  const override = overrideFrom(request);
  // The attack can be answered or undone while a dialog is open, and again while dice are thrown by hand.
  const attackNow = () => request.answers && requireOpenAttack(request.answers.message, actor);
  if (attackNow()?.threat.area && request.action === "parry") throw new Problem("BLESSURES.Hazard.noParry");
  const plan = planRoll(actor, request);
  const waived = waiverIn(actor, request, plan);
  if (plan.refusal && !(override && canOverride(plan.refusal))) throw refusedBy(plan.refusal, actor, request);

  const rules = activeRules();
  const { modifiers, exposure } = plan;
  const thrown = plan.rolls ? await rollDice(sum(modifiers), rules) : undefined;
  const answers = attackNow();
  const wielded = plan.rolls || plan.imposes !== null ? plan.wielded : "";
  return postCard(actor, {
    action: request.action,
    manoeuvre: request.manoeuvre ?? plan.stakes.deals?.manoeuvre,
    subject: exposure?.ailment.secret ? "" : (exposure?.name ?? request.item?.name ?? wielded ?? ""),
    item:
      request.item ??
      (request.action === "attack" ? itemsOf(actor, "weapon").find(({ name }) => name === plan.wielded) : undefined),
    description: isUtility(request.item) ? publicText(request.item.system.description) : "",
    words: request.words ?? "",
    shifts: plan.shifts,
    waived,
    spends: plan.spends ? [plan.spends] : [],
    answers: answers?.key ?? "",
    veiled: Boolean(answers?.message.system.unseen.length || request.exposure?.ailment.secret),
    audience: answers && audienceOfDefence(answers),
    override,
    ...(thrown && { roll: thrown.roll, dice: thrown.faces, under: rules.roll.under, modifiers }),
    ...resolvePlan(plan, rules, die, thrown?.total),
  });
}

/** Calls for a Vigour roll against a disease or a poison. */
export function expose(actor: Person, named: NamedAilment): Promise<ActionMessage> {
  return roll(actor, { action: "resist", threshold: named.ailment.threshold, exposure: named });
}
