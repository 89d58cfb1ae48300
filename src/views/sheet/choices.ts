import * as ids from "../../rules";
import { GENDERS } from "../phrase";

const labelled = <Id extends string>(list: readonly Id[], keyOf: (id: Id) => string): Record<string, string> =>
  Object.fromEntries(list.map((id) => [id, keyOf(id)]));

/** The options of each select, as language keys by id. */
export const CHOICES = {
  action: labelled(ids.ACTIONS, (id) => `BLESSURES.Action.${id}`),
  defence: labelled(
    ["dodge", "parry", "move", "physical", "resist", "mental", "perception"],
    (id) => `BLESSURES.Action.${id}`,
  ),
  rating: labelled(ids.RATINGS, (id) => `BLESSURES.Rating.${id}`),
  severity: labelled(ids.SEVERITIES, (id) => `BLESSURES.Severity.${id}`),
  lastingSeverity: labelled(ids.SEVERITIES.slice(1), (id) => `BLESSURES.Severity.${id}`),
  damageType: labelled(ids.DAMAGE_TYPES, (id) => `BLESSURES.DamageType.${id}`),
  origin: labelled(ids.ORIGINS, (id) => `BLESSURES.Origin.${id}`),
  dealtOrigin: labelled(["physical", "magical", "cursed"], (id) => `BLESSURES.Origin.${id}`),
  ailmentOrigin: labelled(ids.AILMENT_ORIGINS, (id) => `BLESSURES.Origin.${id}`),
  fate: labelled(ids.FATES, (id) => `BLESSURES.Fate.${id}`),
  gender: labelled(GENDERS, (id) => `BLESSURES.Sheet.gender.${id}`),
  handedness: labelled(ids.HANDEDNESS, (id) => `BLESSURES.Sheet.handedness.${id}`),
  mode: labelled(ids.MODES, (id) => `BLESSURES.NpcSheet.mode.${id}`),
  regimen: labelled(ids.REGIMENS, (id) => `BLESSURES.Care.mode.${id}`),
  markKind: labelled(ids.MARK_KINDS, (id) => `BLESSURES.Marks.kind.${id}`),
  limb: labelled(ids.LIMBS, (id) => `BLESSURES.ItemSheet.limb.${id}`),
  slot: labelled(ids.SLOTS, (id) => `BLESSURES.Armour.slot.${id}`),
  covered: labelled(ids.ROLES, (id) => `BLESSURES.Armour.part.${id}`),
  spellKind: labelled(ids.SPELL_KINDS, (id) => `BLESSURES.ItemSheet.spellKind.${id}`),
  ammunition: labelled(ids.AMMUNITION, (id) => `BLESSURES.Ammunition.kind.${id}`),
  remedyKind: labelled(ids.REMEDY_KINDS, (id) => `BLESSURES.ItemSheet.remedyKind.${id}`),
};
