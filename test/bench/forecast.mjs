/** A forecast of the sample party, timed by the clock, since that is what a GM waits for. */
import { median } from "./profile.mjs";

const SEEDS = 5;
const BANDITS = [{ actor: "Actor.npcBandit0000000", count: 6 }];
const WITH_CAPTAIN = ["Actor.npcBoss000000000", { actor: "Actor.npcBandit0000000", count: 5 }];

/** A rival task, always waiting to run, shows the longest time for which the page could not have answered a click. */
function timed(page, options, cancelAfter) {
  return page.evaluate(
    async ([options, cancelAfter]) => {
      const { port1, port2 } = new MessageChannel();
      const start = performance.now();
      let [last, pause] = [start, 0];
      port1.addEventListener("message", () => {
        pause = Math.max(pause, performance.now() - last);
        last = performance.now();
        port2.postMessage(null);
      });
      port1.start();
      port2.postMessage(null);
      const signal = cancelAfter ? AbortSignal.timeout(cancelAfter) : undefined;
      await game.system.api.forecast({ ...options, signal }).catch((error) => {
        if (!signal?.aborted) throw error;
      });
      port1.close();
      return { wall: performance.now() - start, pause };
    },
    [options, cancelAfter],
  );
}

/** Milliseconds for which the page's thread has had a processor. Unlike the clock, it leaves out other programs. */
async function processorTime(session) {
  const { metrics } = await session.send("Performance.getMetrics");
  return metrics.find(({ name }) => name === "ThreadTime").value * 1000;
}

export async function forecast({ open, report }) {
  const page = await open("sample");
  const first = await timed(page, { foes: BANDITS });
  const medianTime = async (foes) => {
    const times = [];
    for (let seed = 1; seed <= SEEDS; seed++) times.push((await timed(page, { foes, seed })).wall);
    return median(times);
  };
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const before = await processorTime(session);
  report("A forecast of 2,000 fights, 4 against 6 bandits", await medianTime(BANDITS), "ms", 1000);
  report("  its processor time, mean", ((await processorTime(session)) - before) / SEEDS, "ms");
  report("  the first after loading", first.wall, "ms", 1000);
  report("  its longest hold on the page", first.pause, "ms", 50);
  report("  with a captain among the 6", await medianTime(WITH_CAPTAIN), "ms", 1000);
  const crowd = { foes: [{ ...BANDITS[0], count: 96 }], runs: 100_000 };
  report("Stopping a forecast of 100 combatants", (await timed(page, crowd, 500)).wall - 500, "ms", 50);
}
