/** Splits the time that a page spends between the system's script and everything else, with Chromium's profiler. */

const isOurs = (url) => url.includes("/systems/");

/**
 * A sample belongs to the innermost script on its stack, so a built-in that we call is ours, and the sandbox's
 * validation of our update is not. Compiled templates have code but no URL, and are ours; so has the
 * benchmark's own code, which no script of the page calls.
 */
function ourMilliseconds({ nodes, samples, timeDeltas }) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const ours = new Set();
  const visit = ({ id, callFrame: { url, lineNumber }, children = [] }, inherited, inPage) => {
    const own = url ? isOurs(url) : inherited || (inPage && lineNumber >= 0);
    if (own) ours.add(id);
    for (const child of children) visit(byId.get(child), own, inPage || url !== "");
  };
  visit(nodes[0], false, false);
  return samples.reduce((total, id, index) => total + (ours.has(id) ? (timeDeltas[index + 1] ?? 0) : 0), 0) / 1000;
}

/** Runs `work`, and gives our script's share and the whole duration, in milliseconds. */
export async function profiled(page, work, microseconds = 100) {
  const session = await page.context().newCDPSession(page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: microseconds });
  await session.send("Profiler.start");
  const start = performance.now();
  const result = await work();
  const wall = performance.now() - start;
  const { profile } = await session.send("Profiler.stop");
  await session.detach();
  return { ours: ourMilliseconds(profile), wall, result, profile };
}

export const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure());
  return median(values);
}
