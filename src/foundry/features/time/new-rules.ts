/** When the rules change, the days gone by are counted under the old ones, or the new ones would read them again. */
import { enter, stepAt } from "../../../rules/ledger";
import type { Ruleset } from "../../../rules/ruleset";
import { isSame } from "../../../rules/same";
import { everyPerson, hasHistory, type Person } from "../../base/people";
import { activeRules } from "../../base/settings";
import { moments } from "../../base/world";
import { quietEntry, realLuck } from "../../engine/saving/plan";
import { saveAll } from "../../engine/saving/save";
import type { Chore } from "../../engine/writing/upkeep";
import { isWrittenHere, writerOf } from "../../engine/writing/writer";
import { forgetDueTimes } from "./due";

/** The rules before the last change. They stand in for those of an actor's last step, if it has none. */
const known: { before?: Ruleset; now?: Ruleset } = {};

export function noteRules(): void {
  Object.assign(known, { before: known.now, now: activeRules() });
  forgetDueTimes();
}

export const allFollowRules = (): boolean =>
  everyPerson().every((actor) => !hasHistory(actor) || !writerOf(actor) || !outdatedRules(actor, undefined));

/** Each actor's last step says which rules it was under, so a writer who arrives late finds the same work to do. */
export const FOLLOW_RULES: Chore = {
  async run({ actors, isWholeWorld }) {
    if (!isWholeWorld) return;
    const momentOf = moments();
    const writes = actors.flatMap((actor) => {
      const rules = hasHistory(actor) && isWrittenHere(actor) && outdatedRules(actor, known.before);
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
  },
};

function outdatedRules({ system }: Person, usual: Ruleset | undefined): Ruleset | undefined {
  const rules = system.ledger.receipts.at(-1)?.details.step?.rules ?? usual;
  return isSame(rules, activeRules()) ? undefined : rules;
}
