/** The buttons of the welcome card. Content comes from the compendia in the GM's language. */
import { isByTheBook } from "../../../rules/rulesets";
import { openWounds } from "../../../rules/state";
import { counted } from "../../../views/phrase";
import { requireGM } from "../../base/guards";
import { say, t } from "../../base/i18n";
import { personAt } from "../../base/people";
import { notify, Problem } from "../../base/problems";
import { activeRules, isOn } from "../../base/settings";
import { ownPacks } from "../../base/system";
import { openSheet } from "../../ui/windows";
import type { Notice } from "../notices";
import { chooseAdditions, chooseGame } from "../rulesets/change";
import { inflict } from "../wounds/inflict";
import { importAdventure } from "./adventure";

const KONRAD = "Actor.pcKonrad00000000";

async function contentsOf(kind: "actors" | "rules"): Promise<unknown[]> {
  const [pack] = ownPacks(kind);
  if (!pack) throw new Problem("BLESSURES.Problem.noPack");
  return pack.getDocuments();
}

async function openRulebook(): Promise<void> {
  await openSheet((await contentsOf("rules")).find((entry) => entry instanceof JournalEntry));
}

/** Imports the ready-made characters, and a bandit and a boss to try them on. Those already there are left as they are. */
async function importParty(): Promise<void> {
  requireGM();
  const actors = (await contentsOf("actors")).filter((actor) => actor instanceof Actor.implementation);
  const foes = ["npcBandit0000000", "npcBoss000000000"];
  const missing = actors.filter(
    ({ id, type }) => (type === "character" || foes.includes(id ?? "")) && !game.actors.has(id ?? ""),
  );
  const data = missing.map((actor) => game.actors.fromCompendium(actor, { keepId: true, clearFolder: true }));
  if (data.length > 0) await Actor.implementation.createDocuments(data, { keepId: true });
  const news = data.length > 0 && counted("BLESSURES.Notice.imported", data.length);
  notify("info", news ? say(news) : t("BLESSURES.Notice.alreadyImported"));
}

/** Gives Konrad a sword cut and opens his sheet. If he is hurt already, it only shows him: two would put him out. */
async function dealFirstWound(): Promise<void> {
  requireGM();
  if (!personAt(KONRAD)) await importParty();
  const konrad = personAt(KONRAD);
  if (!konrad) throw new Problem("BLESSURES.Problem.noPack");
  if (openWounds(konrad.system.patient).length > 0)
    notify("info", t("BLESSURES.Notice.alreadyWounded", { name: konrad.name }));
  else await inflict(konrad, { severity: "grave", location: "leftLeg", damageType: "slashing" });
  await openSheet(konrad);
}

export const WELCOME_NOTICE: Notice = {
  context: () => ({ base: activeRules().base, byTheBook: isByTheBook(activeRules()), canCreate: isOn("creation") }),
  buttons: () => ({
    ruleset: ({ data }) => chooseGame(data.ruleset),
    additions: ({ data }) => chooseAdditions(data.on === "true"),
    adventure: importAdventure,
    rulebook: openRulebook,
    party: importParty,
    firstWound: dealFirstWound,
  }),
};
