import { mayApplyTo } from "../actions/afterwards";
import { askWhoTakesIt } from "../apps/dialogs/whom";
import { addMenuEntry } from "../compat";
import { isAction, messageOfKind, type ActionMessage } from "../documents/message";

function successAt(element: HTMLElement): ActionMessage | undefined {
  const message = messageOfKind(isAction, element.dataset.messageId);
  return message && mayApplyTo(message) ? message : undefined;
}

/** Only what may be a blow has a button for this, so that other cards stay plain. The menu offers it for any success. */
export function addApplyEntry(_log: unknown, entries: object[]): void {
  addMenuEntry(entries, {
    label: "BLESSURES.Opponents.applyTo",
    icon: "fa-solid fa-crosshairs",
    visible: (element) => successAt(element) !== undefined,
    choose: (element) => {
      const message = successAt(element);
      return message && askWhoTakesIt(message);
    },
  });
}
