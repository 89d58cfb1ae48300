/** When the rules change, the days gone by are counted under the old ones, or the new ones would read them again. */
import { enter, isSame, stepAt, type Ruleset } from "../../rules";
import type { Person } from "../documents/person";
import { activeRules } from "../settings";
import { everyPerson, hasHistory, moments } from "../world";
import { saveAll } from "../writing/save";
import { quietEntry, realLuck } from "../writing/steps";
import { asWriter, writerOf, isWrittenHere } from "../writing/writer";
import { forgetDueTimes } from "./due";

/** Stands in for the rules of an actor's last step, if it has none. */
let known: Ruleset | undefined;

function outdatedRules({ system }: Person, usual: Ruleset | undefined): Ruleset | undefined {
  const rules = system.ledger.receipts.at(-1)?.details.step?.rules ?? usual;
  return isSame(rules, activeRules()) ? undefined : rules;
}

export const allFollowRules = (): boolean =>
  everyPerson().every((actor) => !hasHistory(actor) || !writerOf(actor) || !outdatedRules(actor, undefined));

/** Each actor's last step says which rules it was under, so a writer who arrives late finds the same work to do. */
export function followRules(): void {
  const previous = known;
  known = activeRules();
  forgetDueTimes();
  asWriter(async () => {
    const momentOf = moments();
    const writes = everyPerson().flatMap((actor) => {
      const rules = hasHistory(actor) && isWrittenHere(actor) && outdatedRules(actor, previous);
      if (!rules) return [];
      const before = actor.system.ledger;
      const last = stepAt({ ...momentOf(actor), rules }, before.patient, { passage: { type: "newRules" } });
      const steps = [last, stepAt(momentOf(actor), before.patient)];
      const after = steps.reduce(
        (ledger, step) => enter(ledger, quietEntry(actor, step), null, realLuck(actor)).ledger,
        before,
      );
      return { actor, before, after };
    });
    await saveAll(writes);
  });
}
