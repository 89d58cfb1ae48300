/** The cards that the system whispers to the GMs of its own accord. */
import { figuresHeldBack } from "../../migrations/rulesets";
import { derivedId, RULESET_FORMAT } from "../../rules";
import { gmIds, plainContent } from "../documents/message";
import { activeRules } from "../settings";
import { SYSTEM_ID } from "../system";

type Notice = { kind: "welcome" } | { kind: "newDefaults"; rulesFormat: number };

/** The id is fixed, so a start that is cut off and done again posts one card. */
async function tellGMs(name: string, system: Notice, title: string): Promise<void> {
  const _id = derivedId(name);
  const data = { _id, type: "notice", system, whisper: gmIds(), content: plainContent(title) } as const;
  if (!game.messages.has(_id)) await ChatMessage.implementation.create(data, { keepId: true });
  // The sidebar starts collapsed, on its chat tab.
  ui.sidebar?.expand();
}

export const welcome = (): Promise<void> => tellGMs("welcome", { kind: "welcome" }, "BLESSURES.Notice.title");

/** The rules in force come from an older format, and play as they did. Their new figures are offered once per world. */
export async function offerNewDefaults(rulesFormat: number): Promise<void> {
  if (game.settings.get(SYSTEM_ID, "offered") >= RULESET_FORMAT) return;
  if (figuresHeldBack(activeRules(), rulesFormat).length === 0) return;
  await tellGMs(`newDefaults ${RULESET_FORMAT}`, { kind: "newDefaults", rulesFormat }, "BLESSURES.NewDefaults.title");
  await game.settings.set(SYSTEM_ID, "offered", RULESET_FORMAT);
}
