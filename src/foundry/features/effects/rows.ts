/** The list of effects on an actor's or an item's sheet. */
import { UNNAMED } from "../../../rules/reading";
import type { Amount, Moment } from "../../../rules/state";
import { amountPhrase, spanPhrase, type Tie, timeLeft } from "../../../views/effects";
import { statusIcon } from "../../../views/naming";
import { counted, type Phrase, phrase } from "../../../views/phrase";
import { type Person, readsAsGM } from "../../base/people";
import { calendar } from "../../base/world";
import type { SystemItem } from "../../data/documents/item";
import { sortChanges, spanOf } from "../../data/effects/carried";
import { givenId, isDormant, isOnSecretItem, outsideId, recordOf } from "../../data/effects/identity";

function factsOf({ amounts, extras }: { amounts: Amount[]; extras: unknown[] }): Phrase[] {
  return [
    ...amounts.map(amountPhrase),
    ...(extras.length > 0 ? [counted("BLESSURES.Effects.others", extras.length)] : []),
  ];
}

export function tieOf(holder: unknown): Tie {
  if (!(holder instanceof Item)) return "always";
  if (holder.type === "ailment") return "ailment";
  return ["spell", "remedy"].includes(holder.type) ? "always" : "worn";
}

function ordinaryRow(effect: ActiveEffect.Implementation, when: Phrase) {
  const { uuid, name, img, disabled } = effect;
  const facts = factsOf(sortChanges(effect));
  return {
    uuid,
    name,
    img,
    facts,
    enabled: !disabled,
    idle: disabled,
    when: disabled ? phrase("BLESSURES.Effects.off") : when,
  };
}

export const itemEffectRows = (item: SystemItem) =>
  (item.system.isVeiled ? [] : item.effects.contents).map((effect) =>
    ordinaryRow(effect, spanPhrase(spanOf(effect), tieOf(item), calendar())),
  );

/** A status icon is no row: the sheet's chips show those. */
export function actorEffectRows(actor: Person, moment: Moment) {
  const { effects } = readsAsGM() ? actor.system.storedPatient : actor.system.patient;
  const given = Object.values(effects).filter(({ follows }) => !follows);
  const outside = [...actor.allApplicableEffects()].filter((effect) => {
    const isBareStatus = effect.statuses.size > 0 && factsOf(sortChanges(effect)).length === 0;
    return !givenId(effect) && !isDormant(effect) && !isBareStatus;
  });
  return [
    ...given.map((effect) => {
      const { id, name, img, description } = effect;
      const when = timeLeft(effect, "always", moment);
      return { id, key: id, name, description, img: img || statusIcon("wounded"), facts: factsOf(effect), when };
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
