/** An actor's or an item's `system` data, as it is stored. */
export type Stored = Record<string, unknown>;

/**
 * Takes data from the format before `format` to `format`. A step is pure, and converts only the keys that are
 * there: an unlinked token stores just what differs from its base actor. It does not touch the `format` key.
 * Foundry drops undeclared keys before a step sees them, so a field that a step reads must stay in the schema.
 */
export interface Step {
  format: number;
  Actor?: (system: Stored, type: string) => Stored;
  Item?: (system: Stored, type: string) => Stored;
}

/** Oldest first. Format 1 is the first, so it has no step. */
export const STEPS: Step[] = [];
