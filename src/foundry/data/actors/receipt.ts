import { isId } from "../../../rules/changes";
import { HANDOVER_STAGES, HANDOVER_TROUBLES } from "../../../rules/goods";
import { isOneOf } from "../../../rules/ids";
import {
  COLLECTIONS,
  type Details,
  patchOf,
  type Receipt,
  rulesFromPatch,
  SINGLES,
  type Step,
} from "../../../rules/ledger";
import { LIMITS } from "../../../rules/limits";
import type { Ruleset } from "../../../rules/ruleset";
import { EVENT_TYPES } from "../../../rules/state";
import { flag, integer, number, oneOf, oneOfOrNull, text } from "../fields";

export const receiptFields = () => ({
  /** Whose receipt it is: a token inherits those of its base actor, and must not take them for its own. */
  actor: text(),
  card: text(),
  at: number(),
  place: number(),
  revision: number(),
  undone: flag(),
  answers: text(),
  /** One JSON string: Foundry would merge an object key by key, and validate it at every update. */
  details: text(),
});

export type StoredReceipt = foundry.data.fields.SchemaField.SourceData<ReturnType<typeof receiptFields>>;

interface StoredDetails extends Partial<Pick<Details, "dice">>, Pick<Details, "changes"> {
  step?: Omit<Step, "rules"> & { rules: Record<string, unknown> };
  happenings: Details["events"];
}

// A world has few sets of rules, and thousands of steps under each.
const patches = new WeakMap<Ruleset, Record<string, unknown>>();
const rulesets = new Map<string, Ruleset | null>();

function packStep(step: Step): StoredDetails["step"] {
  const rules = patches.get(step.rules) ?? patchOf(step.rules);
  patches.set(step.rules, rules);
  return { ...step, rules };
}

function unpackStep(step: StoredDetails["step"]): Step | null {
  if (!step || !Object.values(step.calendar).every((seconds) => seconds >= 1)) return null;
  const patch = JSON.stringify(step.rules);
  const rules = rulesets.get(patch) ?? rulesFromPatch(step.rules);
  rulesets.set(patch, rules);
  return rules && { ...step, rules };
}

export function packReceipt({ key: _key, details, ...label }: Receipt, actor: string): StoredReceipt {
  const { step, dice, events: happenings, changes } = details;
  const stored: StoredDetails = { ...(step && { step: packStep(step), dice }), happenings, changes };
  return { ...label, actor, details: JSON.stringify(stored) };
}

/** An actor's owner can write anything here. Details that make no sense are dropped, and the card still counts once. */
function unpackDetails(json: string): Details {
  try {
    const { step, dice = {}, happenings, changes }: StoredDetails = JSON.parse(json);
    return {
      step: unpackStep(step),
      dice,
      events: happenings.filter(({ type }) => isOneOf(EVENT_TYPES, type)),
      changes: changes.filter(({ part, id }) => (isOneOf(COLLECTIONS, part) ? isId(id) : isOneOf(SINGLES, part))),
    };
  } catch {
    return { step: null, dice: {}, events: [], changes: [] };
  }
}

/** Most changes only add a receipt, so the details of the others are not read unless they are asked for. */
export function unpackReceipt(key: string, { actor: _actor, details: json, ...label }: StoredReceipt): Receipt {
  let details: Details | undefined;
  return {
    ...label,
    key,
    get details() {
      return (details ??= unpackDetails(json));
    },
  };
}

/** `src/rules/goods/holder.ts` explains each field. */
export const handoverFields = () => ({
  /** Whose it is: an unlinked token inherits its base actor's records, and a copy of an actor has the original's. */
  actor: text(),
  card: text(),
  at: number(),
  tries: number(),
  move: number(),
  stage: oneOf(HANDOVER_STAGES, "held"),
  trouble: oneOfOrNull(HANDOVER_TROUBLES),
  other: text(),
  item: text(),
  kind: text(),
  counted: flag(),
  quantity: integer(1, 1, LIMITS.coins),
  keepsRow: flag(),
  drawnOn: flag(),

  data: text(),
  personal: text(),
});
