/** Most sessions make no character. The screens and the work behind them are fetched when they are first needed. */
import type { Person } from "../../base/people";
import { fetched } from "../../base/problems";
import { SYSTEM_ID } from "../../base/system";
import { asWriter } from "../../engine/writing/writer";
import type { ListedType } from "./picker";

export const showCreation = async (actor?: Person): Promise<void> =>
  (await fetched(import("./window"))).showCreation(actor);

export const pickItems = async (actor: Person, type: ListedType): Promise<void> =>
  (await fetched(import("./picker"))).pickItems(actor, type);

export const createCharacter = async (options: unknown): Promise<Person> =>
  (await fetched(import("./api"))).createCharacter(options);

export function serveRequests(): void {
  const askers = (): User.Implementation[] => game.users.filter((user) => Boolean(user.getFlag(SYSTEM_ID, "request")));
  if (!game.user.isActiveGM || askers().length === 0) return;
  asWriter(async () => {
    const { serve } = await fetched(import("./requests"));
    for (const user of askers()) await serve(user);
  });
}
