import { AMMUNITION } from "../../rules/goods";
import {
  ACTIONS,
  AILMENT_ORIGINS,
  DAMAGE_TYPES,
  FATES,
  HANDEDNESS,
  LIMBS,
  MARK_KINDS,
  MODES,
  ORIGINS,
  REGIMENS,
  REMEDY_KINDS,
  ROLES,
  SEVERITIES,
  SLOTS,
  SPELL_KINDS,
} from "../../rules/ids";
import { shownRatings } from "../../rules/ratings";
import type { Ruleset } from "../../rules/ruleset";
import { GENDERS, type Phrase, ratingName } from "../phrase";
import { fold } from "../vocabulary";

const labelled = <Id extends string>(list: readonly Id[], keyOf: (id: Id) => string): Record<string, string> =>
  Object.fromEntries(list.map((id) => [id, keyOf(id)]));

/** The options of each select, as language keys by id. */
export const CHOICES = {
  action: labelled(ACTIONS, (id) => `BLESSURES.Action.${id}`),
  defence: labelled(
    ["dodge", "parry", "move", "physical", "resist", "mental", "perception"],
    (id) => `BLESSURES.Action.${id}`,
  ),
  manoeuvre: labelled(["trip", "hold", "disarm"], (id) => `BLESSURES.Manoeuvre.${id}`),
  severity: labelled(SEVERITIES, (id) => `BLESSURES.Severity.${id}`),
  lastingSeverity: labelled(SEVERITIES.slice(1), (id) => `BLESSURES.Severity.${id}`),
  damageType: labelled(DAMAGE_TYPES, (id) => `BLESSURES.DamageType.${id}`),
  origin: labelled(ORIGINS, (id) => `BLESSURES.Origin.${id}`),
  dealtOrigin: labelled(["physical", "magical", "cursed"], (id) => `BLESSURES.Origin.${id}`),
  ailmentOrigin: labelled(AILMENT_ORIGINS, (id) => `BLESSURES.Origin.${id}`),
  fate: labelled(FATES, (id) => `BLESSURES.Fate.${id}`),
  gender: labelled(GENDERS, (id) => `BLESSURES.Sheet.gender.${id}`),
  handedness: labelled(HANDEDNESS, (id) => `BLESSURES.Sheet.handedness.${id}`),
  mode: labelled(MODES, (id) => `BLESSURES.NpcSheet.mode.${id}`),
  regimen: labelled(REGIMENS, (id) => `BLESSURES.Care.mode.${id}`),
  markKind: labelled(MARK_KINDS, (id) => `BLESSURES.Marks.kind.${id}`),
  limb: labelled(LIMBS, (id) => `BLESSURES.ItemSheet.limb.${id}`),
  slot: labelled(SLOTS, (id) => `BLESSURES.Armour.slot.${id}`),
  covered: labelled(ROLES, (id) => `BLESSURES.Armour.part.${id}`),
  spellKind: labelled(SPELL_KINDS, (id) => `BLESSURES.ItemSheet.spellKind.${id}`),
  ammunition: labelled(AMMUNITION, (id) => `BLESSURES.Ammunition.kind.${id}`),
  remedyKind: labelled(REMEDY_KINDS, (id) => `BLESSURES.ItemSheet.remedyKind.${id}`),
};

/** The severities that the game's rolls produce, and those that can only be given by hand. */
export function severityChoices({ bands }: Ruleset) {
  const all = SEVERITIES.map((id) => ({ id, label: `BLESSURES.Severity.${id}` }));
  const isRolled = (id: string): boolean => bands.some(({ severity }) => severity === id);
  return { rolled: all.filter(({ id }) => isRolled(id)), others: all.filter(({ id }) => !isRolled(id)) };
}

/** A rating that is hidden stays among the choices of whatever has it. */
export const ratingChoices = (rules: Ruleset, chosen?: string | null): Record<string, Phrase> =>
  Object.fromEntries([...shownRatings(rules), ...(chosen ? [chosen] : [])].map((id) => [id, ratingName(id)]));

/** Those whose name holds every word of the search, in the language's alphabetical order. */
export function listed<Entry extends { name: string }>(entries: Entry[], lang: string, search = ""): Entry[] {
  const words = fold(search).split(/\s+/).filter(Boolean);
  const { compare } = new Intl.Collator(lang, { numeric: true });
  return entries
    .filter(({ name }) => words.every((word) => fold(name).includes(word)))
    .sort((a, b) => compare(a.name, b.name));
}

/** The name of each by uuid, with a number for those who share theirs: "Bandit (2)". */
export function numbered(people: { uuid: string; name: string }[]): Map<string, string> {
  const namesakes = new Map<string, string[]>();
  for (const { uuid, name } of people) namesakes.set(name, [...(namesakes.get(name) ?? []), uuid]);
  return new Map(
    [...namesakes].flatMap(([name, uuids]) =>
      uuids.map((uuid, place) => [uuid, uuids.length > 1 ? `${name} (${place + 1})` : name] as const),
    ),
  );
}
