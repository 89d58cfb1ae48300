import { readRuleset } from "../../../migrations/rulesets";
import { MAX_FILE_BYTES, writeRuleset } from "../../../rules/file";
import type { Ruleset } from "../../../rules/ruleset";
import { type Phrase, phrase } from "../../../views/phrase";
import { fileProblem } from "../../../views/rules-editor/values";
import { SYSTEM_ID } from "../../base/system";
import { askNewDefaults } from "../../features/rulesets/change";

/** What the editor says of a file. */
export interface FileNews {
  text: Phrase;
  isRefused?: boolean;
  problems?: Phrase[];
}

export async function importRules(file: File): Promise<{ rules?: Ruleset; news: FileNews }> {
  const { name } = file;
  const refused = (key: string, problems?: Phrase[]) => ({
    news: { text: phrase(key, { name }), isRefused: true, problems },
  });
  // A file that is far too large is refused without being read whole.
  const start = new File([file.slice(0, 4 * MAX_FILE_BYTES + 4)], name);
  const text = await foundry.utils.readTextFromFile(start).catch(() => null);
  if (text === null) return refused("BLESSURES.RulesEditor.unreadable");
  const checked = readRuleset(text);
  if ("problems" in checked) return refused("BLESSURES.RulesEditor.refused", checked.problems.map(fileProblem));
  const rules = await askNewDefaults(checked.rules, checked.format);
  return { rules, news: { text: phrase("BLESSURES.RulesEditor.imported", { name }) } };
}

export function exportRules(rules: Ruleset): void {
  foundry.utils.saveDataToFile(writeRuleset(rules), "application/json", `${SYSTEM_ID}-${rules.base}.json`);
}
