/** Gathers what the card views need from the world as it is now, for this viewer. */
import { hasLocation, locationsOf, openWounds, type GameEvent, type Origin } from "../../rules";
import { actionCard, mayBeABlow, type Hold } from "../../views/chat/action-card";
import type { Offers } from "../../views/chat/news";
import { reportCard } from "../../views/chat/report-card";
import { mayApplyTo } from "../actions/afterwards";
import { isAreaSpell } from "../asks/question";
import { isVeiled } from "../asks/replies";
import { isOutdated } from "../cards/authority";
import { awaitsApproval, holdOn, partsOf } from "../cards/state";
import { isHarmlessOrphan, isOrphaned } from "../cards/orphans";
import { nameForViewer } from "../cards/unseen";
import type { Person } from "../documents/person";
import { gmIds, mayRevise, type ActionMessage, type Card, type ReportMessage } from "../documents/message";
import { activeRules } from "../settings";
import { bodyOf, calendar, personAt } from "../world";
import { answerTo } from "../cards/answers";
import { receiptKey, receiptOf } from "../writing/steps";
import { writerOf } from "../writing/writer";
import { defencesOf } from "./defences";
import { namesakesAmong } from "./namesakes";
import { keepsSecret, knownCard, knownEntry } from "../secrets";
import { workOn } from "../surgery/clock";

export interface CardContext {
  /** The card still depends on its actors' state. Otherwise only a change to the message itself can alter it. */
  live: boolean;
}

function offersFor(actor: Person | null, undone: boolean): Offers {
  if (!actor || undone || !game.user.isGM) return { fate: false, mark: () => false };
  const { patient } = actor.system;
  return { fate: openWounds(patient).some(({ dyingAsked }) => dyingAsked), mark: (id) => !patient.marks[id] };
}

/** What a card did to an actor. A card that is played again can also be the first to tell of something later. */
function eventsOf(actor: Person, { id }: Card): GameEvent[] {
  const { receipts } = actor.system;
  const own = receiptKey(id ?? "", actor.uuid);
  const keys = [own, ...Object.keys(receipts).filter((key) => key !== own && receipts[key]?.card === id)];
  return keys.flatMap((key) => actor.system.receipt(key)?.details.events ?? []);
}

const locationsAt = (uuid: string, origin: Origin): string[] =>
  hasLocation(origin, activeRules()) ? locationsOf({ body: bodyOf(uuid) }, activeRules()) : ["general"];

function shownHold(message: ActionMessage): Hold | null {
  const hold = holdOn(message) ?? (awaitsApproval(message) ? "unapproved" : null);
  if (hold !== "forbidden") return hold;
  if (!isOrphaned(message)) return isOutdated(message) ? "outdated" : hold;
  return isHarmlessOrphan(message) ? null : "orphaned";
}

export function actionContext(message: ActionMessage): CardContext {
  const facts = message.system.toObject();
  const hold = shownHold(message);
  const isUnchecked = hold === "forbidden" || hold === "orphaned" || hold === "outdated";
  facts.cast = facts.cast.map((member) => ({ ...member, name: member.name || nameForViewer(member.uuid) }));
  const storedName = (uuid: string): string => facts.cast.find((member) => member.uuid === uuid)?.name ?? "";
  // The GM may apply it all the same, and must then see who it really hits.
  if (isUnchecked)
    facts.cast = [...message.system.patients, ...facts.challenges.map(({ target }) => target)].map((uuid) => ({
      uuid,
      name: personAt(uuid)?.displayName ?? storedName(uuid),
      gender: personAt(uuid)?.displayGender,
    }));
  const patients = partsOf(message).map(({ actor, label, state }) => ({
    uuid: actor.uuid,
    state,
    attended: writerOf(actor) !== null,
    // The cost of a refused cure has been given back.
    events: label.undone && !facts.undone ? [] : eventsOf(actor, message),
    offers: offersFor(actor, facts.undone),
    showsTrack: actor.type === "character" || actor.isOwner,
  }));
  // Those whom an area spell catches have rows of their own, as for any hazard.
  const challenges = (isAreaSpell(message) ? [] : facts.challenges).map((challenge) => {
    const defender = personAt(challenge.target);
    const { answered } = answerTo(message, challenge.target);
    const open = defender?.isOwner && !answered && !facts.undone && !isUnchecked && hold !== "newer";
    return { ...challenge, answered, gone: !defender, defences: open ? defencesOf(message, defender) : [] };
  });
  const { isGM } = game.user;
  const unseenByGM = message.whisper.length > 0 && !gmIds().some((id) => message.whisper.includes(id));
  const [known, knownPatients] = knownCard(facts, patients);
  return actionCard(known, {
    hold,
    namesakes: namesakesAmong(facts.cast),
    veiled: isVeiled(message),
    patients: knownPatients,
    work: workOn(message),
    keepsSecret:
      keepsSecret(facts.source, [], facts.modifiers) || patients.some(({ uuid, events }) => keepsSecret(uuid, events)),
    challenges,
    isGM,
    mayRevise: mayRevise(message),
    under: activeRules().roll.under,
    unseenByGM,
    mayApplyTo: mayBeABlow(facts) && mayApplyTo(message),
    bodyOf,
    locationsOf: locationsAt,
  });
}

export function reportContext(message: ReportMessage): CardContext {
  const facts = message.system.toObject();
  const entries = facts.entries.map((entry) => {
    const actor = personAt(entry.actor);
    const receipt = facts.moment && actor && receiptOf(message, actor);
    return { ...entry, body: actor?.system.body, ...(actor && receipt && { replayed: eventsOf(actor, message) }) };
  });
  const card = reportCard({ ...facts, entries: entries.map(knownEntry) }, calendar(), game.user.isGM, (uuid) =>
    offersFor(personAt(uuid), facts.undone),
  );
  return Object.assign(card, {
    keepsSecret: entries.some(({ actor, happenings, replayed }) => keepsSecret(actor, replayed ?? happenings)),
  });
}
