import { sum, type Fighter } from "../../../rules";
import { rollView } from "../../../views/sheet/roll";
import { planRoll, quickRequest, type RollRequest } from "../../actions/roll-plan";
import type { SystemItem } from "../../documents/item";
import type { Person } from "../../documents/person";
import { say } from "../../i18n";
import { activeRules } from "../../settings";

/** What one click on a button would roll. Targets change the threshold, never the total, so they are left out. */
export function rollButton(actor: Person, request: RollRequest, fighter: Fighter) {
  const plan = planRoll(actor, quickRequest(actor, { ...request, targets: [] }, fighter), fighter);
  const view = rollView(plan, actor.displayName, activeRules().roll.under);
  return { ...view, action: request.action, value: sum(plan.modifiers), total: say(view.total), why: say(view.why) };
}

export const itemRollButtons = (actor: Person, item: SystemItem, fighter: Fighter) =>
  item.system.rolls.map(({ action, label }) => {
    const button = { ...rollButton(actor, { action, item }, fighter), label };
    // Healing magic needs no roll.
    return item.system.heals ? { ...button, total: null, why: button.refused ? button.why : null } : button;
  });
