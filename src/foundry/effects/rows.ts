/** The list of effects on an actor's or an item's sheet. */
import type { Amount, Moment } from "../../rules";
import { amountPhrase, spanPhrase, timeLeft, type Tie } from "../../views/effects";
import { counted, phrase, type Phrase } from "../../views/phrase";
import type { SystemItem } from "../documents/item";
import type { Person } from "../documents/person";
import { calendar } from "../world";
import { sortChanges, spanOf } from "./carried";
import { givenId, isDormant, recordOf } from "./identity";
import { statusIcon } from "../../views/naming";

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
  item.effects.map((effect) => ordinaryRow(effect, spanPhrase(spanOf(effect), tieOf(item), calendar())));

/** A status icon is no row: the sheet's chips show those. */
export function actorEffectRows(actor: Person, moment: Moment, seesSecrets: boolean) {
  const { effects } = seesSecrets ? actor.system.storedPatient : actor.system.patient;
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
      return { ...ordinaryRow(effect, when), key: effect.uuid, item, idle: !effect.active };
    }),
  ];
}
