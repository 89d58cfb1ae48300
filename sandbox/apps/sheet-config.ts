import type { Document } from "../documents/document";
import type { DocumentSheetV2 } from "./document-sheet";

interface Registration {
  documentName: string;
  sheet: typeof DocumentSheetV2;
  types?: string[];
  makeDefault?: boolean;
}

const registered: Registration[] = [];

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: typeof Document,
    _scope: string,
    sheet: typeof DocumentSheetV2,
    options: Partial<Registration> = {},
  ): void {
    registered.push({ ...options, documentName, sheet });
  },
  sheetFor({ documentName, type }: Document): typeof DocumentSheetV2 | undefined {
    const fitting = registered.filter(
      (entry) => entry.documentName === documentName && (entry.types?.includes(type) ?? true),
    );
    return (fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1))?.sheet;
  },
};
