/**
 * A player who may not create actors leaves their draft in their own user flags, which no other player can write.
 * The active GM's client, now or when one next connects, checks it again and creates the character.
 */
import type { Person } from "../../base/people";
import { Problem } from "../../base/problems";
import { enqueue } from "../../base/queue";
import { SYSTEM_ID } from "../../base/system";
import { type Entry, ownEdition, packedEntries } from "./catalogue";
import { type Draft, madeFrom, requestedBy } from "./draft";
import { createFrom, fillIn, requireMayCreate, requireSound } from "./make";
import { Workshop } from "./workshop";

export interface Request {
  /** As JSON. */
  draft: string;
  /** The compendium of ours that the player picked from, in their language. */
  edition: string;
}

export const withdrawRequest = (user: User.Implementation): Promise<unknown> =>
  user.setFlag(SYSTEM_ID, "request", null);

/** Gives the character, or null if the GM's client has been asked for it. */
export function finish(actor: Person | null, draft: Draft, packed: Entry[]): Promise<Person | null> {
  const { user } = game;
  // In turn, so that a second try reads what the first has written.
  return enqueue(async () => {
    const workshop = new Workshop(actor, user, packed);
    if (actor) return fillIn(actor, draft, workshop);
    if (madeFrom(draft)) return madeFrom(draft);
    if (user.can("ACTOR_CREATE")) return createFrom(draft, workshop, user);
    if (requestedBy(user)) throw new Problem("BLESSURES.Creation.waiting");
    requireMayCreate(user);
    requireSound(draft, workshop);
    const shown = Object.entries(draft.picks).filter(([key]) => workshop.offers.some((offer) => offer.key === key));
    const json = JSON.stringify({ ...draft, picks: Object.fromEntries(shown) });
    await user.setFlag(SYSTEM_ID, "request", { draft: json, edition: ownEdition() });
    return null;
  });
}

/** A request that no longer holds is handed back. The player's draft is as they left it, and shows what is wrong. */
export async function serve(user: User.Implementation): Promise<void> {
  const packed = await packedEntries(user, user.getFlag(SYSTEM_ID, "request")?.edition ?? "");
  const draft = requestedBy(user);
  try {
    const workshop = new Workshop(null, user, packed);
    const isOffered = (key: string): boolean => workshop.offers.some((offer) => offer.key === key);
    requireMayCreate(user);
    if (draft && !game.actors.has(draft.id) && Object.keys(draft.picks).every(isOffered))
      await createFrom(draft, workshop, user);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
  } finally {
    await withdrawRequest(user);
  }
}
