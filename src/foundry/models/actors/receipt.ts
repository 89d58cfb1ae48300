import { isOneOf } from "../../../rules/ids";
import { COLLECTIONS } from "../../../rules/ledger/difference";
import type { Receipt } from "../../../rules/ledger/receipts";
import { HAPPENINGS } from "../../../rules/state/happening";
import { flag, isId, number, text } from "../fields";

// The details are one JSON string: Foundry would merge an object key by key, and validate it at every update.
export const receiptFields = () => ({ revision: number(), undone: flag(), at: number(), details: text() });

export type StoredReceipt = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof receiptFields>>;

export function packReceipt({ happenings, changes, ...header }: Receipt): StoredReceipt {
  return { ...header, details: JSON.stringify({ happenings, changes }) };
}

/** An actor's owner can write anything here. Details that make no sense are dropped, and the card still counts once. */
export function unpackReceipt({ details, ...header }: StoredReceipt): Receipt {
  try {
    const { happenings, changes }: Pick<Receipt, "happenings" | "changes"> = JSON.parse(details);
    return {
      ...header,
      happenings: happenings.filter(({ type }) => isOneOf(HAPPENINGS, type)),
      changes: changes.filter(
        ({ part, id, after }) =>
          after && (isOneOf(COLLECTIONS, part) ? isId(id) : isOneOf(["regimen", "casting", "fate"], part)),
      ),
    };
  } catch {
    return { ...header, happenings: [], changes: [] };
  }
}
