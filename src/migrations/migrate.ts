import type { Step, Stored } from "./steps";

export interface Subject {
  kind: "Actor" | "Item";
  type: string;
  system: Stored;
}

/**
 * Runs the steps that this data has not had, or gives null if there are none. Each document carries its own
 * format, which is what lets an interrupted migration start again. `assumed` is for data that carries none.
 */
export function migrate({ kind, type, system }: Subject, steps: Step[], assumed: number): Stored | null {
  const format = typeof system.format === "number" ? system.format : assumed;
  const due = steps.filter((step) => step.format > format);
  if (due.length === 0) return null;
  return due.reduce((data, step) => ({ ...(step[kind]?.(data, type) ?? data), format: step.format }), system);
}
