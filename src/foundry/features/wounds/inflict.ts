import type { InflictOptions } from "../../../api";
import { meetArmour } from "../../../rules/armour";
import { placeAt } from "../../../rules/bodies";
import { rollLocation } from "../../../rules/rolls";
import { severityOf } from "../../../rules/severity";
import {
  ailmentOrder,
  BARE_HANDS,
  blowOf,
  canBeSecret,
  type Harm,
  type NamedAilment,
  type WoundEdit,
} from "../../../rules/state";
import { ifGiven, numberFrom, textFrom } from "../../base/arguments";
import { ownedFrom } from "../../base/guards";
import type { Person } from "../../base/people";
import { Problem } from "../../base/problems";
import { enqueue } from "../../base/queue";
import { activeRules } from "../../base/settings";
import { die } from "../../base/world";
import { fighterOf } from "../../data/documents/fighter";
import type { ActionMessage } from "../orders/message";
import { checkTexts, postCard } from "../orders/post";

/**
 * A wound by hand. It is a card like any other, so it can be corrected and undone. A disease or a poison is a
 * common one, unless `ailment` says which.
 */
export async function inflict(
  actor: Person,
  infliction: InflictOptions,
  ailment?: NamedAilment,
): Promise<ActionMessage> {
  ownedFrom(actor);
  const rules = activeRules();
  const { location, damageType = "blunt", origin = "physical", name = "", needsRitual = false, secret } = infliction;
  const margin = ifGiven(infliction.margin, (value) => numberFrom(value, "margin")) ?? null;
  const severity = margin === null ? infliction.severity : severityOf(margin, rules);
  if (!severity || (infliction.severity ?? severity) !== severity)
    throw new Problem("BLESSURES.Problem.severityOrMargin");

  if (secret && !canBeSecret(origin)) throw new Problem("BLESSURES.Secrets.onlyAilments");
  if (ailment) {
    const order = ailmentOrder(ailment, severity);
    if (secret) order.ailment.secret = true;
    return postCard(actor, { orders: [{ actor: actor.uuid, order }] });
  }
  // A severity that is given with its margin is still given by hand.
  const ignoreArmour = Boolean(infliction.ignoreArmour || infliction.severity);
  const harm: Harm = {
    ...BARE_HANDS,
    damageType,
    origin,
    needsRitual,
    secret,
    ignoreArmour,
    name: textFrom(name, "name"),
  };
  const place = rollLocation({ origin, aim: location ?? null }, rules, die, actor.system);
  const blow = blowOf(harm, { severity, margin, ...place });
  return postCard(actor, { orders: [{ actor: actor.uuid, order: meetArmour(blow, fighterOf(actor), rules) }] });
}

/** Rewrites a wound that the rules cannot read, and so could not edit. It starts healing from now. */
export async function repairWound(actor: Person, id: string, edit: WoundEdit): Promise<void> {
  ownedFrom(actor);
  checkTexts(edit);
  const { severed: _severed, clears: _clears, ...fields } = edit;
  const wound = {
    ...fields,
    ...placeAt(edit.location ?? "general", actor.system, activeRules()),
    state: "open",
    worst: edit.severity,
    since: game.time.worldTime,
  };
  await enqueue(async () => actor.update({ system: { wounds: { [id]: wound } } }));
}
