/** From a line's names to documents. Where a click would open a dialog, a line is refused with the choices. */
import { listOf } from "../../../views/typing/clauses";
import type { Line } from "../../../views/typing/line";
import type { Deed } from "../../../views/typing/verbs";
import type { Overridable } from "../../base/guards";
import { type Person, targetedPersons } from "../../base/people";
import { Problem } from "../../base/problems";
import { type SystemItem, systemItems } from "../../data/documents/item";
import { actorsOf, itemCalled } from "./surroundings";

/** Gives what it has made or changed, or false if the user thought better of it. */
export type Doing = (actor: Person, line: Line, options: Overridable) => Promise<unknown>;

export type Deeds = Partial<Record<Deed, Doing>>;

/** `question` is the key of a message, which has a form that lists the choices and one for when there is none. */
export const toChoose = (question: "whom" | "what" | "bow", actor: Person, labels: string[]): Problem =>
  new Problem(`BLESSURES.Command.${question}${labels.length > 0 ? "Among" : ""}`, {
    name: actor.displayName,
    choices: listOf(labels),
  });

export function itemOf(actor: Person, name: string, isWanted?: (item: SystemItem) => boolean): SystemItem {
  const item = itemCalled(actor, name, isWanted);
  if (!item) throw new Problem("BLESSURES.Command.lacks", { name: actor.displayName, item: name });
  return item;
}

export function namedAmong(actor: Person, { item }: Line, fits: (item: SystemItem) => boolean): SystemItem {
  if (item !== undefined) return itemOf(actor, item, fits);
  const names = systemItems(actor).flatMap((one) => (fits(one) ? one.name : []));
  throw toChoose("what", actor, [...new Set(names)]);
}

/** The one who is named, else the user's target. */
export function otherIn({ targets }: Line): Person | undefined {
  const [first, second] = targets ? actorsOf(targets) : targetedPersons();
  if (second) throw new Problem("BLESSURES.Problem.tooManyTargets", { max: 1 });
  return first;
}
