import { COLLECTIONS, EVENT_TYPES, isOneOf, type Receipt } from "../../../rules";
import { flag, isId, number, text } from "../fields";

// The details are one JSON string: Foundry would merge an object key by key, and validate it at every update.
export const receiptFields = () => ({ revision: number(), undone: flag(), at: number(), details: text() });

export type StoredReceipt = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof receiptFields>>;

export function packReceipt({ events, changes, ...header }: Receipt): StoredReceipt {
  return { ...header, details: JSON.stringify({ happenings: events, changes }) };
}

/** An actor's owner can write anything here. Details that make no sense are dropped, and the card still counts once. */
export function unpackReceipt({ details, ...header }: StoredReceipt): Receipt {
  try {
    const { happenings: events, changes }: { happenings: Receipt["events"]; changes: Receipt["changes"] } =
      JSON.parse(details);
    return {
      ...header,
      events: events.filter(({ type }) => isOneOf(EVENT_TYPES, type)),
      changes: changes.filter(
        ({ part, id, after }) =>
          after && (isOneOf(COLLECTIONS, part) ? isId(id) : isOneOf(["regimen", "casting", "fate"], part)),
      ),
    };
  } catch {
    return { ...header, events: [], changes: [] };
  }
}
