/** How a check fails. `what` is code, not prose: it tells a maintainer where to look. */
import type { BlessuresApi } from "../../../../api";
import { Problem } from "../../../base/problems";
import { pause } from "../../../base/queue";

export type Probe = () => unknown;

const PATIENCE = 8000;

const shown = (value: unknown): string => JSON.stringify(value) ?? "undefined";

export function same(what: string, found: unknown, expected: unknown): void {
  if (shown(found) !== shown(expected))
    throw new Problem("BLESSURES.SelfCheck.mismatch", { what, expected: shown(expected), found: shown(found) });
}

export function present<Value>(what: string, value: Value | null | undefined | false): Value {
  if (!value) throw new Problem("BLESSURES.SelfCheck.missing", { what });
  return value;
}

/** For what follows from a hook, which nothing can await. */
export async function eventually(what: string, read: () => unknown, expected: unknown): Promise<void> {
  const deadline = Date.now() + PATIENCE;
  while (shown(read()) !== shown(expected) && Date.now() < deadline) await pause(20);
  same(what, read(), expected);
}

/** As a macro gets it. */
export const api = (): BlessuresApi<unknown, unknown, unknown> => Reflect.get(game.system, "api");
