import { loadRuleset } from "../../migrations/rulesets";
import { bankAll, catchUp, RULESET_IDS, RULESETS, type Ruleset } from "../../rules";
import { Problem } from "../problems";
import { saveRules } from "../settings";
import { everyPerson, hasHistory } from "../world";
import { runBatch } from "../writing/batch";
import { enqueue } from "../writing/queue";
import { untilMirrored } from "../writing/until";
import { idFrom } from "./arguments";
import { requireGM } from "./guards";

function rulesFrom(choice: unknown): Ruleset {
  if (typeof choice === "string") return RULESETS[idFrom(choice, RULESET_IDS, "ruleset")];
  const checked = loadRuleset(choice);
  if ("rules" in checked) return checked.rules;
  const { key = "", field = "", data } = checked.problems[0] ?? {};
  throw new Problem(key, { field, ...data });
}

export async function useRuleset(choice: unknown): Promise<void> {
  requireGM();
  const rules = rulesFrom(choice);
  await enqueue(() => {
    const now = game.time.worldTime;
    return runBatch({
      kind: "time",
      from: now,
      to: now,
      actors: everyPerson().filter(hasHistory),
      // The days that have gone by are counted under the old rules, or the new ones would reread them.
      rule: (draft) => {
        catchUp(draft);
        bankAll(draft);
        draft.rules = rules;
      },
      afterSaving: () => saveRules(rules),
    });
  });
  await untilMirrored(everyPerson());
}
