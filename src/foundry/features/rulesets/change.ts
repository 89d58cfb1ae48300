/** The questions that come before a change of rules. */
import { figuresHeldBack, withDefaults } from "../../../migrations/rulesets";
import { type Ruleset, RULESET_FORMAT } from "../../../rules/ruleset";
import { isByTheBook, RULESET_IDS, RULESETS, startingFrom } from "../../../rules/rulesets";
import { type Phrase, phrase } from "../../../views/phrase";
import { newDefaultLines, rulesChangeLines } from "../../../views/rules-editor/change";
import { idFrom } from "../../base/arguments";
import { requireGM } from "../../base/guards";
import { say } from "../../base/i18n";
import { everyPerson, hasHistory } from "../../base/people";
import { ownRules } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";
import { type Notice, type NoticeMessage, tellGMs } from "../notices";
import { bodyNotices, useRuleset } from "./use-ruleset";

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
  const lines = [...rulesChangeLines(ownRules(), rules, people), ...bodyNotices(rules)];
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

/** The rules in force come from an older format, and play as they did. Their new figures are offered once per world. */
export async function offerNewDefaults(rulesFormat: number): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "offered") >= RULESET_FORMAT) return;
  if (figuresHeldBack(ownRules(), rulesFormat).length === 0) return;
  await tellGMs(`newDefaults ${RULESET_FORMAT}`, { kind: "newDefaults", rulesFormat }, "BLESSURES.NewDefaults.title");
  await game.settings.set(SYSTEM_ID, "offered", RULESET_FORMAT);
}

const heldBack = ({ system }: NoticeMessage): string[] => figuresHeldBack(ownRules(), system.rulesFormat);

/** A click on the game that is already played changes nothing, least of all a variant of it. */
export async function chooseGame(id: unknown): Promise<void> {
  requireGM();
  const base = idFrom(id, RULESET_IDS, "ruleset");
  if (base !== ownRules().base) await changeRules(startingFrom(RULESETS[base], ownRules()));
}

/** By the book, or with all our additions. A click on the present choice keeps the GM's own switches. */
export async function chooseAdditions(on: boolean): Promise<void> {
  requireGM();
  if (on === isByTheBook(ownRules())) await useRuleset(ownRules(), { byTheBook: !on });
}

export const NEW_DEFAULTS_NOTICE: Notice = {
  context: (message) => ({ newDefaults: newDefaultLines(ownRules(), heldBack(message)) }),
  buttons: (message) => ({ newDefaults: () => changeRules(withDefaults(ownRules(), heldBack(message))) }),
};
