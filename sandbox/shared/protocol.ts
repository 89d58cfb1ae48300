import type { Data } from "./data";

export type Action = "create" | "update" | "delete";

/** Stored documents by table: a document name, `Setting`, `Compendium`, or the id of a world pack. */
export type World = Record<string, Data[]>;

export interface Write {
  kind: "write";
  action: Action;
  documentName: string;
  parentUuid: string | null;
  pack: string | null;
  /** New documents, changes, or bare `{_id}`s to delete. */
  entries: Data[];
  options: Data;
}

export interface Versions {
  coreVersion: string;
  systemId: string;
  systemVersion: string;
}

export type Request =
  | Write
  | { kind: "join"; world: string; userId: string; lock: string; versions: Versions }
  | { kind: "load"; world: World; replace: boolean }
  | { kind: "setting"; key: string; value: string; options: Data }
  | { kind: "emit"; channel: string; payload: unknown }
  | { kind: "export" | "ping" | "reset" };

export type Written = Write & { userId: string; delta?: Data };

export type Broadcast =
  | Written
  | { kind: "setting"; key: string; value: string; options: Data; userId: string }
  | { kind: "emit"; channel: string; payload: unknown; userId: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "reset" };

export interface Joined {
  world: World;
  online: string[];
}

/** `id` is present when the message answers a request of the client that receives it. */
export interface Reply {
  id?: number;
  event?: Broadcast;
  value?: unknown;
  error?: string;
}
