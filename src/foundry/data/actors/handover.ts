import { HANDOVER_STAGES, HANDOVER_TROUBLES } from "../../../rules/goods";
import { LIMITS } from "../../../rules/limits";
import { flag, integer, number, oneOf, oneOfOrNull, text } from "../fields";

/** `src/rules/goods/holder.ts` explains each field. */
export const handoverFields = () => ({
  /** Whose it is: an unlinked token inherits its base actor's records, and a copy of an actor has the original's. */
  actor: text(),
  card: text(),
  at: number(),
  tries: number(),
  move: number(),
  stage: oneOf(HANDOVER_STAGES, "held"),
  trouble: oneOfOrNull(HANDOVER_TROUBLES),
  other: text(),
  item: text(),
  kind: text(),
  counted: flag(),
  quantity: integer(1, 1, LIMITS.coins),
  keepsRow: flag(),
  drawnOn: flag(),

  data: text(),
  personal: text(),
});
