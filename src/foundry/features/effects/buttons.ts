/** What the buttons of a list of effects do, on the sheets of actors and items alike. */
import type { Click } from "../../base/buttons";
import { dataOf } from "../../base/dom";
import { isPerson } from "../../base/people";
import { askToDelete } from "../../base/problems";
import type { Sheeted } from "../../ui/save-field";
import { giveOrder } from "../orders/post";
import { EffectDialog } from "./dialog";

type Handler = (sheet: { document: Sheeted }, click: Click) => unknown;

const onEffect =
  (handler: (effect: ActiveEffect.Implementation, holder: Sheeted) => unknown): Handler =>
  ({ document }, { button }) => {
    const effects = document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
    const effect = effects.find(({ uuid }) => uuid === dataOf(button, "effect-uuid"));
    return effect && handler(effect, effect.parent instanceof Item ? effect.parent : document);
  };

export const EFFECT_BUTTONS: Record<string, Handler> = {
  addEffect: ({ document }) => new EffectDialog(document).open(),
  editEffect: onEffect((effect, holder) => new EffectDialog(holder, effect).open()),
  toggleEffect: onEffect((effect) => effect.update({ disabled: !effect.disabled })),
  deleteEffect: onEffect((effect) =>
    askToDelete(effect, "BLESSURES.Effects.delete", "BLESSURES.Effects.deleteQuestion"),
  ),
  endEffect({ document }, { button }) {
    const actor: unknown = document;
    return isPerson(actor) && giveOrder(actor, { type: "endEffect", id: dataOf(button, "record-id") });
  },
};
