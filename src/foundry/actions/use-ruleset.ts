import { loadRuleset } from "../../migrations/rulesets";
import { isSame, RULESET_IDS, RULESETS, type Ruleset } from "../../rules";
import type { Phrase } from "../../views/phrase";
import { bodyChangeLines } from "../../views/rules-change";
import { createdAt, everyMessage } from "../documents/message";
import { say } from "../i18n";
import { notify, Problem } from "../problems";
import { activeRules, saveRules } from "../settings";
import { SYSTEM_ID } from "../system";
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

export function bodyNotices(rules: Ruleset): Phrase[] {
  const people = everyPerson().map(({ displayName: name, system }) => ({ name, patient: system.storedPatient }));
  return bodyChangeLines(activeRules(), rules, people);
}

/** A player's card that is still waiting may no longer pass its check, and must then say why. */
async function noteChange(): Promise<void> {
  const newest = everyMessage().reduce((time, message) => Math.max(time, createdAt(message)), 0);
  await game.settings.set(SYSTEM_ID, "rulesChangedAfter", newest);
}

/** `warned` says that the GM has already been shown what this does to bodies. */
export async function useRuleset(choice: unknown, { warned = false } = {}): Promise<void> {
  requireGM();
  const rules = rulesFrom(choice);
  const notices = warned ? [] : bodyNotices(rules);
  if (!isSame(rules, activeRules())) await noteChange();
  await saveRules(rules);
  for (const notice of notices) notify("warn", say(notice));
  await until(allFollowRules, PATIENCE);
  await untilMirrored(everyPerson());
}
