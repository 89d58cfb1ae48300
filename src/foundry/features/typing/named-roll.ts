import type { TypedRoll } from "../../../views/chat/syntax";
import { t } from "../../base/i18n";
import type { Person } from "../../base/people";
import { namedItem, skillCalled } from "../../data/items/named";
import type { RollRequest } from "../fight/plan";

export interface NamedRoll {
  name: string;
  requestFor(actor: Person): RollRequest;
}

/** Someone who does not have the skill rolls its rating alone. */
export async function namedRoll(what: NonNullable<TypedRoll["what"]>): Promise<NamedRoll> {
  if ("action" in what) {
    const name = t(what.rating ? `BLESSURES.Rating.${what.rating}` : `BLESSURES.Action.${what.action}`);
    return { name, requestFor: () => what };
  }
  const { name, system } = await namedItem(what, "skill");
  return {
    name,
    requestFor: (actor) =>
      skillCalled(actor, name)?.system.usualRoll ?? {
        action: system.action,
        rating: system.rating ?? undefined,
      },
  };
}
