/** Makes and edits effects from what the dialog asks for. */
import { type Condition, CONDITIONS, isOneOf } from "../../../rules/ids";
import type { Amount, Span } from "../../../rules/state";
import { alwaysShown, changesData, durationData, shownIfTemporary, startData } from "../../base/compat";
import { isPerson } from "../../base/people";
import { type Holder, SYSTEM_ID } from "../../base/system";
import { additions, sortChanges } from "../../data/effects/carried";
import { giveOrder } from "../orders/post";

const EFFECT_ICON = "systems/blessures/icons/magic-swirl.svg";

export interface EffectDraft {
  name: string;
  amounts: Amount[];
  span: Span;
  condition?: Condition;
}

function spanData({ lasts, length }: Span): object {
  const value = lasts === "turns" || lasts === "time" ? length : null;
  return {
    ...durationData(value, lasts === "turns" ? "turns" : "seconds"),
    ...(lasts === "fight" ? alwaysShown() : shownIfTemporary()),
    flags: { [SYSTEM_ID]: { untilFightEnds: lasts === "fight" } },
  };
}

/** An ordinary Active Effect, which Foundry's editor can work on. */
export function createEffect(holder: Holder, { name, amounts, span, condition }: EffectDraft) {
  const data = {
    name,
    img: holder instanceof Item ? holder.img : EFFECT_ICON,
    transfer: holder instanceof Item && !["spell", "remedy", "ailment"].includes(holder.type),
    statuses: condition ? [condition] : [],
    ...changesData(additions(amounts)),
    ...spanData(span),
  };
  return ActiveEffect.implementation.create(data, { parent: holder });
}

/** On an actor it is a card, and so can be undone. */
export function addEffect(holder: Holder, draft: EffectDraft): Promise<unknown> {
  const actor: unknown = holder;
  if (!isPerson(actor)) return createEffect(holder, draft);
  const { name, amounts, span, condition } = draft;
  const statuses = condition ? [condition] : [];
  const effect = { id: foundry.utils.randomID(), name, img: EFFECT_ICON, amounts, extras: [], statuses, ...span };
  return giveOrder(actor, { type: "effect", effects: [effect] });
}

/** What the dialog cannot show is kept. So is the duration, unless `retimes`: then it counts from now. */
export function editEffect(effect: ActiveEffect.Implementation, draft: EffectDraft, retimes: boolean) {
  const changes = changesData([...additions(draft.amounts), ...sortChanges(effect).extras]);
  const others = [...effect.statuses].filter((id) => !isOneOf(CONDITIONS, id));
  const data = {
    name: draft.name,
    statuses: draft.condition ? [...others, draft.condition] : others,
    ...changes,
    ...(retimes && spanData(draft.span)),
  };
  const start = retimes && effect.parent instanceof Actor ? startData(game.time.worldTime) : {};
  return effect.update(foundry.utils.mergeObject(data, start));
}
