/** A forecast of the sample party, timed by the clock, since that is what a GM waits for. */
import { sixFoes } from "../browser/support/round.js";
import { median, medianOf } from "./profile.mjs";

const SEEDS = [1, 2, 3, 4, 5];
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

/** From opening the window on a fight of 4 against 6, in a page that has just loaded, to the first figures in it. */
async function firstEstimate(page) {
  await sixFoes(page);
  return page.evaluate(async () => {
    for (const token of canvas.tokens.placeables)
      if (token.actor.type === "npc") token.control({ releaseOthers: false });
    await sandbox.idle();
    const start = performance.now();
    void game.system.api.openForecast();
    while (!document.querySelector('.blessures-forecast [data-risk="anyHurt"]'))
      await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  });
}

export async function forecast({ open, report }) {
  const estimate = await medianOf(3, async () => firstEstimate(await open("sample")));
  report("Opening the forecast, to its first figures", estimate, "ms", 100);
  const page = await open("sample");
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const measure = async (what, foes, seeds) => {
    const runs = [];
    for (const seed of seeds) {
      const before = await processorTime(session);
      runs.push({ ...(await timed(page, { foes, seed })), busy: (await processorTime(session)) - before });
    }
    const middle = (figure) => median(runs.map((run) => run[figure]));
    report(what, middle("wall"), "ms", { share: 1 });
    report("– of which on the processor", middle("busy"), "ms");
    report("– its longest hold on the page", middle("pause"), "ms", 50);
  };
  await measure("The first forecast after loading: 2,000 fights, 4 against 6 bandits", BANDITS, [0]);
  await measure("Later forecasts of that fight", BANDITS, SEEDS);
  await measure("With a captain among the 6", WITH_CAPTAIN, SEEDS);
  const crowd = { foes: [{ ...BANDITS[0], count: 96 }], runs: 100_000 };
  report("Stopping a forecast of 100 combatants", (await timed(page, crowd, 500)).wall - 500, "ms", 50);
}
