/** Changing the rules, and the questions that come first. */
import { figuresHeldBack, loadRuleset, withDefaults } from "../../../migrations/rulesets";
import { type Ruleset, RULESET_FORMAT } from "../../../rules/ruleset";
import { everyAddition, inForce, isByTheBook, RULESET_IDS, RULESETS, startingFrom } from "../../../rules/rulesets";
import { isSame } from "../../../rules/same";
import { type Phrase, phrase } from "../../../views/phrase";
import { bodyChangeLines, newDefaultLines, rulesChangeLines } from "../../../views/rules-editor/change";
import { idFrom } from "../../base/arguments";
import { requireGM } from "../../base/guards";
import { say } from "../../base/i18n";
import { latestCardTime } from "../../base/messages";
import { everyPerson, hasHistory } from "../../base/people";
import { notify, Problem } from "../../base/problems";
import { until } from "../../base/queue";
import { activeRules, ownRules, saveRules } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";
import { untilKeptUp } from "../../engine/writing/upkeep";
import { type Notice, type NoticeMessage, tellGMs } from "../notices";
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

function bodyNotices(rules: Ruleset): Phrase[] {
  const people = everyPerson().map(({ displayName: name, system }) => ({ name, patient: system.storedPatient }));
  return bodyChangeLines(activeRules(), inForce(rules), people);
}

/** `warned` says that the GM has already been shown what this does to bodies. */
export async function useRuleset(
  choice: unknown,
  { warned, byTheBook }: { warned?: boolean; byTheBook?: boolean },
): Promise<void> {
  requireGM();
  const rules = { ...rulesFrom(choice), ...(byTheBook !== undefined && { additions: everyAddition(!byTheBook) }) };
  const notices = warned ? [] : bodyNotices(rules);
  // A player's card that is still waiting may no longer pass its check, and must then say why.
  if (!isSame(rules, ownRules())) await game.settings.set(SYSTEM_ID, "rulesChangedAfter", latestCardTime());
  await saveRules(rules);
  for (const notice of notices) notify("warn", say(notice));
  await until(allFollowRules, PATIENCE);
  await untilKeptUp(everyPerson());
}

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
