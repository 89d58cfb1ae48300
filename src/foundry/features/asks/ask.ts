/** Posts the card that asks several actors for a roll, or puts them in danger. */
import { fallOf, type Hazard, takesPart, type Test } from "../../../rules/asks";
import { LIMITS } from "../../../rules/limits";
import { askSummary, type Secrecy } from "../../../views/chat/ask-card";
import { ifGiven, numberFrom } from "../../base/arguments";
import { ownedFrom, patientFrom, presentAmong, requireGM, requireOn } from "../../base/guards";
import { t } from "../../base/i18n";
import { actingPersons, type Person, presentParty, selectedPersons } from "../../base/people";
import { Problem } from "../../base/problems";
import { activeRules, currentThreshold } from "../../base/settings";
import { publicText } from "../../data/effects/carried";
import { cardMoment } from "../../engine/cards/moment";
import { createCard, speakerOf, usersToTell } from "../../engine/cards/post";
import { type AskMessage, isAsk } from "./question";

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
  isFall?: boolean;
}

const memberOf = ({ uuid, publicName }: Person) => ({ uuid, name: publicName });

function checkAsking(actors: Person[], { rival, hazard, threshold }: Asking): void {
  // A player may walk their own character into a fire, as they may expose it to a disease.
  if (!hazard) requireGM();
  requireOn("checks");
  if (actors.length === 0) throw new Problem("BLESSURES.Ask.problem.nobody");
  if (actors.length > LIMITS.asked) throw new Problem("BLESSURES.Ask.problem.tooMany", { max: LIMITS.asked });
  actors.forEach(ownedFrom);
  ifGiven(threshold, (value) => numberFrom(value, "threshold"));
  if (rival) presentAmong([rival]);
  if (rival && hazard) throw new Problem("BLESSURES.Ask.problem.opposedHazard");
  if (rival && actors.includes(patientFrom(rival)))
    throw new Problem("BLESSURES.Ask.problem.ownRival", { name: rival.displayName });
}

/** The height of a fall would give its threshold away, and so would a name or a description that says it. */
export function asPosted(asking: Asking): Asking {
  const { isFall, secret = "none", hazard } = asking;
  if (!isFall || secret === "none" || !hazard) return asking;
  const subject = t("BLESSURES.Hazard.anyFall");
  return { ...asking, subject, description: "", hazard: { ...hazard, harm: { ...hazard.harm, source: subject } } };
}

/** With an `id`, asking twice posts one card. */
export async function askFor(named: Person[], asking: Asking, id?: string): Promise<AskMessage> {
  checkAsking(named, asking);
  const actors = presentAmong(named);
  const { test, rival, rivalTest = test } = asking;
  const { hazard = null, secret = "none", subject = "", description = "" } = asPosted(asking);
  const set = rival?.isOfType("npc") ? rival.system.threshold : null;
  const people = rival && set === null ? [...actors, rival] : actors;
  const system = {
    test,
    hazard,
    secret,
    subject,
    description,
    moment: cardMoment(people),
    people: people.map(memberOf),
    threshold: asking.threshold ?? set ?? currentThreshold(),
    rival: rival ? { ...memberOf(rival), test: rivalTest } : null,
  };
  const isUnseen = people.every(({ isHidden }) => isHidden);
  const whisper = isUnseen ? usersToTell(people, people).map((user) => user.id) : [];
  return createCard(isAsk, { _id: id, type: "ask", speaker: speakerOf(null), system, whisper }, askSummary(system));
}

export function perilOf(item: Item.Implementation): Asking {
  if (!item.isOfType("hazard")) throw new Problem("BLESSURES.Hazard.notAHazard", { name: item.name });
  return {
    ...item.system.peril,
    subject: item.name,
    isFall: item.system.metres > 0,
    description: publicText(item.system.description),
  };
}

export function fallFrom(height: unknown): Asking {
  const metres = numberFrom(height, "metres");
  const subject = t("BLESSURES.Hazard.fall", { metres });
  return { ...fallOf(metres, subject, activeRules()), subject, isFall: true };
}

/** The selected tokens, else the party. A player speaks only for their own. */
export function whomToAsk(): Person[] {
  if (!game.user.isGM) return actingPersons();
  const selected = selectedPersons();
  return (selected.length > 0 ? selected : presentParty()).filter(({ system }) => takesPart(system.patient));
}
