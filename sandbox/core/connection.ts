import { randomID } from "../shared/data";
import type { Broadcast, Joined, Reply, Request, Versions } from "../shared/protocol";
import { activity, fail, pause, refusal, track } from "./monitor";
import { page, userIdOf } from "./page";

export interface LoggedWrite {
  action: string;
  documentName: string;
  parentUuid: string | null;
  count: number;
}

export const writes: LoggedWrite[] = [];
export const link = { latency: page.latency, connected: true };

const { port } = new SharedWorker(new URL("../authority/worker.ts", import.meta.url), {
  type: "module",
  /* @vite-ignore */ name: page.world,
});
const awaited = new Map<number, { resolve(value: unknown): void; reject(error: Error): void }>();
let lastId = 0;
let releaseLock: (() => void) | undefined;
let handleEvent: ((event: Broadcast) => unknown) | undefined;
const backlog: Broadcast[] = [];

let held: Promise<void> | undefined;

/** Nothing passes on the wire, either way, until the function that this gives is called. */
export function holdWire(): () => void {
  let release = (): void => {};
  held = new Promise((resolve) => (release = resolve));
  return release;
}

/** With `jitter`, one message in ten is held up, as on a busy machine. */
const stall = (): number => (Math.random() < 0.1 ? Math.random() * page.jitter : 0);

/** One direction of the wire: half the latency, and never out of order. */
function lane(): (deliver: () => void) => void {
  let tail = Promise.resolve();
  return (deliver) => {
    const delay = link.latency / 2 + stall();
    const arrival = delay > 0 ? pause(delay) : undefined;
    tail = tail
      .then(() => arrival)
      .then(() => held)
      .then(deliver)
      .catch(fail);
  };
}
const [outgoing, incoming] = [lane(), lane()];

function receive(json: string): void {
  if (!link.connected) return;
  const { id = 0, event, value, error } = JSON.parse(json) as Reply;
  const caller = awaited.get(id);
  awaited.delete(id);
  if (error !== undefined) return caller ? caller.reject(refusal(error)) : fail(error);
  if (!event) return caller?.resolve(value);
  activity.started++;
  if (!handleEvent) return void backlog.push(event);
  try {
    const result = handleEvent(event);
    caller?.resolve(result);
  } catch (cause) {
    fail(cause);
    caller?.reject(new Error("The answer could not be applied", { cause }));
  }
}

port.addEventListener("message", ({ data }: MessageEvent<string>) => incoming(() => receive(data)));
port.start();

export function ask(request: Request): Promise<unknown> {
  // Like a dropped socket: the request is simply never answered.
  if (!link.connected) return new Promise(() => {});
  const id = ++lastId;
  const json = JSON.stringify({ id, request });
  outgoing(() => link.connected && port.postMessage(json));
  return new Promise((resolve, reject) => awaited.set(id, { resolve, reject }));
}

export function write(request: Request & { kind: "write" | "setting" }): Promise<unknown> {
  if (request.kind === "setting")
    writes.push({ action: "update", documentName: "Setting", parentUuid: null, count: 1 });
  else {
    const { action, documentName, parentUuid, entries } = request;
    writes.push({ action, documentName, parentUuid, count: entries.length });
  }
  return track(ask(request));
}

export async function join(versions: Versions): Promise<Joined> {
  const lock = `page-${randomID()}`;
  await new Promise<void>((held) => {
    void navigator.locks.request(lock, () => new Promise<void>((release) => ((releaseLock = release), held())));
  });
  return (await ask({ kind: "join", world: page.world, userId: userIdOf(page.user), lock, versions })) as Joined;
}

/** Events that came while the page was starting are handled first. */
export function listen(handler: (event: Broadcast) => unknown): void {
  handleEvent = handler;
  for (const event of backlog.splice(0)) handler(event);
}

export function disconnect(): void {
  link.connected = false;
  releaseLock?.();
}
