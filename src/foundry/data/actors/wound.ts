import { DAMAGE_TYPES, isOneOf, LOCATIONS, ORIGINS, ROLES, SEVERITIES } from "../../../rules/ids";
import { HISTORY_EVENTS, type Wound, WOUND_STATES } from "../../../rules/state";
import { amount, flag, number, numberOrNull, oneOf, oneOfOrNull, text } from "../fields";
import { ailmentFields } from "../shared-fields";

const { ArrayField, SchemaField } = foundry.data.fields;

// The ids are plain text, not choices: one unknown id would make Foundry hide the whole actor.
const woundSchema = () => ({
  state: text("open"),
  severity: text("light"),
  location: text("general"),
  role: text(),
  damageType: text("blunt"),
  origin: text("physical"),
  name: text(),
  source: text(),
  note: text(),
  worst: text("light"),
  damage: amount(1),
  felled: flag(),
  lingers: flag(),
  fight: text(),
  fadesAt: numberOrNull(),
  hindersUntil: numberOrNull(),
  stunsUntil: numberOrNull(),
  progress: amount(),
  since: number(),
  tended: flag(),
  examined: flag(),
  needsRitual: flag(),
  secret: flag(),
  revealed: flag(),
  operated: new ArrayField(oneOf(SEVERITIES, "grave")),
  nursedUntil: numberOrNull(),
  locks: new ArrayField(new SchemaField({ healer: text(), until: number() })),
  ailment: new SchemaField(ailmentFields()),
  remedied: flag(),
  worsensAt: numberOrNull(),
  dyingAt: numberOrNull(),
  dyingAsked: flag(),
  comaSince: numberOrNull(),
  comaRollAt: numberOrNull(),
  restOwed: number(),
  restSince: number(),
  history: new ArrayField(
    new SchemaField({
      at: number(),
      event: oneOf(HISTORY_EVENTS, "edited"),
      severity: oneOfOrNull(SEVERITIES),
      by: text(),
    }),
  ),
});

export type StoredWound = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof woundSchema>>;

/** One wound of an actor. `Wound`, in the rules, says what each field means. */
export class WoundModel extends foundry.abstract.DataModel<
  ReturnType<typeof woundSchema>,
  foundry.abstract.DataModel.Any
> {
  static override LOCALIZATION_PREFIXES = ["BLESSURES.Wound"];
  static override defineSchema = woundSchema;
}

export const isUndone = ({ state }: StoredWound): boolean => state === "undone";

/** Whether the rules can read this wound. One that they cannot is left as it is, and the sheet offers to fix it. */
export function isSound(wound: StoredWound): wound is StoredWound & Wound {
  return (
    isOneOf(WOUND_STATES, wound.state) &&
    isOneOf(SEVERITIES, wound.severity) &&
    isOneOf(SEVERITIES, wound.worst) &&
    (wound.role ? isOneOf(ROLES, wound.role) : isOneOf(LOCATIONS, wound.location)) &&
    isOneOf(DAMAGE_TYPES, wound.damageType) &&
    isOneOf(ORIGINS, wound.origin)
  );
}
