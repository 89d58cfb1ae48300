/** The questions that stand in for targeting a token. */
import { addMenuEntry } from "../../base/compat";
import { ownedFrom } from "../../base/guards";
import { t } from "../../base/i18n";
import { messageOfKind } from "../../base/messages";
import type { Person } from "../../base/people";
import { opponentsOf } from "../../ui/opponents";
import { PatientDialog } from "../../ui/patient-dialog";
import { type ActionMessage, isAction } from "../orders/message";
import { act } from "./act";
import { applyTo, mayApplyTo } from "./afterwards";
import type { RollRequest } from "./plan";

/** Anyone else can be targeted, or chosen in the roll dialog. */
const MOST_OFFERED = 30;

function askWhom(actor: Person, question: string, choose: (target: Person, override: boolean) => Promise<unknown>) {
  const title = t("BLESSURES.RollDialog.title", { name: actor.displayName });
  const people = (): Person[] => opponentsOf(actor).slice(0, MOST_OFFERED);
  return new PatientDialog({ title, question, people, choose }).open();
}

export const askWhomToAttack = (npc: Person, request: RollRequest): Promise<void> =>
  askWhom(npc, "BLESSURES.Opponents.attack", (target, override) =>
    act(npc, { ...request, targets: [target], override }),
  );

export const askWhoTakesIt = (message: ActionMessage): Promise<void> =>
  askWhom(ownedFrom(message.system.source), "BLESSURES.Opponents.takes", (target) => applyTo(message, target));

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
