import { EVENT_TYPES, LOCATIONS, ORIGINS, SEVERITIES, STATUSES } from "../../../rules";
import { flag, format, number, oneOf, optional, text, texts } from "../fields";
import { VersionedModel } from "../versioned";

const { ArrayField, NumberField, SchemaField } = foundry.data.fields;

const REPORT_KINDS = ["time", "rest", "turn", "fight", "breather"] as const;

const eventFields = () => ({
  type: oneOf(EVENT_TYPES, "healed"),
  wound: optional<string>(),
  severity: optional(SEVERITIES),
  from: optional(SEVERITIES),
  location: optional(LOCATIONS),
  origin: optional(ORIGINS),
  name: optional<string>(),
  days: new NumberField({ required: false, nullable: false, initial: undefined }),
  roll: new ArrayField(number()),
});

const reportSchema = () => ({
  format: format(),
  kind: oneOf(REPORT_KINDS, "time"),
  /** The world times that it covers. */
  from: number(),
  to: number(),
  /** The uuid of every actor that it changed. Only the first few have an entry. */
  patients: texts(),
  entries: new ArrayField(
    new SchemaField({
      actor: text(),
      name: text(),
      /** Only the GM reads about NPCs. */
      secret: flag(),
      /** Its events. */
      happenings: new ArrayField(new SchemaField(eventFields())),
      statuses: new ArrayField(oneOf(STATUSES, "out")),
    }),
  ),
  unlisted: number(),
  /** The names of the actors that could not be processed. */
  failures: texts(),
  undone: flag(),
  /** Set at undo: the seconds that stay on the clock, and must not be counted again. */
  skip: number(),
});

/** What time or a fight did to many actors. It is posted once the work is done, and can only be undone. */
export class ReportCard extends VersionedModel<ReturnType<typeof reportSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof reportSchema> {
    return reportSchema();
  }
}

export type ReportData = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof reportSchema>>;
