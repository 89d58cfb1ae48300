/**
 * Automated Animations plays the item that a card's `itemUuid` flag names, on its author's client and for all to see.
 * Left to itself, it aims at that user's targets and takes any use of a weapon for a blow.
 */
import { isDefence } from "../../../rules/ids";
import { tokenOf } from "../../base/on-the-map";
import { personAt, persons } from "../../base/people";
import { type ActionMessage, isAction } from "../orders/message";

interface Workflow {
  /** The message that has set it off. */
  workflow?: unknown;
  token?: unknown;
  targets?: unknown[];
  stopWorkflow?: boolean;
}

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "aa.getRequiredData": (data: Workflow) => void;
    }
  }
}

/** Whom the card is about, whether they were targeted, picked in a dialog or named in the chat. */
function tokensStruck({ system }: ActionMessage): unknown[] {
  const faced = [...system.verdicts.map(({ against }) => against), ...system.challenges.map(({ target }) => target)];
  const others = [...faced, ...system.orders.map(({ actor }) => actor)].filter((uuid) => uuid !== system.source);
  return persons(others.map(personAt)).flatMap((actor) => tokenOf(actor)?.object ?? []);
}

function aim(data: Workflow): void {
  const card = data.workflow;
  if (!(card instanceof ChatMessage) || !isAction(card)) return;
  const { action } = card.system;
  const source = personAt(card.system.source);
  // For someone who has no token, it would use whichever was last selected.
  data.token = source && tokenOf(source)?.object;
  data.targets = tokensStruck(card);
  // The map would show everyone what a whisper keeps from them.
  if (!data.token || card.whisper.length > 0 || (action && isDefence(action))) data.stopWorkflow = true;
}

export const welcomeAutomatedAnimations = (): void => void Hooks.on("aa.getRequiredData", aim);
