import type { InflictOptions } from "../../api";
import {
  ailmentOrder,
  BARE_HANDS,
  blowOf,
  meetArmour,
  rollLocation,
  severityOf,
  type Harm,
  type NamedAilment,
  canBeSecret,
} from "../../rules";
import { postCard } from "../cards/post";
import type { Person } from "../documents/person";
import type { ActionMessage } from "../documents/message";
import { Problem } from "../problems";
import { activeRules } from "../settings";
import { die } from "../world";
import { ifGiven, numberFrom, textFrom } from "./arguments";
import { ownedFrom } from "./guards";
import { fighterOf } from "./roll-plan";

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
  const {
    location,
    damageType = "blunt",
    origin = "physical",
    name = "",
    needsRitual = false,
    ignoreArmour = false,
  } = infliction;
  const margin = ifGiven(infliction.margin, (value) => numberFrom(value, "margin")) ?? null;
  const severity = margin === null ? infliction.severity : severityOf(margin, rules);
  if (!severity || (infliction.severity ?? severity) !== severity)
    throw new Problem("BLESSURES.Problem.severityOrMargin");

  if (infliction.secret && !canBeSecret(origin)) throw new Problem("BLESSURES.Secrets.onlyAilments");
  if (ailment) {
    const order = ailmentOrder(ailment, severity);
    if (infliction.secret) order.ailment.secret = true;
    return postCard(actor, { orders: [{ actor: actor.uuid, order }] });
  }
  const harm: Harm = {
    ...BARE_HANDS,
    damageType,
    origin,
    needsRitual,
    secret: infliction.secret,
    name: textFrom(name, "name"),
  };
  const place = rollLocation({ origin, aim: location ?? null }, rules, die, actor.system);
  // A severity that is given with its margin is still given by hand.
  const blow = blowOf(
    { ...harm, ignoreArmour: ignoreArmour || Boolean(infliction.severity) },
    { severity, margin, ...place },
  );
  return postCard(actor, { orders: [{ actor: actor.uuid, order: meetArmour(blow, fighterOf(actor), rules) }] });
}
