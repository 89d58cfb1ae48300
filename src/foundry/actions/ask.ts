/** Posts the card that asks several actors for a roll, or puts them in danger. */
import { LIMITS, type Hazard, type Test } from "../../rules";
import { askSummary, type Secrecy } from "../../views/chat/ask-card";
import { paragraph } from "../cards/content";
import { cardMoment } from "../cards/moment";
import { usersToTell } from "../cards/unseen";
import { isAsk, type AskMessage } from "../documents/message";
import type { Person } from "../documents/person";
import { Problem } from "../problems";
import { currentThreshold } from "../settings";
import { ifGiven, numberFrom } from "./arguments";
import { ownedFrom, patientFrom, presentAmong, requireGM } from "./guards";

export interface Asking {
  test: Test;
  /** Left out, it is a rival NPC's, else the GM's current one. */
  threshold?: number;
  secret?: Secrecy;
  /** Makes it an opposed check. A character rolls `rivalTest`, or else the same test. */
  rival?: Person;
  rivalTest?: Test;
  hazard?: Hazard;
  subject?: string;
  description?: string;
}

const memberOf = ({ uuid, publicName }: Person) => ({ uuid, name: publicName });

function checkAsking(actors: Person[], { rival, hazard, threshold }: Asking): void {
  // A player may walk their own character into a fire, as they may expose it to a disease.
  if (!hazard) requireGM();
  if (actors.length === 0) throw new Problem("BLESSURES.Ask.problem.nobody");
  if (actors.length > LIMITS.asked) throw new Problem("BLESSURES.Ask.problem.tooMany", { max: LIMITS.asked });
  actors.forEach(ownedFrom);
  ifGiven(threshold, (value) => numberFrom(value, "threshold"));
  if (rival) presentAmong([rival]);
  if (rival && hazard) throw new Problem("BLESSURES.Ask.problem.opposedHazard");
  if (rival && actors.includes(patientFrom(rival)))
    throw new Problem("BLESSURES.Ask.problem.ownRival", { name: rival.displayName });
}

/** With an `id`, asking twice posts one card. */
export async function askFor(named: Person[], asking: Asking, id?: string): Promise<AskMessage> {
  checkAsking(named, asking);
  const actors = presentAmong(named);
  const { test, rival, rivalTest = test, hazard = null, secret = "none", subject = "", description = "" } = asking;
  const set = rival?.isOfType("npc") ? rival.system.threshold : null;
  const people = rival && set === null ? [...actors, rival] : actors;
  const system = {
    test,
    hazard,
    secret,
    subject,
    description,
    moment: cardMoment(people),
    cast: people.map(memberOf),
    threshold: asking.threshold ?? set ?? currentThreshold(),
    rival: rival ? { ...memberOf(rival), test: rivalTest } : null,
  };
  const isUnseen = people.every(({ isHidden }) => isHidden);
  const data: ChatMessage.CreateData = {
    _id: id,
    type: "ask",
    // Left to Foundry, the speaker would be whichever token is selected.
    speaker: { alias: game.user.name },
    content: paragraph(askSummary(system)),
    system: foundry.utils.deepClone(system),
    whisper: isUnseen ? usersToTell(people, people).map((user) => user.id) : [],
  };
  const message = await ChatMessage.implementation.create(data, { keepId: id !== undefined, chatBubble: false });
  if (!message || !isAsk(message)) throw new Problem("BLESSURES.Problem.notPosted");
  return message;
}
