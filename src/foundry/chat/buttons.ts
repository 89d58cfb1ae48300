/** What the controls of a card do. */
import { DAMAGE_TYPES, FATES, SEVERITIES, type Correction } from "../../rules";
import { idFrom } from "../actions/arguments";
import { defenceAgainst, DEFENCES } from "../actions/defend";
import { ownedFrom } from "../actions/guards";
import { giveOrder } from "../actions/order";
import { apply, correct, showToGM, tryAgain, undo } from "../actions/revise";
import { dealFirstWound, importParty, openRulebook } from "../actions/welcome";
import { takeFrom } from "../apps/dialogs/give";
import { askingAboutLater } from "../apps/dialogs/later-cards";
import { MarkDialog } from "../apps/dialogs/mark";
import { askWhoTakesIt } from "../apps/dialogs/whom";
import { showInfirmary } from "../apps/infirmary/infirmary";
import { restAskedBy } from "../apps/infirmary/requests";
import { clickToRoll } from "../apps/shared/click-to-roll";
import { isAction, isCard, isGift } from "../documents/message";
import { ASK_BUTTONS } from "./ask-buttons";
import { allowLooting, lootedOn } from "../goods/loot";
import { chooseGame, takeNewDefaults } from "./notice";
import { passWorkTime } from "../surgery/clock";

interface Click {
  message: ChatMessage.Implementation;
  data: DOMStringMap;
  event: MouseEvent;
}

export const BUTTONS: Record<string, (click: Click) => unknown> = {
  ...ASK_BUTTONS,
  undo: ({ message }) => (isCard(message) || isGift(message)) && askingAboutLater((options) => undo(message, options)),
  apply: ({ message }) =>
    (isAction(message) || isGift(message)) && askingAboutLater((options) => apply(message, options)),
  tryAgain: ({ message }) =>
    (isCard(message) || isGift(message)) && askingAboutLater((options) => tryAgain(message, options)),
  passWorkTime: ({ message }) => isAction(message) && passWorkTime(message),
  showToGM: ({ message }) => isAction(message) && showToGM(message),
  defend: ({ message, data, event }) => {
    const defender = ownedFrom(data.actor);
    const action = idFrom(data.defence, DEFENCES, "action");
    return isAction(message) && clickToRoll(defender, defenceAgainst(message, defender, action), event);
  },
  applyTo: ({ message }) => isAction(message) && askWhoTakesIt(message),
  fate: ({ data }) => giveOrder(ownedFrom(data.actor), { type: "fate", fate: idFrom(data.fate, FATES, "fate") }),
  mark: ({ data }) => new MarkDialog(ownedFrom(data.actor), data.wound).open(),
  trouble: ({ data }) => new MarkDialog(ownedFrom(data.actor), data.mark, "trouble").open(),
  infirmary: ({ message }) => showInfirmary(restAskedBy(message) ?? {}),
  ruleset: ({ data }) => chooseGame(data.ruleset),
  newDefaults: ({ message }) => takeNewDefaults(message),
  take: ({ message, data }) => takeFrom(lootedOn(message), data.item),
  endLooting: ({ message }) => allowLooting(ownedFrom(lootedOn(message)), false),
  rulebook: openRulebook,
  party: importParty,
  firstWound: dealFirstWound,
};

function correctionFrom({ dataset: { field }, value, checked }: HTMLInputElement): Correction {
  if (field === "severity") return { severity: idFrom(value, SEVERITIES, "severity") };
  if (field === "location") return { location: value };
  if (field === "ignoreArmour") return { ignoreArmour: checked };
  return field === "damageType" ? { damageType: idFrom(value, DAMAGE_TYPES, "damageType") } : { severed: checked };
}

export async function onCorrection(message: ChatMessage.Implementation, control: HTMLInputElement): Promise<void> {
  const [index, correction] = [Number(control.dataset.index), correctionFrom(control)];
  if (isAction(message)) await askingAboutLater((options) => correct(message, index, correction, options));
}
