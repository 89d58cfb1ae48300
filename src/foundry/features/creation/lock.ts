/** A player's ratings and skills come from the budget, then from experience. The GM may type anything. */
import { isGroup } from "../../../rules/file";
import { baseRating } from "../../../rules/reading";
import { t } from "../../base/i18n";
import { isPerson, type Person } from "../../base/people";
import { notify } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";
import { isUpgrade } from "../../data/documents/older-format";
import { makingOf } from "./state";

export const isLocked = (actor: Actor.Implementation | null): boolean =>
  !game.user.isGM && actor?.type === "character" && activeRules().creation.locked;

const isOwnWrite = (options: object): boolean => "blessuresMaking" in options || isUpgrade(options);

function refuse(actor: Actor.Implementation): false {
  notify("warn", t(makingOf(actor) ? "BLESSURES.Creation.makeFirst" : "BLESSURES.Creation.locked"));
  return false;
}

function retypesRating(actor: Person, changes: object, { recursive }: { recursive?: boolean | null }): boolean {
  const system: unknown = foundry.utils.getProperty(changes, "system");
  // Experience is spent with a receipt. An import has receipts too, and is not merged.
  if (!isGroup(system) || !isGroup(system.ratings) || ("receipts" in system && recursive !== false)) return false;
  return Object.entries(system.ratings).some(([id, value]) => value !== baseRating(actor.system._source, id));
}

export function guardRatings(
  actor: Actor.Implementation,
  changes: object,
  options: { recursive?: boolean | null },
): false | void {
  if (!isPerson(actor) || isOwnWrite(options) || !retypesRating(actor, changes, options)) return;
  if (isLocked(actor)) return refuse(actor);
  // Someone is filling in a blank sheet by hand, and a calling would overwrite their figures.
  if (makingOf(actor)?.reopened === false) foundry.utils.setProperty(changes, `flags.${SYSTEM_ID}.making`, null);
}

export function guardSkill(item: Item.Implementation, changes: object, options: object): false | void {
  const { actor } = item;
  if (!actor || !isLocked(actor) || !item.isOfType("skill") || isOwnWrite(options)) return;
  const bonus: unknown = foundry.utils.getProperty(changes, "system.bonus");
  if (bonus !== undefined && bonus !== item.system._source.bonus) return refuse(actor);
}

/** A skill that a player adds starts at 0, or adding it would be a way to type its figure. */
export function startSkillAtNothing(item: Item.Implementation, _data: object, options: object): void {
  if (!isLocked(item.actor) || !item.isOfType("skill") || isOwnWrite(options) || item.system.bonus <= 0) return;
  item.updateSource({ system: { bonus: 0 } });
  notify("info", t("BLESSURES.Creation.startsAtNothing", { name: item.name }));
}
