import type { Actor } from "../documents/actor";
import type { ChatMessage } from "../documents/chat-message";
import type { DocumentCollection } from "../documents/collection";
import type { Combat } from "../documents/combat";
import { CompendiumCollection, WorldCollection, type PackMetadata } from "../documents/compendium";
import type { Macro } from "../documents/plain-documents";
import { receiveWrite } from "../documents/responses";
import type { Scene } from "../documents/token";
import { Users, type User } from "../documents/user";
import type { Data } from "../shared/data";
import type { Broadcast, Joined } from "../shared/protocol";
import { canvas } from "../shell/canvas";
import { Collection } from "./collection";
import { MODE_KEY, MODES } from "./const";
import { Localization } from "./i18n";
import { coreVersion, page, release, userIdOf } from "./page";
import { ClientSettings } from "./settings";
import { deliver, socket } from "./socket";
import { announce, game } from "./state";
import type { GameTime } from "./time";

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string | null })[];
  languages?: { lang: string; path: string }[];
  documentTypes: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackMetadata[];
  socket?: boolean;
  grid?: { type?: number; distance?: number; units?: string; diagonals?: number };
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
  initiative?: string;
}

export interface Game {
  ready: boolean;
  paused: boolean;
  _documentsReady: boolean;
  release: typeof release;
  system: Manifest;
  userId: string;
  user: User;
  i18n: Localization;
  settings: ClientSettings;
  time: GameTime;
  collections: Collection<DocumentCollection>;
  packs: Collection<CompendiumCollection>;
  users: Users;
  actors: WorldCollection<Actor>;
  items: WorldCollection;
  journal: WorldCollection;
  scenes: WorldCollection<Scene>;
  combats: WorldCollection<Combat>;
  messages: WorldCollection<ChatMessage>;
  macros: WorldCollection<Macro>;
  readonly combat: Combat | null;
}

export type PackContents = Record<"documents" | "folders", Data[]>;

const COLLECTIONS = {
  User: "users",
  Folder: "folders",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  JournalEntry: "journal",
  Macro: "macros",
  RollTable: "tables",
  ChatMessage: "messages",
};

/** What exists during `init`: no documents, no packs and no user yet. */
export function createGame(manifest: Manifest, { world }: Joined): void {
  Object.assign(game, {
    release,
    paused: false,
    version: coreVersion,
    system: manifest,
    world: { id: page.world },
    modules: new Collection(),
    userId: userIdOf(page.user),
    socket,
    i18n: new Localization(),
    settings: new ClientSettings(world.Setting ?? []),
    clipboard: { copyPlainText: (text: string) => navigator.clipboard.writeText(text) },
  });
  game.settings.register("core", MODE_KEY, { type: String, default: MODES[0] });
  game.settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
  game.settings.register("core", "compendiumConfiguration", { scope: "world", default: {} });
}

function addPack(...contents: ConstructorParameters<typeof CompendiumCollection>): void {
  const pack = new CompendiumCollection(...contents);
  game.packs.set(pack.collection, pack);
}

function addWorldPack({ name, label, type }: Data, world: Joined["world"] = {}): void {
  addPack(
    "world",
    { name: String(name), label: String(label), type: String(type) },
    { documents: world[`world.${String(name)}`] },
  );
}

function viewedCombat(): Combat | null {
  const here = game.combats.filter(({ _source: { scene } }) => scene === null || scene === canvas.scene?.id);
  return here.find(({ active }) => active) ?? here[0] ?? null;
}

export function loadDocuments({ world, online }: Joined, packs: Map<PackMetadata, PackContents>): void {
  Object.assign(game, { packs: new Collection(), collections: new Collection() });
  world.ChatMessage?.sort((a, b) => Number(a.timestamp) - Number(b.timestamp));
  for (const [name, property] of Object.entries(COLLECTIONS)) {
    const collection = name === "User" ? new Users(name) : new WorldCollection(name);
    Reflect.set(game, property, collection);
    game.collections.set(name, collection);
    for (const data of world[name] ?? []) collection.admit(data);
  }
  for (const [metadata, contents] of packs) addPack(game.system.id, metadata, contents);
  for (const metadata of world.Compendium ?? []) addWorldPack(metadata, world);
  for (const user of game.users) user.active = online.includes(String(user.id));
  game.user = game.users.get(game.userId, { strict: true }) as User;

  const activeScene = () => game.scenes.find(({ active }) => active);
  const viewedScene = { get: () => canvas.scene ?? undefined };
  Object.defineProperty(game, "combat", { get: viewedCombat });
  Object.defineProperties(game.combats, {
    viewed: { get: viewedCombat },
    active: { get: () => (viewedCombat()?.active ? viewedCombat() : undefined) },
  });
  Object.defineProperties(game.scenes, { active: { get: activeScene }, viewed: viewedScene, current: viewedScene });

  game._documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

export function handleEvent(event: Broadcast): unknown {
  switch (event.kind) {
    case "write":
      if (event.documentName !== "Compendium") return receiveWrite(event);
      for (const metadata of event.entries) addWorldPack(metadata);
      return announce("Compendium");
    case "setting":
      return game.settings.receive(event.key, event.value, event.options, event.userId);
    case "emit":
      return deliver(event.channel, event.payload, event.userId);
    case "presence":
      game.users.get(event.userId)?.setActive(event.active);
      return announce("User");
    default:
      return location.reload();
  }
}
