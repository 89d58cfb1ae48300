/** What the controls of a card do. */
import { DAMAGE_TYPES, FATES, LOCATIONS, SEVERITIES } from "../../rules/ids";
import { idFrom, ownedFrom } from "../actions/arguments";
import { defenceAgainst } from "../actions/defend";
import { giveOrder } from "../actions/order";
import { apply, correct, undo, type Correction } from "../actions/revise";
import { useRuleset } from "../actions/use-ruleset";
import { openInfirmary, openMarkDialog, rollFromClick } from "../apps";
import { isAction, isCard, isNotice } from "../documents/message";
import { attempt, attemptOnce } from "../problems";

interface Click {
  message: ChatMessage.Implementation;
  data: DOMStringMap;
  event: MouseEvent;
  override: boolean;
}

const BUTTONS: Record<string, (click: Click) => unknown> = {
  undo: ({ message, override }) => isCard(message) && undo(message, { override }),
  apply: ({ message }) => isAction(message) && apply(message),
  defend: ({ message, data, event }) => {
    const defender = ownedFrom(data.actor);
    const action = idFrom(data.defence, ["parry", "dodge"], "action");
    return isAction(message) && rollFromClick(defender, defenceAgainst(message, defender, action), event);
  },
  fate: ({ data }) => giveOrder(ownedFrom(data.actor), { type: "fate", fate: idFrom(data.fate, FATES, "fate") }),
  mark: ({ data }) => openMarkDialog(ownedFrom(data.actor), { id: data.wound }),
  infirmary: ({ message }) =>
    openInfirmary(isNotice(message) && message.system.days ? { days: message.system.days } : {}),
  ruleset: ({ data }) => useRuleset(data.ruleset),
  rulebook: async () => (await import("../actions/welcome")).openRulebook(),
  party: async () => (await import("../actions/welcome")).importParty(),
};

// No `instanceof`: it fails for elements of a detached window.
function controlAt<Tag extends "button" | "select" | "input">(
  event: Event,
  tag: Tag,
): HTMLElementTagNameMap[Tag] | null {
  return (event.target as Element).closest(tag);
}

function correctionFrom(event: Event): Correction {
  const select = controlAt(event, "select");
  if (!select) return { severed: controlAt(event, "input")?.checked };
  if (select.dataset.field === "severity") return { severity: idFrom(select.value, SEVERITIES, "severity") };
  if (select.dataset.field === "location") return { location: idFrom(select.value, LOCATIONS, "location") };
  return { damageType: idFrom(select.value, DAMAGE_TYPES, "damageType") };
}

/** Listens on the card itself: the chat log's own actions do not reach a popped-out message. */
export function listen(card: HTMLElement, message: ChatMessage.Implementation, redraw: () => void): void {
  card.addEventListener("click", (event) => {
    const button = controlAt(event, "button");
    const handler = BUTTONS[button?.dataset.do ?? ""];
    if (!button || !handler) return;
    const { dataset: data } = button;
    const key = [message.id, data.do, data.actor].join();
    void attemptOnce(button, key, async (override) => handler({ message, data, event, override }));
  });
  card.addEventListener("change", (event) => {
    const index = Number((controlAt(event, "select") ?? controlAt(event, "input"))?.dataset.index);
    if (isAction(message))
      void attempt((override) => correct(message, index, correctionFrom(event), { override })).then(redraw);
  });
}
