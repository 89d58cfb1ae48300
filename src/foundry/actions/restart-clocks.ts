import { restartCounting } from "../../rules";
import { everyPerson, hasHistory } from "../world";
import { runNow } from "./run-now";

/** After the clock was set back on purpose: healing goes on from the time that it now shows. */
export async function restartClocks(): Promise<void> {
  await runNow((now) => ({
    kind: "time",
    from: now,
    to: now,
    actors: everyPerson().filter(hasHistory),
    rule: (draft) => restartCounting(draft.patient, draft),
  }));
}
