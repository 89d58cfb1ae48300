import { catchUp, takeBreather } from "../../rules";
import type { Person } from "../documents/actor";
import { Problem } from "../problems";
import { ownedFrom } from "./guards";
import { giveOrder } from "./order";
import { runNow } from "./run-now";

/** Ends all that is counted in turns. A player takes one for each of their own characters; the GM, for anyone. */
export async function breather(actors: Person[]): Promise<void> {
  if (actors.length === 0) throw new Problem("BLESSURES.Problem.nobody");
  if (!game.user.isGM) {
    await Promise.all(actors.map(ownedFrom).map((actor) => giveOrder(actor, { type: "breather" })));
    return;
  }
  await runNow((now) => ({
    kind: "breather",
    from: now,
    to: now,
    actors,
    featured: actors,
    rule: (draft) => {
      catchUp(draft);
      takeBreather(draft);
    },
  }));
}
