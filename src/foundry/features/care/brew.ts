/** Brewing a dose of an ailment's remedy. The dose follows the card, as one that is used up does. */
import { type CraftPlan, planCraft } from "../../../rules/fight";
import type { AddressedOrder, NamedAilment } from "../../../rules/state";
import { type Overridable, requireOn } from "../../base/guards";
import { t } from "../../base/i18n";
import type { Person } from "../../base/people";
import { Problem, Refused } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { ownPacks } from "../../base/system";
import { fighterOf } from "../../data/documents/fighter";
import { itemsOf, knownAilments, type SystemItem } from "../../data/documents/item";
import { addItem } from "../goods/stacks";
import type { ActionMessage } from "../orders/message";
import { checkRefusals, postCard } from "../orders/post";
import { requireAble, rollCraft, skillsFor } from "./craft";

type Remedy = Item.OfType<"remedy">;

/** A brewer's skill comes before a surgeon's. */
export function planBrew(brewer: Person, { ailment: { threshold } }: NamedAilment): CraftPlan {
  const own = skillsFor(brewer, "brewing");
  const skills = own.length > 0 ? own : skillsFor(brewer, "surgery");
  return planCraft(fighterOf(brewer), { skills, threshold }, activeRules());
}

const remedyAmong = (items: unknown[], key: string): Remedy | undefined =>
  items
    .filter((item): item is Remedy => item instanceof Item && item.type === "remedy")
    .find(({ system }) => system.kind === "antidote" && system.cures === key);

/** The world's own recipe comes before the compendium's. */
async function recipeFor(key: string): Promise<Remedy | undefined> {
  const known = remedyAmong(game.items.contents, key);
  if (known) return known;
  const packed = await Promise.all(ownPacks("items").map((pack) => pack.getDocuments({ type: "remedy" })));
  return remedyAmong(packed.flat(), key);
}

/** The brewer's stack of that remedy. A new one starts empty, and the card puts the dose in it. */
async function stackToFill(
  brewer: Person,
  { name, ailment: { key, secret } }: NamedAilment,
): Promise<Item.Implementation> {
  const held = remedyAmong(itemsOf(brewer, "remedy"), key);
  if (held) return held;
  const recipe = (await recipeFor(key))?.toObject();
  const system = { ...recipe?.system, kind: "antidote", cures: key, quantity: 0 } as const;
  const usualName = secret ? t("TYPES.Item.remedy") : t("BLESSURES.Surgeon.remedyFor", { name });
  return addItem(brewer, { name: usualName, ...recipe, type: "remedy", folder: null, system });
}

export async function brew(brewer: Person, item: SystemItem, options: Overridable = {}): Promise<ActionMessage> {
  requireOn("surgeon");
  const { exposure } = item.system;
  if (!exposure) throw new Problem("BLESSURES.Problem.notAnAilment");
  const plan = planBrew(brewer, exposure);
  const override = requireAble(plan.refusal, { ...options, healer: brewer });
  const { key: cures } = exposure.ailment;
  if (!knownAilments(brewer).includes(cures) && !override) throw new Refused("unknownRemedy", brewer.displayName);
  const ordersFor = (success: boolean, name = ""): AddressedOrder[] => [
    { actor: brewer.uuid, order: { type: "brew", name, cures, success } },
  ];
  checkRefusals(ordersFor(true), override);
  const { verdict, card } = await rollCraft(plan);
  const stack = verdict.success ? await stackToFill(brewer, exposure) : null;
  // The name of a remedy may hold that of its ailment.
  const name = exposure.ailment.secret ? t("TYPES.Item.remedy") : stack?.name;
  return postCard(brewer, {
    ...card,
    override,
    subject: name ?? "",
    spends: stack ? [stack.uuid] : [],
    orders: ordersFor(verdict.success, name),
  });
}
