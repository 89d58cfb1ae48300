/** `globalThis.sandbox`, the handle that tests and benchmarks use. */
import { random } from "../dice/random";
import { builtActors } from "../documents/token";
import { randomID } from "../shared/data";
import type { World } from "../shared/protocol";
import { scrollingTexts } from "../shell/canvas";
import { ask, disconnect, holdWire, link, writes } from "./connection";
import { activity, errors, pause, sounds, takeErrors } from "./monitor";

/** Resolves, with a count that grows with all activity, once no write, render or queued job is in flight on this page. */
async function idle(): Promise<number> {
  while (link.connected) {
    if (activity.pending > 0) {
      await pause(5);
      continue;
    }
    const { started } = activity;
    await ask({ kind: "ping" });
    await pause(0);
    if (started === activity.started) break;
  }
  return activity.started;
}

/** Events reach a page in order, so once a ping is back, it has heard of every write that another page has finished. */
async function caughtUp(): Promise<void> {
  if (link.connected) await ask({ kind: "ping" });
}

export const sandbox = {
  writes,
  errors,
  scrollingTexts,
  sounds,
  builtActors,
  idle,
  caughtUp,
  disconnect,
  holdWire,
  random,
  get latency(): number {
    return link.latency;
  },
  set latency(ms: number) {
    link.latency = ms;
  },
  resetWrites: (): void => void writes.splice(0),
  takeErrors,
  exportWorld: (): Promise<unknown> => ask({ kind: "export" }),
  /** Stores documents unchecked, as a saved world holds them. Pages see them once they reload. */
  async loadWorld(world: World, { replace = false } = {}): Promise<void> {
    for (const row of Object.values(world).flat()) row._id ??= randomID();
    await ask({ kind: "load", world, replace });
  },
};
