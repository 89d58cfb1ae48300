import { actorToFormat3, cardToFormat3 } from "./format-3";

/** A document's `system` data, as it is stored. */
export type Stored = Record<string, unknown>;

export type Kind = "Actor" | "Item" | "ChatMessage";

/**
 * Gives `system` in the step's format, without editing it. It sees the data before Foundry cleans it, so it can read,
 * rename or drop a key that the schema no longer has. A new field needs no step if its initial value suits old data.
 */
type Conversion = (system: Stored, type: string) => Stored;

interface Migration {
  format: number;
  /** Converts only the keys that are there, at every depth: an unlinked token stores just what it does not inherit. */
  Actor?: Conversion;
  Item?: Conversion;
  /**
   * Leaves alone what is already converted. Old cards are converted at each load and never saved whole, since a card
   * has the authority of whoever last changed it.
   */
  ChatMessage?: Conversion;
}

/** Oldest first. Format 1 is the first, so it has no step. */
export const MIGRATIONS: Migration[] = [
  // An undone report no longer says how much time to skip: its actors' receipts do.
  { format: 2, ChatMessage: ({ skip: _skip, ...system }) => system },
  { format: 3, Actor: actorToFormat3, ChatMessage: cardToFormat3 },
];

interface Subject {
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
