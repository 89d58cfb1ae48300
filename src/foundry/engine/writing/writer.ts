import { isNewer, worldIsNewer } from "../../base/guards";
import { t } from "../../base/i18n";
import type { Person } from "../../base/people";
import { notify } from "../../base/problems";
import { enqueue } from "../../base/queue";
import { isLeadingTab } from "./tabs";

const SECOND_LOOK = 5000;

/** The one user who writes an actor's wounds: the active GM, else the same owner on every client. */
export function writerOf(actor: Person): User.Implementation | null {
  if (worldIsNewer() || isNewer(actor.system) || actor.inCompendium) return null;
  const { activeGM } = game.users;
  if (activeGM) return activeGM;
  const owners = game.users.filter((user) => user.active && actor.testUserPermission(user, "OWNER"));
  return owners.sort((a, b) => (a.id < b.id ? -1 : 1))[0] ?? null;
}

export const isWrittenHere = (actor: Person): boolean => writerOf(actor)?.id === game.userId;

/** Whether this user might write for any actor at all, which spares players a search of the whole world. */
export const mayWrite = (): boolean => !worldIsNewer() && (game.users.activeGM?.id ?? game.userId) === game.userId;

/** Queues work that a hook has set off. The job must be safe to run twice, and must pick its actors with `isWrittenHere`. */
export async function inTurnAsWriter(job: () => Promise<unknown>, lastTry = false): Promise<void> {
  if (!game.ready || !mayWrite()) return;
  await enqueue(async () => {
    if (await isLeadingTab()) await job();
    // The other tab may close before it is done.
    else if (!lastTry) setTimeout(() => void inTurnAsWriter(job, true), SECOND_LOOK);
  }).catch(reportFailure);
}

export const asWriter = (job: () => Promise<unknown>): void => void inTurnAsWriter(job);

export function reportFailure(error: unknown): void {
  console.error(error);
  notify("error", t("BLESSURES.Problem.upkeep"));
}
