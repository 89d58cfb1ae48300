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
  OPTIONAL,
  optional,
  optionalFlag,
  optionalNumber,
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

/** Foundry would add `type` to a plain schema by itself, but its types warn against a `name` in one. */
function order<const Type extends string, Fields extends foundry.data.fields.DataSchema>(type: Type, fields: Fields) {
  const tag = { type: oneOf([type], type) };
  return new SchemaField<typeof tag & Fields>({ ...tag, ...fields });
}

const metFields = () => ({
  trait: oneOf(SUSCEPTIBILITIES, "resists"),
  kind: oneOf(HARM_KINDS, "other"),
  value: number(),
});

/** The rules' `Order`, as a schema: Foundry then refuses a malformed card before any rule sees it. */
export const orderField = () =>
  new TypedSchemaField({
    wound: order("wound", {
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
      traits: new SchemaField(traitFields(), { ...OPTIONAL }),
      met: new ArrayField(new SchemaField(metFields()), { ...OPTIONAL }),
      sure: optionalFlag(),
      raised: optionalNumber(),
      gentle: optionalFlag(),
      byHand: optionalFlag(),
    }),
    ailment: order("ailment", namedAilmentFields()),
    poison: order("poison", { ...namedAilmentFields(), dice: number() }),
    award: order("award", awardFields()),
    raise: order("raise", raiseFields()),
    cast: order("cast", {}),
    heal: order("heal", {
      wound: text(),
      healer: new SchemaField({ uuid: text(), name: text(), self: flag(), knows: texts() }),
    }),
    examine: order("examine", { wound: text(), by: text(), knows: texts(), magical: flag() }),
    reveal: order("reveal", { wound: text() }),
    operate: order("operate", { wound: text(), by: text(), self: flag(), success: flag(), margin: number() }),
    nurse: order("nurse", {
      days: integer(1, 1, 100_000),
      successes: integer(0, 0, 100_000),
      name: text(),
      img: text(),
    }),
    brew: order("brew", { name: text(), cures: text(), success: flag() }),
    firstAid: order("firstAid", { by: text(), failed: flag() }),
    manaPotion: order("manaPotion", { name: text(), steps: integer(1, 1, 5) }),
    antidote: order("antidote", { name: text(), cures: text() }),
    prosthesis: order("prosthesis", { name: text(), limb: oneOf(LIMBS, "arm") }),
    ritual: order("ritual", { wound: text() }),
    effect: order("effect", { effects: carriedEffects() }),
    endEffect: order("endEffect", { id: text() }),
    condition: order("condition", { id: oneOf(CONDITIONS, "prone"), active: flag(), by: optional<string>() }),
    manoeuvre: order("manoeuvre", {
      id: oneOf(["trip", "hold", "disarm"], "trip"),
      margin: number(),
      by: text(),
      item: text(),
      name: text(),
    }),
    useHelp: order("useHelp", {}),
    recharge: order("recharge", { item: text(), name: text(), rounds: integer(1, 1, LIMITS.modifier) }),
    breather: order("breather", {}),
    hitPoints: order("hitPoints", { change: integer(0, -LIMITS.hitPoints, LIMITS.hitPoints) }),
    npcState: order("npcState", { state: oneOf(NPC_STATES, "unhurt") }),
    fate: order("fate", { fate: oneOf(FATES, "unconscious"), answersDeath: flag() }),
    edit: order("edit", { wound: text(), edit: new SchemaField(editFields()) }),
    close: order("close", { wound: text() }),
    mark: order("mark", { id: text(), mark: new SchemaField(markFields()), ofWound: flag(), edited: texts() }),
    regimen: order("regimen", { regimen: new SchemaField(regimenFields()), carerName: optional<string>() }),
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
