/** `/act`, `/agir` and `/rand20`. */
import type { Unreadable } from "../../../views/chat/syntax";
import { type Line, parseCommand, parseLine } from "../../../views/typing/line";
import { slotsOf } from "../../../views/typing/verbs";
import { typedText } from "../../base/compat";
import { ownedFrom } from "../../base/guards";
import { say, t } from "../../base/i18n";
import { paragraph } from "../../base/messages";
import type { Person } from "../../base/people";
import { afterSaves, attempt, notify, Problem } from "../../base/problems";
import { activeRules } from "../../base/settings";
import { addressOf, EVERYONE, speakerOf } from "../../engine/cards/post";
import { DEEDS, JOINT_DEEDS, setState } from "./deeds";
import { rollLine } from "./rolls";
import { actorsOf, itemCalled, surroundings } from "./surroundings";

const isKeyOf = <Table extends object>(table: Table, key: PropertyKey): key is keyof Table => Object.hasOwn(table, key);

/** A word that was not understood comes with a reminder of the syntax. Any other fault says enough by itself. */
function explained({ fault }: Unreadable, isD20: boolean): Problem {
  if (fault.key.startsWith("BLESSURES.Command.")) return new Problem(fault.key, fault.data);
  return new Problem(`BLESSURES.Command.${isD20 ? "syntax" : "misread"}`, { cause: say(fault) });
}

/** Only a roll's card has room for the player's words. After any other deed, they are a message of their own. */
async function speak(actor: Person | undefined, words: string | undefined): Promise<void> {
  if (!words) return;
  const { whisper, nameless } = addressOf(actor ? [actor] : [], [], EVERYONE);
  const speaker = speakerOf(actor ?? null, nameless);
  await ChatMessage.implementation.create({ speaker, whisper, content: paragraph([words]) });
}

/** Using a weapon, a skill or a spell that does not heal is rolling it. */
function isRolled(actor: Person, { item }: Line): boolean {
  const used = item === undefined ? undefined : itemCalled(actor, item)?.system;
  return used !== undefined && used.rolls.length > 0 && !used.heals;
}

async function play(line: Line): Promise<void> {
  const actors = actorsOf(line.who).map(ownedFrom);
  const [first] = actors;
  const deed = line.what && "deed" in line.what ? line.what.deed : undefined;
  if (deed && isKeyOf(JOINT_DEEDS, deed) && (first || game.user.isGM || deed === "undo" || deed === "endTurn")) {
    await JOINT_DEEDS[deed](actors, line);
    return speak(first, line.words);
  }
  if (!first) throw new Problem(game.user.isGM ? "BLESSURES.Command.who" : "BLESSURES.Problem.noSpeaker");
  if (line.what && "state" in line.what)
    return speak(first, (await setState(actors, line.what)) ? line.words : undefined);
  if (!deed || !isKeyOf(DEEDS, deed) || (deed === "use" && isRolled(first, line))) return rollLine(actors, line);
  const done: unknown[] = [];
  for (const actor of actors) done.push(await attempt((override) => DEEDS[deed](actor, line, { override })));
  if (done.some(Boolean) && !slotsOf({ deed }).isRaw) await speak(first, line.words);
}

/** Does what a line says, as typed after the command or held by a journal's button. */
export async function playLine(text: string, isD20 = false): Promise<void> {
  if (!isD20 && !text.trim()) return notify("info", t("BLESSURES.Command.help"));
  await afterSaves();
  const line = parseLine(text, surroundings());
  if ("fault" in line) throw explained(line, isD20);
  if (isD20 && activeRules().roll.dice !== "d20") throw new Problem("BLESSURES.Command.noD20");
  await play(line);
}

/** The `chatMessage` hook. Returning false at once tells Foundry that the text was ours. */
export function onChatInput(_log: unknown, message: string): false | void {
  const command = parseCommand(typedText(message));
  if (!command) return;
  void attempt(() =>
    "fault" in command ? Promise.reject(explained(command, true)) : playLine(command.line, command.isD20),
  );
  return false;
}
