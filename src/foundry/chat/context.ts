/** Gathers what the card views need from the world as it is now, for this viewer. */
import { openWounds } from "../../rules";
import { actionCard } from "../../views/chat/action-card";
import type { Offers } from "../../views/chat/news";
import { reportCard } from "../../views/chat/report-card";
import { holdOn, partsOf } from "../cards/state";
import type { Person } from "../documents/actor";
import { mayRevise, type ActionMessage, type ReportMessage } from "../documents/message";
import { calendar, personAt } from "../world";
import { answerTo } from "../cards/answers";
import { writerOf } from "../writing/writer";
import { defencesOf } from "./defences";

export interface CardContext {
  /** The card still depends on its actors' state. Otherwise only a change to the message itself can alter it. */
  live: boolean;
}

function offersFor(actor: Person | null, undone: boolean): Offers {
  if (!actor || undone || !game.user.isGM) return { fate: false, mark: () => false };
  const { patient } = actor.system;
  return { fate: openWounds(patient).some(({ dyingAsked }) => dyingAsked), mark: (id) => !patient.marks[id] };
}

export function actionContext(message: ActionMessage): CardContext {
  const facts = message.system.toObject();
  const hold = holdOn(message);
  // The GM may apply it all the same, and must then see who it really hits.
  if (hold === "forbidden")
    facts.cast = message.system.patients.map((uuid) => ({ uuid, name: personAt(uuid)?.displayName ?? "" }));
  const patients = partsOf(message).map(({ actor, key, standing }) => ({
    uuid: actor.uuid,
    standing,
    attended: writerOf(actor) !== null,
    events: actor.system.receipt(key)?.events ?? [],
    offers: offersFor(actor, facts.undone),
  }));
  const challenges = facts.challenges.map((challenge) => {
    const defender = personAt(challenge.target);
    const { answer } = answerTo(message.id ?? "", challenge.target);
    const open = defender?.isOwner && !answer && !facts.undone && hold !== "forbidden" && hold !== "newer";
    return { ...challenge, answered: answer !== undefined, defences: open ? defencesOf(message, defender) : [] };
  });
  return actionCard(facts, { hold, patients, challenges, isGM: game.user.isGM, mayRevise: mayRevise(message) });
}

export function reportContext({ system }: ReportMessage): CardContext {
  return reportCard(system, calendar(), game.user.isGM, (uuid) => offersFor(personAt(uuid), system.undone));
}
