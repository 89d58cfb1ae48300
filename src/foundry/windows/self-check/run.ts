import type { CheckId } from "../../../views/self-check/checks";
import { Problem } from "../../base/problems";
import { BELONGINGS_CHECKS } from "./checks/belongings";
import { DATA_CHECKS } from "./checks/data";
import { type Probe, same } from "./checks/expect";
import { FORMAT_CHECKS } from "./checks/formats";
import { FOUNDRY_CHECKS } from "./checks/foundry";
import { JOB_CHECKS } from "./checks/job";
import { MAP_CHECKS } from "./checks/map";
import { keepCardsPrivate, leftovers, sweep } from "./checks/temporary";
import { WINDOW_CHECKS } from "./checks/windows";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      /** Foundry's own, which the v13 types lack. */
      error: (location: string, error: Error) => void;
    }
  }
}

const TIME_LIMIT = 30_000;
const STACK_LINES = 3;

/** An unforeseen error comes with the top of its stack, less the address of the GM's server. */
function describe(error: unknown): string {
  if (error instanceof Problem) return error.message;
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const frames = stack.split("\n").filter((line) => /:\d+:\d+\)?$/.test(line));
  const lines = [String(error), ...frames.slice(0, STACK_LINES).map((frame) => frame.trim())];
  return lines.join("\n").replace(/https?:\/\/[^/\s]+/g, "");
}

async function failureOf(check: Probe): Promise<string | null> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const tooLong = new Promise((_resolve, reject) => {
    timer = setTimeout(() => reject(new Problem("BLESSURES.SelfCheck.tooLong")), TIME_LIMIT);
  });
  // Foundry catches what goes wrong in a hook or in preparing data, and only tells this hook.
  const caught: unknown[] = [];
  const listener = Hooks.on("error", (_location, error) => void caught.push(error));
  try {
    await Promise.race([check(), tooLong]);
  } catch (error) {
    caught.push(error);
  }
  clearTimeout(timer);
  Hooks.off("error", listener);
  return caught.length > 0 ? [...new Set(caught.map(describe))].join("\n") : null;
}

/** Runs each check, whatever became of the one before. The last removes what the others made. */
export async function* runChecks(ids: CheckId[]): AsyncGenerator<[CheckId, string | null]> {
  const { worldTime } = game.time;
  const checks: Record<CheckId, Probe> = {
    ...JOB_CHECKS,
    ...DATA_CHECKS,
    ...BELONGINGS_CHECKS,
    ...MAP_CHECKS,
    ...FORMAT_CHECKS,
    ...FOUNDRY_CHECKS,
    ...WINDOW_CHECKS,
    async tidy() {
      await sweep();
      const left = leftovers().map(({ uuid }) => uuid);
      same("leftovers", left, []);
      same("game.time.worldTime", game.time.worldTime, worldTime);
    },
  };
  // What an interrupted run left behind. If it will not go, `tidy` says so.
  await failureOf(sweep);
  const release = keepCardsPrivate();
  try {
    for (const id of ids) yield [id, await failureOf(checks[id])];
  } finally {
    release();
  }
}
