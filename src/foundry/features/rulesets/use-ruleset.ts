import { loadRuleset } from "../../../migrations/rulesets";
import type { Ruleset } from "../../../rules/ruleset";
import { everyAddition, inForce, RULESET_IDS, RULESETS } from "../../../rules/rulesets";
import { isSame } from "../../../rules/same";
import type { Phrase } from "../../../views/phrase";
import { bodyChangeLines } from "../../../views/rules-editor/change";
import { idFrom } from "../../base/arguments";
import { requireGM } from "../../base/guards";
import { say } from "../../base/i18n";
import { latestCardTime } from "../../base/messages";
import { everyPerson } from "../../base/people";
import { notify, Problem } from "../../base/problems";
import { until } from "../../base/queue";
import { activeRules, ownRules, saveRules } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";
import { untilKeptUp } from "../../engine/writing/upkeep";
import { allFollowRules } from "../time/new-rules";

/** How long the writer may take over a world of thousands. */
const PATIENCE = 30_000;

function rulesFrom(choice: unknown): Ruleset {
  if (typeof choice === "string") return RULESETS[idFrom(choice, RULESET_IDS, "ruleset")];
  const checked = loadRuleset(choice);
  if ("rules" in checked) return checked.rules;
  const { key = "", field = "", data } = checked.problems[0] ?? {};
  throw new Problem(key, { field, ...data });
}

export function bodyNotices(rules: Ruleset): Phrase[] {
  const people = everyPerson().map(({ displayName: name, system }) => ({ name, patient: system.storedPatient }));
  return bodyChangeLines(activeRules(), inForce(rules), people);
}

/** A player's card that is still waiting may no longer pass its check, and must then say why. */
async function noteChange(): Promise<void> {
  await game.settings.set(SYSTEM_ID, "rulesChangedAfter", latestCardTime());
}

/** `warned` says that the GM has already been shown what this does to bodies. */
export async function useRuleset(
  choice: unknown,
  { warned, byTheBook }: { warned?: boolean; byTheBook?: boolean },
): Promise<void> {
  requireGM();
  const rules = { ...rulesFrom(choice), ...(byTheBook !== undefined && { additions: everyAddition(!byTheBook) }) };
  const notices = warned ? [] : bodyNotices(rules);
  if (!isSame(rules, ownRules())) await noteChange();
  await saveRules(rules);
  for (const notice of notices) notify("warn", say(notice));
  await until(allFollowRules, PATIENCE);
  await untilKeptUp(everyPerson());
}
