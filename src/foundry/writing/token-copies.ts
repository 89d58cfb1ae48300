/** An unlinked token takes its own copy of an inherited wound as soon as it changes it. */
import { receiptAt, type Ledger } from "../../rules";
import { isPerson } from "../documents/person";
import { ownData } from "../world";
import type { Write } from "./steps";
import { GONE } from "./update";

function openedBy(key: string, ledger: Ledger): string[] {
  const changes = receiptAt(ledger, key)?.details.changes ?? [];
  return changes.filter(({ part, before }) => part === "wounds" && !before).map(({ id }) => id);
}

/** When the blow on a base actor is undone, redone or corrected, its tokens' copies of the wound follow. */
export async function followInTokens({ actor, before, after }: Write, key: string): Promise<void> {
  if (actor.isToken || !receiptAt(before, key)) return;
  const ids = [...openedBy(key, before), ...openedBy(key, after)];
  for (const { actor: copy } of actor.getDependentTokens()) {
    if (!isPerson(copy)) continue;
    const copied = ids.filter((id) => id in ownData(copy, "wounds"));
    const wounds = Object.fromEntries(copied.map((id) => [id, after.patient.wounds[id] ?? GONE.wounds]));
    if (copied.length > 0) await copy.update({ system: { wounds: foundry.utils.deepClone(wounds) } }, { diff: false });
  }
}
