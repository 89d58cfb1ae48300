/** An unlinked token takes its own copy of an inherited wound as soon as it changes it. */
import { type Ledger, receiptAt } from "../../../rules/ledger";
import { isSame } from "../../../rules/same";
import type { Wound } from "../../../rules/state";
import { placedTokens } from "../../base/on-the-map";
import { ownData, type Person, persons } from "../../base/people";
import type { Write } from "./plan";
import { GONE } from "./update";

function openedBy(key: string, ledger: Ledger): string[] {
  const changes = receiptAt(ledger, key)?.details.changes ?? [];
  return changes.filter(({ part, before }) => part === "wounds" && !before).map(({ id }) => id);
}

/** What a token has changed in its copy, by healing for instance, stays. */
function followed(copy: object, before: Wound | undefined, after: Wound | undefined): object {
  if (!before || !after) return after ?? GONE.wounds;
  const [own, old]: Record<string, unknown>[] = [{ ...copy }, { ...before }];
  return Object.fromEntries(Object.entries(after).filter(([field]) => isSame(own?.[field], old?.[field])));
}

/** When the blow on a base actor is undone, redone or corrected, its tokens' copies of the wound follow. */
export function tokenUpdates(
  { actor, before, after }: Write,
  key: string,
): { copy: Person; wounds: Record<string, object> }[] {
  if (actor.isToken || !receiptAt(before, key)) return [];
  const ids = [...openedBy(key, before), ...openedBy(key, after)];
  return persons(placedTokens(actor).map((token) => token.actor)).flatMap((copy) => {
    const copied = ids.filter((id) => id in ownData(copy, "wounds"));
    const follow = (id: string): object =>
      followed({ ...copy.system.storedPatient.wounds[id] }, before.patient.wounds[id], after.patient.wounds[id]);
    const wounds = foundry.utils.deepClone(Object.fromEntries(copied.map((id) => [id, follow(id)])));
    return copied.length > 0 ? { copy, wounds } : [];
  });
}
