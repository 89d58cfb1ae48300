import { EVENT_TYPES, ORIGINS, SEVERITIES, STATUSES } from "../../../rules";
import { GENDERS } from "../../../views/phrase";
import { flag, format, number, oneOf, optional, optionalFlag, text, texts } from "../fields";
import { regimenFields } from "../parts";
import { momentField } from "./moment";
import { VersionedModel } from "../versioned";

const { ArrayField, NumberField, SchemaField } = foundry.data.fields;

const REPORT_KINDS = ["time", "rest", "turn", "fight", "left", "breather", "restart"] as const;

const eventFields = () => ({
  type: oneOf(EVENT_TYPES, "healed"),
  wound: optional<string>(),
  severity: optional(SEVERITIES),
  from: optional(SEVERITIES),
  location: optional<string>(),
  origin: optional(ORIGINS),
  name: optional<string>(),
  infection: optionalFlag(),
  secret: optional<string>(),
  days: new NumberField({ required: false, nullable: false, initial: undefined }),
  roll: new ArrayField(number()),
});

const reportSchema = () => ({
  format: format(),
  kind: oneOf(REPORT_KINDS, "time"),
  /** The world times that it covers. */
  from: number(),
  to: number(),
  moment: momentField(),
  /** The uuids of those whom it was asked for, and how they rest. */
  actors: texts(),
  regimen: new SchemaField(regimenFields(), { required: true, nullable: true, initial: null }),
  /** The uuid of every actor that it changed. Only the first few have an entry. */
  patients: texts(),
  entries: new ArrayField(
    new SchemaField({
      actor: text(),
      name: text(),
      gender: optional(GENDERS),
      /** Only the GM reads about NPCs. */
      secret: flag(),
      /** Its events. */
      happenings: new ArrayField(new SchemaField(eventFields())),
      statuses: new ArrayField(oneOf(STATUSES, "out")),
      /** An NPC can have an open wound and no status. */
      hurt: flag(),
    }),
  ),
  unlisted: number(),
  /** The names of the actors that could not be processed. */
  failures: texts(),
  undone: flag(),
  /** False while the writer has work to do for it. */
  done: flag(true),
  failed: flag(),
  /** Goes up at each new try: an update that changes nothing would reach no writer. */
  asked: number(),
  /** A GM has its undo pass over a deleted card, or over an edit made without a card. */
  forced: flag(),
});

/** What time or a fight did to many actors. It is posted first, and filled in by the writer. */
export class ReportCard extends VersionedModel<ReturnType<typeof reportSchema>, ChatMessage.Implementation> {
  static override defineSchema(): ReturnType<typeof reportSchema> {
    return reportSchema();
  }
}

export type ReportData = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof reportSchema>>;
