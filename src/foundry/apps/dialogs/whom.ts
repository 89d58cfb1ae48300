/** The questions that stand in for targeting a token. */
import { applyTo } from "../../actions/afterwards";
import { ownedFrom } from "../../actions/guards";
import { roll } from "../../actions/roll";
import { quickRequest, type RollRequest } from "../../actions/roll-plan";
import type { ActionMessage } from "../../documents/message";
import type { Person } from "../../documents/person";
import { t } from "../../i18n";
import { opponentsOf } from "../shared/opponents";
import { PatientDialog } from "./patient";

/** Anyone else can be targeted, or chosen in the roll dialog. */
const MOST_OFFERED = 30;

function askWhom(actor: Person, question: string, choose: (target: Person, override: boolean) => Promise<unknown>) {
  const title = t("BLESSURES.RollDialog.title", { name: actor.displayName });
  const people = (): Person[] => opponentsOf(actor).slice(0, MOST_OFFERED);
  return new PatientDialog({ title, question, people, choose }).open();
}

export const askWhomToAttack = (npc: Person, request: RollRequest): Promise<void> =>
  askWhom(npc, "BLESSURES.Opponents.attack", (target, override) =>
    roll(npc, { ...quickRequest(npc, { ...request, targets: [target] }), override }),
  );

export const askWhoTakesIt = (message: ActionMessage): Promise<void> =>
  askWhom(ownedFrom(message.system.source), "BLESSURES.Opponents.takes", (target) => applyTo(message, target));
