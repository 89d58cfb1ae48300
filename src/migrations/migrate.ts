import { type Kind, type Migration, MIGRATIONS, type Stored } from "./documents";

export interface Subject {
  kind: Kind;
  type: string;
  system: Stored;
}

/** Runs the steps that come after format `from`. */
export function convert({ kind, type, system }: Subject, from: number, steps: Migration[] = MIGRATIONS): Stored {
  return steps.filter(({ format }) => format > from).reduce((data, step) => step[kind]?.(data, type) ?? data, system);
}

/**
 * Brings data that states an older format up to date, or gives null. Data that states none is left alone: it is new,
 * or it is the part of a document that an update changes.
 */
export function migrate(subject: Subject, steps: Migration[] = MIGRATIONS): Stored | null {
  const from = subject.system.format;
  const format = steps.at(-1)?.format ?? 1;
  return typeof from === "number" && from < format ? { ...convert(subject, from, steps), format } : null;
}
