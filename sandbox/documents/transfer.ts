/** What leaves a document, and what stays, when it moves between worlds. */
import { asData, type Data } from "../shared/data";

export const PRESERVED_ON_IMPORT = ["_id", "sort", "ownership", "folder"];

const DEFAULTS = {
  clearFlags: false,
  clearFolder: false,
  clearOwnership: true,
  clearSort: true,
  clearSource: true,
  clearState: true,
  keepId: false,
};

export type ExportOptions = Partial<typeof DEFAULTS>;

export function forExport(data: Data, given: ExportOptions): Data {
  const options = { ...DEFAULTS, ...given };
  if (!options.keepId) delete data._id;
  if (options.clearFlags) delete data.flags;
  if (options.clearFolder) delete data.folder;
  if (options.clearSort) delete data.sort;
  if (options.clearState) delete data.active;
  if (options.clearOwnership && data.ownership) data.ownership = { default: asData(data.ownership).default ?? 0 };
  if (options.clearSource) for (const key of ["compendiumSource", "duplicateSource"]) delete asData(data._stats)[key];
  return data;
}
