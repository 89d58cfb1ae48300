/** How a secret comes out. */
import type { Refusal } from "../state/event";
import type { OrderOf } from "../state/orders";
import { openEntries } from "../state/patient";
import { isCommon, isHidden, type Wound } from "../state/wound";
import { type Draft, record, tell } from "./draft";

function bringOut(draft: Draft, id: string, wound: Wound): void {
  wound.revealed = true;
  tell(draft, "revealed", id);
}

/** One examination covers the whole patient. */
export function examinePatient(draft: Draft, examined: string, seen: Wound, order: OrderOf<"examine">): void {
  const { by, knows = [], magical = false } = order;
  seen.examined = true;
  record(draft, seen, "examined", by);
  tell(draft, "examined", examined);
  for (const [id, wound] of openEntries(draft.patient).filter(([, one]) => isHidden(one))) {
    const { origin, ailment } = wound;
    if (origin === "cursed" ? magical : isCommon(ailment) || knows.includes(ailment.key)) bringOut(draft, id, wound);
    else tell(draft, "undiagnosed", id);
  }
}

/** The GM's word, which also goes for a wound that has healed. */
export function revealWound(draft: Draft, { wound: id }: OrderOf<"reveal">): Refusal | void {
  const wound = Object.hasOwn(draft.patient.wounds, id) ? draft.patient.wounds[id] : undefined;
  if (!wound) return "noWound";
  if (!isHidden(wound)) return "noSecret";
  bringOut(draft, id, wound);
}
