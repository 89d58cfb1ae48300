import { nextRaise } from "../../../rules/changes";
import type { Raise, Talent } from "../../../rules/state";
import { numberFrom, textFrom } from "../../base/arguments";
import { type Overridable, ownedFrom, requireGM, requireOn } from "../../base/guards";
import { everyMessage } from "../../base/messages";
import type { Person } from "../../base/people";
import { Problem, Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { talentValue } from "../../engine/saving/update";
import { type ActionMessage, isAction } from "../orders/message";
import { giveOrder, postCard } from "../orders/post";

/** An unlinked token is a copy of a character, and its growth would be lost with it. */
export const canGrow = (actor: Person): boolean => actor.type === "character" && !actor.isToken;

function requireGrowing(actor: Person): void {
  requireOn("experience");
  if (!canGrow(ownedFrom(actor))) throw new Problem("BLESSURES.Growth.onlyCharacters", { name: actor.displayName });
}

const newLine = () => ({ id: foundry.utils.randomID(), date: new Date().toISOString() });

/** Each of these characters gains that many points, on one card. */
export async function awardExperience(actors: Person[], points: unknown, reason: unknown): Promise<ActionMessage> {
  requireGM();
  if (actors.length === 0) throw new Problem("BLESSURES.Problem.nobody");
  actors.forEach(requireGrowing);
  const name = textFrom(reason, "name");
  const order = { type: "award", ...newLine(), points: numberFrom(points, "points"), name } as const;
  return postCard(null, { subject: name, orders: actors.map(({ uuid }) => ({ actor: uuid, order })) });
}

/** A raise that another has beaten to it would otherwise go through the day that the other is undone. */
async function withdraw({ id }: Raise): Promise<void> {
  const card = everyMessage()
    .filter(isAction)
    .findLast(({ system }) => system._source.orders.some(({ order }) => order.type === "raise" && order.id === id));
  await card?.system.undo().catch(console.warn);
}

interface RaiseOptions extends Overridable {
  /** What the user was shown. If that no longer holds, nothing is bought. */
  shown?: Pick<Raise, "to" | "cost">;
}

export async function raiseTalent(actor: Person, talent: Talent, options: RaiseOptions = {}): Promise<ActionMessage> {
  requireGrowing(actor);
  const value = talentValue(actor, talent);
  if (value === null) throw new Problem("BLESSURES.Growth.noSkill", { name: actor.displayName });
  const terms = nextRaise(actor.system.storedPatient, talent, value, activeRules());
  const { shown = terms } = options;
  if (shown.to !== terms.to || shown.cost !== terms.cost) throw new Refused("talentChanged", actor.displayName);
  const order: Raise = { type: "raise", ...newLine(), ...terms, name: actor.items.get(talent.skill)?.name ?? "" };
  try {
    return await giveOrder(actor, order, options);
  } catch (error) {
    if (error instanceof Refused) await withdraw(order);
    throw error;
  }
}
