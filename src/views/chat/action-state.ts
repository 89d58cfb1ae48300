/** How far an action card has got, and the buttons that take it further or back. */
import type { EntryState } from "../../rules/ledger";
import type { ActionFacts, ActionNow, Hold } from "./action-card";

type State = Hold | EntryState | "refused" | "gone" | "none";

/** The card has failed its check, or can no longer be checked. */
export const isUnchecked = (hold: Hold | null): boolean =>
  hold === "forbidden" || hold === "orphaned" || hold === "outdated";

export function stateOf({ orders, dice, undone }: ActionFacts, { hold, ...now }: ActionNow): State {
  const patients = now.patients.filter(({ state }) => state !== "gone" && state !== "held");
  if (hold === "archived") return undone ? "undone" : orders.length > 0 ? "expired" : "none";
  const some = (state: EntryState): boolean => patients.some((patient) => patient.state === state);
  if (hold === "newer" || hold === "failed" || hold === "orphaned" || hold === "outdated") return hold;
  if (hold === "forbidden" && (undone || patients.length === 0)) return hold;
  if (undone) return some("undoing") ? "undoing" : "undone";
  if (orders.length === 0 && some("pending") && hold === "noneLeft") return hold;
  if (orders.length === 0) return hold === "superseded" ? hold : "none";
  if (hold === "unapproved" && !some("expired")) return hold;
  if (patients.length === 0) return "gone";
  if (some("pending"))
    return (
      hold ?? (patients.some(({ state, attended }) => state === "pending" && !attended) ? "unattended" : "pending")
    );
  if (some("expired")) return "expired";
  return dice.length === 0 && patients.some(({ events }) => events?.some(({ type }) => type === "refused"))
    ? "refused"
    : "applied";
}

export function buttonsOf(state: State, { orders, undone }: ActionFacts, now: ActionNow) {
  if (!now.mayRevise) return {};
  const isOneOf = (...states: State[]): boolean => states.includes(state);
  const needsGM =
    isOneOf("unapproved") || (isOneOf("forbidden", "orphaned", "outdated") && !undone && orders.length > 0);
  // An attack can be taken back, and so can a defence, which asks the question again.
  // Once every defence is in the card, its Undo is theirs.
  const isFilledIn =
    now.challenges.length > 0 && now.challenges.every(({ replies = [] }) => replies.some(({ stands }) => stands));
  const asksOrAnswers = isOneOf("none") && !isFilledIn && now.challenges.length + now.patients.length > 0;
  return {
    apply: isOneOf("pending", "unattended") || (now.isGM && needsGM),
    waits: now.isGM && isOneOf("unapproved"),
    tryAgain: isOneOf("failed", "undoing"),
    showToGM: isOneOf("unapproved") && now.unseenByGM && !now.isGM,
    redo: isOneOf("undone"),
    undo:
      asksOrAnswers ||
      (now.isGM && isOneOf("orphaned")) ||
      (!undone && isOneOf("applied", "pending", "failed", "unattended", "unapproved", "outdated", "noneLeft")),
  };
}
