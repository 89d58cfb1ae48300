import { FATES, LIMBS, LOCATIONS, SEVERITIES } from "../../../rules/ids";
import { flag, integer, number, numberOrNull, oneOf, text, texts } from "../fields";
import { damageFields, markFields, namedAilmentFields, regimenFields } from "../parts";

const { SchemaField, TypedSchemaField } = foundry.data.fields;

const placeFields = () => ({ severity: oneOf(SEVERITIES, "light"), location: oneOf(LOCATIONS, "general") });

/** The rules' `Order`, as a schema: Foundry then refuses a malformed card before any rule sees it. */
export const orderField = () =>
  new TypedSchemaField({
    wound: {
      ...placeFields(),
      ...damageFields(),
      name: text(),
      source: text(),
      margin: numberOrNull(),
      face: numberOrNull(),
      severed: flag(),
    },
    ailment: namedAilmentFields(),
    poison: { ...namedAilmentFields(), dice: number() },
    cast: {},
    heal: { wound: text(), healer: new SchemaField({ uuid: text(), name: text(), self: flag(), knows: texts() }) },
    examine: { wound: text(), by: text() },
    firstAid: { by: text() },
    manaPotion: { name: text(), steps: integer(1, 1, 5) },
    antidote: { name: text(), cures: text() },
    prosthesis: { name: text(), limb: oneOf(LIMBS, "arm") },
    ritual: { wound: text() },
    breather: {},
    fate: { fate: oneOf(FATES, "unconscious") },
    edit: { wound: text(), edit: new SchemaField({ ...placeFields(), ...damageFields(), name: text(), note: text() }) },
    close: { wound: text() },
    mark: { id: text(), mark: new SchemaField(markFields()) },
    regimen: { regimen: new SchemaField(regimenFields()) },
  });
