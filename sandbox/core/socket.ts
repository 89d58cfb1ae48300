import { ask } from "./connection";
import { fail, foreign, track } from "./monitor";
import { game } from "./state";

type Listener = (payload: unknown, senderId: string) => unknown;

/** The sandbox's own channel, on which clients share their targets. */
export const TARGETS_CHANNEL = "userActivity";

const listeners = new Map<string, Listener[]>();

export const socket = {
  emit(channel: string, payload: unknown): void {
    const open = channel === TARGETS_CHANNEL || (game.system.socket && channel === `system.${game.system.id}`);
    if (open) void track(ask({ kind: "emit", channel, payload }));
    else fail(`The manifest does not open the socket channel "${channel}"`);
  },
  on(channel: string, listener: Listener): void {
    listeners.set(channel, [...(listeners.get(channel) ?? []), listener]);
  },
  off(channel: string, listener: Listener): void {
    listeners.set(channel, listeners.get(channel)?.filter((other) => other !== listener) ?? []);
  },
};

export function deliver(channel: string, payload: unknown, senderId: string): void {
  for (const listener of listeners.get(channel) ?? []) foreign(`Socket ${channel}`, () => listener(payload, senderId));
}
