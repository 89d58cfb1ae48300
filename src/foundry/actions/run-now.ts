import type { Person } from "../documents/actor";
import type { ReportMessage } from "../documents/message";
import { runBatch, type Batch } from "../writing/batch";
import { enqueue } from "../writing/queue";
import { untilMirrored } from "../writing/until";
import { requireGM } from "./guards";

/** Runs a batch that the GM asked for, reading the world only when its turn comes. */
export async function runNow(plan: (now: number) => Batch): Promise<ReportMessage | undefined> {
  requireGM();
  let actors: Person[] = [];
  const report = await enqueue(() => {
    const batch = plan(game.time.worldTime);
    ({ actors } = batch);
    return runBatch(batch);
  });
  await untilMirrored(actors);
  return report;
}
