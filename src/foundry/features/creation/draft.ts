/** A character half made. It is kept in its maker's user flags, so it outlasts a reload and needs no actor. */
import * as v from "valibot";
import { CALLINGS } from "../../../rules/creation";
import { HANDEDNESS } from "../../../rules/ids";
import { LIMITS } from "../../../rules/limits";
import { GENDERS } from "../../../views/phrase";
import { type Person, personAt } from "../../base/people";
import { enqueue } from "../../base/queue";
import { SYSTEM_ID } from "../../base/system";
import { reportFailure } from "../../engine/writing/writer";

const figures = v.record(v.string(), v.pipe(v.number(), v.integer()));

const DRAFT = v.object({
  /** That of the actor's `making`. With no actor yet, the one that it will have: a draft makes one character. */
  id: v.pipe(v.string(), v.regex(/^[a-zA-Z0-9]{16}$/)),
  name: v.pipe(v.string(), v.maxLength(LIMITS.name)),
  calling: v.nullable(v.picklist(CALLINGS)),
  gender: v.picklist(GENDERS),
  handedness: v.picklist(HANDEDNESS),
  /** Until the player changes them, the ratings and the picks follow the calling, under whatever rules are in force. */
  byHand: v.boolean(),
  ratings: figures,
  picks: figures,
});

export type Draft = v.InferOutput<typeof DRAFT>;

/** Drafts are stored as JSON, since Foundry would split the uuids among their keys at each dot. */
function parseDraft(json: unknown): Draft | null {
  try {
    return v.parse(DRAFT, JSON.parse(String(json)));
  } catch {
    return null;
  }
}

/** The draft that a user has sent to the GM's client. */
export const requestedBy = (user: User.Implementation): Draft | null =>
  parseDraft(user.getFlag(SYSTEM_ID, "request")?.draft);

export const madeFrom = ({ id }: Draft): Person | null => personAt(`Actor.${id}`);

const slotOf = (actor: Actor.Implementation | null): string => actor?.id ?? "new";

/** Those of this session, which may be on their way to the server. */
const latest = new Map<string, Draft | null>();

/** One that has been made since is left behind. */
export function savedDraft(actor: Actor.Implementation | null): Draft | null {
  const slot = slotOf(actor);
  const draft = latest.get(slot) ?? parseDraft(game.user.getFlag(SYSTEM_ID, "drafts")?.[slot]);
  const stands = draft && (actor ? actor.getFlag(SYSTEM_ID, "making")?.id === draft.id : !game.actors.has(draft.id));
  return stands ? draft : null;
}

/**
 * Null forgets it. Quick changes share a write: each job saves the latest draft, and Foundry sends nothing if that is
 * stored already.
 */
export function saveDraft(actor: Actor.Implementation | null, draft: Draft | null): void {
  const slot = slotOf(actor);
  latest.set(slot, draft);
  enqueue(() => game.user.setFlag(SYSTEM_ID, "drafts", { [slot]: JSON.stringify(latest.get(slot)) })).catch(
    reportFailure,
  );
}
