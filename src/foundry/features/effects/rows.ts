/** The list of effects on an actor's or an item's sheet. */
import { CONDITIONS } from "../../../rules/ids";
import { UNNAMED } from "../../../rules/reading";
import { type Amount, conditionNamed, type Moment } from "../../../rules/state";
import { amountPhrase, conditionFacts, spanPhrase, type Tie, timeLeft } from "../../../views/effects";
import { effectName, statusIcon, statusKey } from "../../../views/naming";
import { counted, type Phrase, phrase } from "../../../views/phrase";
import { say } from "../../base/i18n";
import { type Person, readsAsGM } from "../../base/people";
import { isOn } from "../../base/settings";
import { calendar } from "../../base/world";
import type { SystemItem } from "../../data/documents/item";
import { isOffered, sortChanges, spanOf } from "../../data/effects/carried";
import { givenId, isDormant, isOnSecretItem, outsideId, recordOf } from "../../data/effects/identity";
import { givenEffects, pictureOfEffect } from "./mirror";

function factsOf({ amounts, extras }: { amounts: Amount[]; extras: unknown[] }): Phrase[] {
  return [
    ...amounts.map(amountPhrase),
    ...(extras.length > 0 ? [counted("BLESSURES.Effects.others", extras.length)] : []),
  ];
}

export function tieOf(holder: unknown): Tie {
  if (!(holder instanceof Item)) return "always";
  if (holder.type === "ailment") return "ailment";
  return ["spell", "remedy", "hazard"].includes(holder.type) ? "always" : "worn";
}

function ordinaryRow(effect: ActiveEffect.Implementation, lasting: Phrase) {
  const { uuid, name, img, disabled } = effect;
  const conditions = CONDITIONS.filter((id) => effect.statuses.has(id)).map((id) => phrase(statusKey(id)));
  const facts = [...conditions, ...factsOf(sortChanges(effect))];
  const when = disabled ? phrase("BLESSURES.Effects.off") : lasting;
  return { uuid, name, img, facts, enabled: !disabled, idle: disabled, when };
}

export const itemEffectRows = (item: SystemItem) =>
  (item.system.isVeiled ? [] : item.effects.filter(isOffered)).map((effect) =>
    ordinaryRow(effect, spanPhrase(spanOf(effect), tieOf(item), calendar())),
  );

/** A status icon is no row: the sheet's chips show those. */
export function actorEffectRows(actor: Person, moment: Moment) {
  const given = givenEffects(readsAsGM() ? actor.system.storedPatient : actor.system.patient);
  const outside = [...actor.allApplicableEffects()].filter((effect) => {
    const isBareStatus = effect.statuses.size > 0 && factsOf(sortChanges(effect)).length === 0;
    return isOn("effects") && !givenId(effect) && !isDormant(effect) && !isBareStatus;
  });
  return [
    ...given.map((effect) => {
      const { id, name, description } = effect;
      const [when, condition] = [timeLeft(effect, "always", moment), conditionNamed(name)];
      const facts = condition
        ? conditionFacts(condition, moment.rules)
        : effect.lasts === "rounds"
          ? [phrase("BLESSURES.Items.recharging")]
          : factsOf(effect);
      const [img, isLocked] = [pictureOfEffect(effect), name === UNNAMED];
      return { id, key: id, name: say(effectName(name)), description, img, facts, when, isLocked };
    }),
    ...outside.map((effect) => {
      const [record, tie] = [recordOf(effect), tieOf(effect.parent)];
      const when = record ? timeLeft(record, tie, moment) : spanPhrase(spanOf(effect), tie, moment.calendar);
      const item = effect.parent instanceof Item ? effect.parent.name : "";
      // Like what a secret wound brings, it shows what it does and not where that comes from.
      if (isOnSecretItem(effect) && !readsAsGM())
        return {
          key: outsideId(effect),
          name: UNNAMED,
          img: statusIcon("wounded"),
          facts: factsOf(sortChanges(effect)),
          isLocked: true,
        };
      return { ...ordinaryRow(effect, when), key: effect.uuid, item, idle: !effect.active };
    }),
  ];
}
