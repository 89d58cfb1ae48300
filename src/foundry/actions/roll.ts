import { LIMITS, resolveExchange, sum, type AddressedOrder, type NamedAilment } from "../../rules";
import { postCard } from "../cards/post";
import { rollDice } from "../dice";
import type { Person } from "../documents/actor";
import type { ActionMessage } from "../documents/message";
import { Problem, Refused } from "../problems";
import { activeRules } from "../settings";
import { die } from "../world";
import { ifGiven, numberFrom } from "./arguments";
import { overrideFrom, ownedFrom, patientFrom } from "./guards";
import { planRoll, type RollRequest } from "./roll-plan";

function checkRequest(actor: Person, { bonus, threshold, targets = [] }: RollRequest): void {
  ownedFrom(actor);
  ifGiven(bonus, (value) => numberFrom(value, "bonus"));
  ifGiven(threshold, (value) => numberFrom(value, "threshold"));
  if (targets.length > LIMITS.targets) throw new Problem("BLESSURES.Problem.tooManyTargets", { max: LIMITS.targets });
  if (targets.map(patientFrom).includes(actor)) throw new Problem("BLESSURES.Problem.selfTarget");
}

/** Rolls, and posts the card that fixes the outcome. `exposure` is what a failure gives instead of a blow. */
export async function roll(actor: Person, request: RollRequest, exposure?: NamedAilment): Promise<ActionMessage> {
  checkRequest(actor, request);
  const override = overrideFrom(request);
  const { modifiers, stakes, defended, refusal } = planRoll(actor, request);
  if (refusal && !override) throw new Refused(refusal, actor.displayName);

  const { action } = request;
  const heading = { action, subject: exposure?.name ?? request.item?.name ?? "", answers: request.answers?.key ?? "" };
  // A spell resolves before its cost lands, so the cost comes last.
  const cost: AddressedOrder[] = action === "cast" ? [{ actor: actor.uuid, order: { type: "cast" } }] : [];
  // Players roll everything: an NPC's attack is only a threshold for them to beat.
  const npcThreshold = actor.isOfType("npc") ? (request.threshold ?? actor.system.threshold) : null;
  const { opponents, deals } = stakes;
  if (npcThreshold !== null && defended) {
    const threshold = npcThreshold + sum(modifiers.filter(({ kind }) => kind === "aim" || kind === "bonus"));
    return postCard(actor, {
      ...heading,
      orders: cost,
      threat: deals,
      challenges: opponents.map(({ uuid }) => ({ target: uuid, threshold })),
    });
  }

  const rules = activeRules();
  const { roll: thrown, faces } = await rollDice(sum(modifiers), rules);
  const dice = faces.reduce((total, face) => total + face, 0);
  const { verdicts, orders, challenges } = resolveExchange(dice, sum(modifiers), stakes, rules, die);
  if (exposure && !verdicts[0]?.success) orders.push({ actor: actor.uuid, order: { type: "ailment", ...exposure } });
  return postCard(actor, {
    ...heading,
    roll: thrown,
    dice: faces,
    under: rules.roll.under,
    modifiers,
    verdicts,
    orders: [...orders, ...cost],
    challenges: challenges.map(({ target, threshold }) => ({ target, threshold: npcThreshold ?? threshold })),
    threat: challenges.length > 0 ? deals : null,
  });
}
