import { derivedId, idsFrom, type Circumstances, type Moment } from "../../rules";
import type { Person } from "../documents/actor";
import { mayWound } from "../public/hooks";
import { die } from "../world";

/** Names what one card does to one actor. An unlinked token shares its base actor's id, hence the uuid. */
export const receiptKey = (cardId: string, actorUuid: string): string => derivedId(cardId, actorUuid);

/** For a change that will be saved: real dice, ids that any client would give, and modules' veto. */
export function forSaving(actor: Person, key: string, moment: Moment): Circumstances {
  return { ...moment, die, newId: idsFrom(key), allows: (wound) => mayWound(actor, wound) };
}
