import { loadRuleset } from "../../migrations/rulesets";
import { RULESET_IDS, RULESETS, type Ruleset } from "../../rules";
import { Problem } from "../problems";
import { saveRules } from "../settings";
import { everyPerson } from "../world";
import { allFollowRules } from "../time/new-rules";
import { until, untilMirrored } from "../writing/until";
import { idFrom } from "./arguments";
import { requireGM } from "./guards";

/** How long the writer may take over a world of thousands. */
const PATIENCE = 30_000;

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
  await saveRules(rules);
  await until(allFollowRules, PATIENCE);
  await untilMirrored(everyPerson());
}
