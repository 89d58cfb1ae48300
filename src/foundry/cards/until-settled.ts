import { isAction, type Card } from "../documents/message";
import { writerOf } from "../writing/writer";
import { isMirrored } from "../writing/mirror";
import { until } from "../writing/until";
import { holdOn, isUnsettled, partsOf } from "./state";
import { stockUpdate } from "./stock";

/** Resolves once wounds, icons and stock show a card, or at once if the card has to wait for someone. */
export function untilSettled(message: Card): Promise<void> {
  return until(() => {
    if (holdOn(message)) return true;
    const parts = partsOf(message).filter(({ actor }) => writerOf(actor));
    return (
      parts.every((part) => !isUnsettled(part) && isMirrored(part.actor)) &&
      !(isAction(message) && stockUpdate(message))
    );
  });
}
