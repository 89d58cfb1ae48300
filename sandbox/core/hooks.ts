import { fail, foreign } from "./monitor";

type Callback = (...args: unknown[]) => unknown;
interface Listener {
  id: number;
  fn: Callback;
  once: boolean;
}

const RETIRED = new Set(["renderChatMessage", "getChatLogEntryContext", "renderPlayerList"]);
const events: Record<string, Listener[]> = {};
let lastId = 0;

function heard(hook: string, fn: Callback, args: unknown[]): unknown {
  try {
    return fn(...args);
  } catch (error) {
    if (hook !== "error") run("error", [`Hooks#${hook}`, error, {}], false);
    throw error;
  }
}

function run(hook: string, args: unknown[], stoppable: boolean): boolean {
  for (const { id, fn, once } of events[hook] ?? []) {
    if (once) Hooks.off(hook, id);
    if (foreign(`Hook ${hook}`, () => heard(hook, fn, args)) === false && stoppable) return false;
  }
  return true;
}

export const Hooks = {
  events,
  on(hook: string, fn: Callback, { once = false } = {}): number {
    if (RETIRED.has(hook)) fail(`The ${hook} hook is deprecated or gone since v13`);
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },
  once: (hook: string, fn: Callback): number => Hooks.on(hook, fn, { once: true }),
  off(hook: string, which: number | Callback): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== which && fn !== which);
  },
  call: (hook: string, ...args: unknown[]): boolean => run(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => run(hook, args, false),
};
