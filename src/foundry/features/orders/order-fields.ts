import {
  CONDITIONS,
  DAMAGE_TYPES,
  FATES,
  HARM_KINDS,
  LIMBS,
  MARK_KINDS,
  NPC_STATES,
  ORIGINS,
  SEVERITIES,
  SUSCEPTIBILITIES,
} from "../../../rules/ids";
import { LIMITS } from "../../../rules/limits";
import { MODIFIER_KINDS } from "../../../rules/rolls";
import {
  flag,
  integer,
  number,
  numberOrNull,
  oneOf,
  optional,
  optionalFlag,
  optionalNumber,
  optionalText,
  text,
  texts,
} from "../../data/fields";
import {
  awardFields,
  carriedEffects,
  coverFields,
  damageFields,
  markFields,
  namedAilmentFields,
  penetrationFields,
  placeFields,
  raiseFields,
  regimenFields,
  traitFields,
} from "../../data/shared-fields";

const { ArrayField, SchemaField, TypedSchemaField } = foundry.data.fields;

/** Only what was edited is stored. */
const editFields = () => ({
  severity: optional(SEVERITIES),
  location: optional<string>(),
  damageType: optional(DAMAGE_TYPES),
  origin: optional(ORIGINS),
  name: optional<string>(),
  note: optional<string>(),
  needsRitual: optionalFlag(),
  secret: optionalFlag(),
  severed: optionalFlag(),
  clears: optionalFlag(),
});

/** Foundry would add this to a plain schema by itself, but its types warn against a `name` in one. */
const tag = <const Type extends string>(type: Type) => oneOf([type], type);

/** The rules' `Order`, as a schema: Foundry then refuses a malformed card before any rule sees it. */
export const orderField = () =>
  new TypedSchemaField({
    wound: new SchemaField({
      type: tag("wound"),
      severity: oneOf(SEVERITIES, "light"),
      ...placeFields(),
      ...damageFields(),
      name: text(),
      source: text(),
      margin: numberOrNull(),
      face: numberOrNull(),
      severed: flag(),
      ...penetrationFields(),
      ignoreArmour: flag(),
      armour: new ArrayField(new SchemaField({ name: text(), stacks: flag(), ...coverFields(-LIMITS.modifier) })),
      stops: new ArrayField(new SchemaField({ name: text(), value: number() })),
      absorbed: number(),
      traits: new SchemaField(traitFields(), { required: false, nullable: false, initial: undefined }),
      met: new ArrayField(
        new SchemaField({
          trait: oneOf(SUSCEPTIBILITIES, "resists"),
          kind: oneOf(HARM_KINDS, "other"),
          value: number(),
        }),
        { required: false, nullable: false, initial: undefined },
      ),
      sure: optionalFlag(),
      raised: optionalNumber(),
      gentle: optionalFlag(),
      byHand: optionalFlag(),
    }),
    ailment: new SchemaField({ type: tag("ailment"), ...namedAilmentFields() }),
    poison: new SchemaField({ type: tag("poison"), ...namedAilmentFields(), dice: number() }),
    award: new SchemaField({ type: tag("award"), ...awardFields() }),
    raise: new SchemaField({ type: tag("raise"), ...raiseFields() }),
    cast: new SchemaField({ type: tag("cast") }),
    heal: new SchemaField({
      type: tag("heal"),
      wound: text(),
      healer: new SchemaField({ uuid: text(), name: text(), self: flag(), knows: texts() }),
    }),
    examine: new SchemaField({ type: tag("examine"), wound: text(), by: text(), knows: texts(), magical: flag() }),
    reveal: new SchemaField({ type: tag("reveal"), wound: text() }),
    operate: new SchemaField({
      type: tag("operate"),
      wound: text(),
      by: text(),
      self: flag(),
      success: flag(),
      margin: number(),
    }),
    nurse: new SchemaField({
      type: tag("nurse"),
      days: integer(1, 1, 100_000),
      successes: integer(0, 0, 100_000),
      name: text(),
      img: text(),
    }),
    brew: new SchemaField({ type: tag("brew"), name: text(), cures: text(), success: flag() }),
    firstAid: new SchemaField({ type: tag("firstAid"), by: text(), failed: flag() }),
    manaPotion: new SchemaField({ type: tag("manaPotion"), name: text(), steps: integer(1, 1, 5) }),
    antidote: new SchemaField({ type: tag("antidote"), name: text(), cures: text() }),
    prosthesis: new SchemaField({ type: tag("prosthesis"), name: text(), limb: oneOf(LIMBS, "arm") }),
    ritual: new SchemaField({ type: tag("ritual"), wound: text() }),
    effect: new SchemaField({ type: tag("effect"), effects: carriedEffects() }),
    endEffect: new SchemaField({ type: tag("endEffect"), id: text() }),
    condition: new SchemaField({
      type: tag("condition"),
      id: oneOf(CONDITIONS, "prone"),
      active: flag(),
      by: optional<string>(),
    }),
    manoeuvre: new SchemaField({
      type: tag("manoeuvre"),
      id: oneOf(["trip", "hold", "disarm"], "trip"),
      margin: number(),
      by: text(),
      item: text(),
      name: text(),
    }),
    useHelp: new SchemaField({ type: tag("useHelp") }),
    recharge: new SchemaField({
      type: tag("recharge"),
      item: text(),
      name: text(),
      rounds: integer(1, 1, LIMITS.modifier),
    }),
    breather: new SchemaField({ type: tag("breather") }),
    hitPoints: new SchemaField({ type: tag("hitPoints"), change: integer(0, -LIMITS.hitPoints, LIMITS.hitPoints) }),
    npcState: new SchemaField({ type: tag("npcState"), state: oneOf(NPC_STATES, "unhurt") }),
    fate: new SchemaField({ type: tag("fate"), fate: oneOf(FATES, "unconscious"), answersDeath: flag() }),
    edit: new SchemaField({
      type: tag("edit"),
      wound: text(),
      edit: new SchemaField(editFields()),
    }),
    close: new SchemaField({ type: tag("close"), wound: text() }),
    mark: new SchemaField({
      type: tag("mark"),
      id: text(),
      mark: new SchemaField(markFields()),
      ofWound: flag(),
      edited: texts(),
    }),
    regimen: new SchemaField({
      type: tag("regimen"),
      regimen: new SchemaField(regimenFields()),
      carerName: optionalText(),
    }),
  });

export const modifierFields = () => ({
  kind: oneOf(MODIFIER_KINDS, "bonus"),
  value: number(),
  rating: optional<string>(),
  location: optional<string>(),
  severity: optional(SEVERITIES),
  origin: optional(ORIGINS),
  name: optional<string>(),
  infection: optionalFlag(),
  secret: optional<string>(),
  markKind: optional(MARK_KINDS),
  id: optional<string>(),
  of: optional<string>(),
});

export const verdictFields = () => ({
  against: text(),
  threshold: number(),
  success: flag(),
  margin: number(),
  total: number(),
  goal: number(),
  /** The victim could not defend, and was hit without a roll. */
  helpless: flag(),
  face: optional(["worst", "best"]),
  luck: optionalNumber(),
});
