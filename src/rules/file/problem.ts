import type { Ruleset } from "../ruleset";

/** Why a ruleset is refused. The text of `key` is given `{field}` and `data`. */
export interface RulesProblem {
  /** A dotted path such as `bands.2.from`; empty when the fault is the whole file's. */
  field: string;
  key: string;
  data?: Record<string, string | number>;
}

export type Checked = { rules: Ruleset } | { problems: RulesProblem[] };

export const problem = (field: string, key: string, data?: RulesProblem["data"]): RulesProblem => ({
  field,
  key,
  ...(data && { data }),
});

/** Cuts what a file says down to what a message can quote. */
export const excerpt = (text: string): string => (text.length > 40 ? `${text.slice(0, 40)}…` : text);
