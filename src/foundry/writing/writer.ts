import type { Person } from "../documents/person";
import { isNewer, worldIsNewer } from "../documents/newer-format";
import { t } from "../i18n";
import { notify } from "../problems";
import { enqueue } from "./queue";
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

/** Queues upkeep that a hook has set off. The job must be safe to run twice, and must pick its actors with `isWrittenHere`. */
export function asWriter(job: () => Promise<unknown>, lastTry = false): void {
  if (!game.ready || !mayWrite()) return;
  enqueue(async () => {
    if (await isLeadingTab()) await job();
    // The other tab may close before it is done.
    else if (!lastTry) setTimeout(() => asWriter(job, true), SECOND_LOOK);
  }).catch((error: unknown) => {
    console.error(error);
    notify("error", t("BLESSURES.Problem.upkeep"));
  });
}
