/** The questions that come before a change of rules. */
import { figuresHeldBack, withDefaults } from "../../../migrations/rulesets";
import type { Ruleset } from "../../../rules";
import { newDefaultLines } from "../../../views/chat/new-defaults";
import { phrase, type Phrase } from "../../../views/phrase";
import { rulesChangeLines } from "../../../views/rules-change";
import { bodyNotices, useRuleset } from "../../actions/use-ruleset";
import { say } from "../../i18n";
import { activeRules } from "../../settings";
import { everyPerson, hasHistory } from "../../world";

const tagged = (tag: string, texts: Phrase[]): string =>
  texts.map((text) => `<${tag}>${foundry.utils.escapeHTML(say(text))}</${tag}>`).join("");

/** For rules from a file of an older format: gives them as they are, or with the new defaults if the GM wants those. */
export async function askNewDefaults(rules: Ruleset, format: number): Promise<Ruleset> {
  const paths = figuresHeldBack(rules, format);
  if (paths.length === 0) return rules;
  const wanted = await foundry.applications.api.DialogV2.confirm({
    window: { title: "BLESSURES.NewDefaults.title" },
    classes: ["blessures"],
    position: { width: 420 },
    content: `${tagged("p", [phrase("BLESSURES.NewDefaults.file")])}<ul>${tagged("li", newDefaultLines(rules, paths))}</ul>`,
    yes: { label: "BLESSURES.NewDefaults.take" },
    no: { label: "BLESSURES.NewDefaults.keep" },
  });
  return wanted === true ? withDefaults(rules, paths) : rules;
}

/** Asks first if this is another game, or if it wakes, fells or reshapes someone. Gives whether the rules were changed. */
export async function changeRules(rules: Ruleset): Promise<boolean> {
  const people = everyPerson()
    .filter(hasHistory)
    .map(({ displayName: name, system: { patient } }) => ({ name, patient }));
  const lines = [...rulesChangeLines(activeRules(), rules, people), ...bodyNotices(rules)];
  const agreed =
    lines.length === 0 ||
    (await foundry.applications.api.DialogV2.confirm({
      window: { title: "BLESSURES.RulesChange.title" },
      classes: ["blessures"],
      position: { width: 420 },
      content: tagged("p", lines),
      yes: { label: "BLESSURES.RulesChange.yes" },
      no: { label: "BLESSURES.RulesChange.no" },
    })) === true;
  if (agreed) await useRuleset(rules, { warned: true });
  return agreed;
}
