/** The buttons of the welcome card. Content comes from the compendia in the GM's language. */
import { counted } from "../../views/phrase";
import { say } from "../i18n";
import { notify, Problem } from "../problems";
import { SYSTEM_ID } from "../system";
import { requireGM } from "./guards";

async function contentsOf(kind: "actors" | "rules"): Promise<unknown[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.${kind}-${game.i18n.lang.startsWith("fr") ? "fr" : "en"}`);
  if (!pack) throw new Problem("BLESSURES.Problem.noPack");
  return pack.getDocuments();
}

export async function openRulebook(): Promise<void> {
  const book = (await contentsOf("rules")).find((entry) => entry instanceof JournalEntry);
  const sheet: unknown = book?.sheet;
  if (sheet instanceof foundry.applications.api.ApplicationV2) await sheet.render({ force: true });
}

/** Imports the ready-made characters, and a bandit and a boss to try them on. Those already there are left as they are. */
export async function importParty(): Promise<void> {
  requireGM();
  const actors = (await contentsOf("actors")).filter((actor) => actor instanceof Actor.implementation);
  const foes = ["npcBandit0000000", "npcBoss000000000"];
  const missing = actors.filter(
    ({ id, type }) => (type === "character" || foes.includes(id ?? "")) && !game.actors.has(id ?? ""),
  );
  const data = missing.map((actor) => game.actors.fromCompendium(actor, { keepId: true, clearFolder: true }));
  if (data.length > 0) await Actor.implementation.createDocuments(data, { keepId: true });
  notify(
    "info",
    say(
      data.length > 0 ? counted("BLESSURES.Notice.imported", data.length) : { key: "BLESSURES.Notice.alreadyImported" },
    ),
  );
}
