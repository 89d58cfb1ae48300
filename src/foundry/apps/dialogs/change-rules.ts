/** The questions that come before a change of rules. */
import { figuresHeldBack, withDefaults } from "../../../migrations/rulesets";
import type { Ruleset } from "../../../rules";
import { newDefaultLines } from "../../../views/chat/new-defaults";
import { phrase, type Phrase } from "../../../views/phrase";
import { say } from "../../i18n";

const tagged = (tag: string, texts: Phrase[]): string =>
  texts.map((text) => `<${tag}>${foundry.utils.escapeHTML(say(text))}</${tag}>`).join("");

/** For rules from a file of an older format: gives them as they are, or with the new defaults if the GM wants those. */
export async function askNewDefaults(rules: Ruleset, format: number): Promise<Ruleset> {
  const paths = figuresHeldBack(rules, format);
  if (paths.length === 0) return rules;
  const wanted = await foundry.applications.api.DialogV2.confirm({
    window: { title: "BLESSURES.NewDefaults.title" },
    classes: ["blessures"],
    content: `${tagged("p", [phrase("BLESSURES.NewDefaults.file")])}<ul>${tagged("li", newDefaultLines(rules, paths))}</ul>`,
    yes: { label: "BLESSURES.NewDefaults.take" },
    no: { label: "BLESSURES.NewDefaults.keep" },
  });
  return wanted === true ? withDefaults(rules, paths) : rules;
}
