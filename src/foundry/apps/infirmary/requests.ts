/** The cards by which players ask for a rest. */
import { isPerson, type Person } from "../../documents/person";
import { isNotice } from "../../documents/message";

export interface Proposal {
  days?: number;
  actor?: Person;
}

/** Null for any other message, and for a request that has been granted. */
export function restAskedBy(message: ChatMessage.Implementation): Proposal | null {
  if (!isNotice(message) || message.system.kind !== "restRequest" || message.system.granted) return null;
  const actor = ChatMessage.implementation.getSpeakerActor(message.speaker);
  return { days: message.system.days, actor: isPerson(actor) ? actor : undefined };
}

/** Tells those who asked that they have rested, so that a request is not granted twice. */
export async function markGranted(rested: Person[]): Promise<void> {
  const uuids = new Set<string | undefined>(rested.map(({ uuid }) => uuid));
  const granted = game.messages.filter((message) => uuids.has(restAskedBy(message)?.actor?.uuid));
  const updates = granted.map(({ id }) => ({ _id: id, system: { granted: true } }));
  if (updates.length > 0) await ChatMessage.implementation.updateDocuments(updates);
}
