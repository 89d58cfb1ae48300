/** Gathers what an action card shows from the world as it is now, for this viewer. */
import { hasLocation } from "../../../rules/anatomy";
import { locationsOf } from "../../../rules/bodies";
import type { Origin } from "../../../rules/ids";
import { actionCard, type ActionNow, type Hold, type PatientNow } from "../../../views/chat/action-card";
import { isUnchecked } from "../../../views/chat/action-state";
import { hiddenRequest } from "../../../views/chat/challenge";
import type { Told } from "../../../views/chat/news";
import { actionSummary, cardTitle } from "../../../views/chat/summary";
import type { Wording } from "../../../views/phrase";
import { gmIds } from "../../base/messages";
import { asPlayersRead, bodyOf, personAt, readsAsGM, readsAsOwner } from "../../base/people";
import { activeRules } from "../../base/settings";
import { offersFor } from "../../engine/cards/events";
import { wasUnfolded } from "../../engine/cards/folds";
import type { CardContext } from "../../engine/cards/model";
import { namedForViewer } from "../../engine/cards/post";
import { keepsSecret, knownEvents, knownFacts } from "../../engine/secrets";
import { writerOf } from "../../engine/writing/writer";
import { namesakesAmong } from "../../ui/opponents";
import { questionBehind, questionIn } from "./answers";
import { wasCrossed } from "./apply";
import { isOrphaned, isOutdated } from "./authority";
import type { ActionData } from "./card";
import { type ActionMessage, isHiddenRoll } from "./message";
import { outcomeOn } from "./outcomes";
import { assignmentsOf, awaitsApproval, isUncast, recipientsOf } from "./state";

/** What other features draw on an action card, such as the buttons of a defence. */
export const ACTION_SECTIONS: ((message: ActionMessage) => Partial<ActionNow>)[] = [];

type Summarised = Parameters<typeof actionSummary>[0] & Partial<Pick<ActionData, "veiled" | "outcomes">>;

/** A spell that could not be cast tells neither of its roll nor of what it would have done. */
const asUncast = <Facts extends Summarised>(card: Facts): Facts => ({
  ...card,
  dice: [],
  modifiers: [],
  verdicts: [],
  challenges: [],
  orders: card.orders.filter(({ order }) => order.type === "cast"),
});

/**
 * The stored text reaches every reader and stays, so it tells neither a secret nor what the GM has yet to approve.
 * A card that leaves someone nameless reaches a player who must not read what it says of them. So does a veiled one.
 */
export function publicSummary(card: Summarised, isHeld: boolean): Wording[] {
  if (card.veiled || card.people.some(({ name }) => !name)) return [cardTitle(card)];
  const eventsOn = (uuid: string): Told[] => card.outcomes?.find(({ actor }) => actor === uuid)?.happenings ?? [];
  const known = asPlayersRead(() => knownFacts(card, eventsOn));
  const facts = { ...card, ...known, ...(isHeld && { orders: [] }) };
  const uncast = eventsOn(card.source).some(({ refusal }) => refusal === "manaBurn");
  return actionSummary(uncast ? asUncast(facts) : facts, bodyOf);
}

const locationsAt = (uuid: string, origin: Origin): string[] =>
  hasLocation(origin, activeRules()) ? locationsOf({ body: bodyOf(uuid) }, activeRules()) : ["general"];

/** As the card words it. */
export function shownHold(message: ActionMessage): Hold | null {
  const hold = message.system.hold ?? (awaitsApproval(message) ? "unapproved" : null);
  if (hold !== "forbidden") return hold;
  if (!isOrphaned(message)) return isOutdated(message) ? "outdated" : hold;
  return message.system.isHarmlessOrphan ? null : "orphaned";
}

/** Deleting the question reveals nothing. */
const hidesThreshold = (reply: ActionMessage): boolean =>
  reply.system.veiled && !readsAsGM() && questionBehind(reply)?.hides !== "nothing";

function patientsOn(message: ActionMessage, facts: ActionData): PatientNow[] {
  const tasks = assignmentsOf(message);
  return recipientsOf(facts).map((uuid) => {
    const actor = personAt(uuid);
    const state = actor ? (tasks.find((task) => task.actor === actor)?.state ?? "held") : "gone";
    return {
      uuid,
      state: facts.archived ? "expired" : state,
      attended: actor !== null && writerOf(actor) !== null,
      events: outcomeOn(message, uuid),
      offers: offersFor(actor, facts.undone),
      showsTrack: actor?.type === "character" || readsAsOwner(actor),
    };
  });
}

export function actionContext(message: ActionMessage): CardContext {
  const sections: Partial<ActionNow> = Object.assign({}, ...ACTION_SECTIONS.map((section) => section(message)));
  if (!message.system.isReadable)
    return hiddenRequest(sections.challenges ?? [], isHiddenRoll(message), activeRules().roll.under);
  const uncast = isUncast(message) && message.system.hold === "superseded";
  const facts = uncast ? asUncast(message.system.toObject()) : message.system.toObject();
  const hold = uncast ? null : shownHold(message);
  const named = namedForViewer(facts.people);
  // The GM may apply a card that failed its check all the same, and must then see who it really hits.
  const people = isUnchecked(hold)
    ? [...recipientsOf(facts), ...facts.challenges.map(({ target }) => target)].map((uuid) => ({
        uuid,
        name: personAt(uuid)?.displayName ?? named.find((one) => one.uuid === uuid)?.name ?? "",
        gender: personAt(uuid)?.displayGender,
      }))
    : named;
  const patients = patientsOn(message, facts);
  const eventsOn = (uuid: string): Told[] => patients.find((one) => one.uuid === uuid)?.events ?? [];
  const view = actionCard(
    { ...facts, people, ...knownFacts(facts, eventsOn) },
    {
      challenges: [],
      ...(!uncast && sections),
      hold,
      namesakes: namesakesAmong(people),
      veiled: hidesThreshold(message),
      patients: patients.map((one) => ({ ...one, events: one.events && knownEvents(one.uuid, one.events) })),
      keepsSecret:
        keepsSecret(facts.source, [], facts.modifiers) ||
        patients.some(({ uuid }) => keepsSecret(uuid, eventsOn(uuid))),
      isGM: readsAsGM(),
      isUnfolded: wasUnfolded(message.id) || wasUnfolded(questionIn(facts.answers)),
      mayRevise: message.system.mayRevise,
      under: activeRules().roll.under,
      unseenByGM: message.whisper.length > 0 && !gmIds().some((id) => message.whisper.includes(id)),
      bodyOf,
      locationsOf: locationsAt,
    },
  );
  return { ...view, ...(wasCrossed(message) && { status: "BLESSURES.CardState.crossed" }) };
}
