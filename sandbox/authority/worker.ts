/** Stands for Foundry's server: one shared worker that takes every page's requests in a single order. */
import { asData, type Data } from "../shared/data";
import { isGM } from "../shared/permissions";
import type { Broadcast, Reply, Request, Versions } from "../shared/protocol";
import { Store } from "./store";
import { performWrite } from "./write";

interface Client {
  userId: string;
  versions: Versions;
  store: Store;
}

const clients = new Map<MessagePort, Client>();
let opened: Promise<Store> | undefined;
let queue = Promise.resolve();
let waiting = 0;
const outbox: [MessagePort, string][] = [];

const online = (): string[] => [...clients.values()].map((client) => client.userId);
const send = (port: MessagePort, reply: Reply): void => void outbox.push([port, JSON.stringify(reply)]);

/** Nobody hears of a change before it is saved. Requests that pile up meanwhile share one save. */
async function saveAndSend(): Promise<void> {
  try {
    await (await opened)?.save();
  } catch (error) {
    for (const port of clients.keys()) send(port, { error: `The world was not saved: ${String(error)}` });
  }
  for (const [port, json] of outbox.splice(0)) port.postMessage(json);
}

function enqueue(work: () => unknown): void {
  waiting++;
  queue = queue.then(work).then(() => (--waiting === 0 ? saveAndSend() : undefined));
}

function broadcast(event: Broadcast, except?: MessagePort): void {
  for (const port of clients.keys()) if (port !== except) send(port, { event });
}

function leave(port: MessagePort, userId: string): void {
  clients.delete(port);
  if (!online().includes(userId)) broadcast({ kind: "presence", userId, active: false });
}

async function join(port: MessagePort, request: Request & { kind: "join" }): Promise<Reply> {
  const { userId, versions } = request;
  const store = await (opened ??= Store.open(request.world));
  if (!online().includes(userId)) broadcast({ kind: "presence", userId, active: true });
  clients.set(port, { userId, versions, store });
  // A page holds this lock for as long as it lives, however it ends.
  void navigator.locks.request(request.lock, () => enqueue(() => leave(port, userId)));
  return { value: { world: store.snapshot(), online: online() } };
}

function setSetting({ store, userId }: Client, key: string, value: string, options: Data): Reply {
  if (store.table("Setting").get(key)?.value === value) return {};
  store.put("Setting", { _id: key, value });
  return { event: { kind: "setting", key, value, options, userId } };
}

function perform(port: MessagePort, client: Client, request: Request): Reply {
  const { store, userId } = client;
  const user = store.table("User").get(userId) ?? {};
  switch (request.kind) {
    case "write":
      return { event: performWrite(store, user, client.versions, request) };
    case "setting":
      if (!isGM(user) && !request.key.endsWith(`@${userId}`)) {
        throw new Error(`User ${String(user.name)} lacks permission to update Setting [${request.key}]`);
      }
      return setSetting(client, request.key, request.value, request.options);
    case "emit":
      broadcast({ ...request, userId }, port);
      return {};
    case "load":
      if (request.replace) store.clear();
      for (const [table, rows] of Object.entries(request.world)) for (const row of rows) store.put(table, row);
      return {};
    case "reset":
      store.clear();
      return { event: { kind: "reset" } };
    case "export":
      return { value: store.snapshot() };
    default:
      return {};
  }
}

/** A combat update may carry seconds for the server to add to the clock. */
function advanceClock(client: Client, request: Request): void {
  if (request.kind !== "write" || request.documentName !== "Combat") return;
  const delta = Number(asData(request.options.worldTime).delta ?? 0);
  if (delta === 0) return;
  const now = Number(client.store.table("Setting").get("core.time")?.value ?? 0);
  const { event } = setSetting(client, "core.time", String(now + delta), {});
  if (event) broadcast(event);
}

async function answer(port: MessagePort, id: number, request: Request): Promise<void> {
  try {
    if (request.kind === "join") return send(port, { id, ...(await join(port, request)) });
    const client = clients.get(port);
    if (!client) throw new Error("This page is not connected");
    const reply = perform(port, client, request);
    send(port, { id, ...reply });
    if (reply.event) broadcast(reply.event, port);
    advanceClock(client, request);
  } catch (error) {
    send(port, { id, error: error instanceof Error ? error.message : String(error) });
  }
}

addEventListener("connect", (connection) => {
  for (const port of (connection as MessageEvent).ports) {
    port.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const { id, request } = JSON.parse(data) as { id: number; request: Request };
      enqueue(() => answer(port, id, request));
    });
    port.start();
  }
});
