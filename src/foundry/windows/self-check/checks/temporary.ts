/** The documents that the checks play with. Players see none of them, and a flag says which to remove. */
import { t } from "../../../base/i18n";
import { isPerson, type Person } from "../../../base/people";
import { queueDrained } from "../../../base/queue";
import { SYSTEM_ID } from "../../../base/system";
import { isAsk } from "../../../features/asks/question";
import { isGift } from "../../../features/goods/holders";
import { type ActionMessage, isAction } from "../../../features/orders/message";
import { isReport } from "../../../features/time/steps";
import { api, present } from "./expect";

const flags = () => ({ [SYSTEM_ID]: { selfCheck: true, runner: game.user.id } });
const named = () => ({ name: t("BLESSURES.SelfCheck.dummy"), flags: flags() });

export const messages = (): ChatMessage.Implementation[] => game.messages.contents;

const isFlagged = (document: object | undefined): boolean =>
  foundry.utils.getProperty(document ?? {}, `flags.${SYSTEM_ID}.selfCheck`) === true;

function isDummy(uuid: string): boolean {
  const [documentName, id = ""] = uuid.split(".");
  return isFlagged(documentName === "Scene" ? game.scenes.get(id) : game.actors.get(id));
}

/** A report may be posted by another GM's client, which does not flag it. */
function isAboutDummies(message: ChatMessage.Implementation): boolean {
  if (isAction(message)) return isDummy(message.system.source);
  if (isGift(message)) return isDummy(message.system.receiver);
  if (isAsk(message)) return message.system.people.some(({ uuid }) => isDummy(uuid));
  if (!isReport(message)) return false;
  const { patients, entries, unlisted } = message.system;
  const uuids = [...patients, ...entries.map(({ actor }) => actor)];
  return uuids.length > 0 && unlisted === 0 && uuids.every(isDummy);
}

/** Until released, cards about dummies go to this GM alone. They lose their `rolls`, which everyone would see and hear. */
export function keepCardsPrivate(): () => void {
  const listener = Hooks.on("preCreateChatMessage", (message) => {
    if (isAboutDummies(message))
      message.updateSource({ whisper: [game.userId], blind: false, rolls: [], sound: null, flags: flags() });
  });
  return () => Hooks.off("preCreateChatMessage", listener);
}

export async function dummy(type: "character" | "npc" = "character"): Promise<Person> {
  // On the wound track, an NPC suffers as a character does, but only GMs read reports about it.
  const system: object = type === "npc" ? { mode: "track" } : {};
  const actor = await Actor.implementation.create({ ...named(), type, system });
  return present("Actor.create()", isPerson(actor) && actor);
}

/** On a leg, where no ruleset makes it kill. */
export const hurt = async (actor: Person, severity: "minor" | "light" | "grave"): Promise<string> =>
  present("inflict()", await api().inflict(actor, { severity, location: "leftLeg" }));

type Placed = { base: Person; scene: Scene.Implementation; token: TokenDocument.Implementation; actor: Person };

/** An unlinked token, of a new NPC unless `of` is given, on a scene that nobody is looking at. */
export async function dummyToken(of?: Person): Promise<Placed> {
  const base = of ?? (await dummy("npc"));
  // Foundry activates a world's first scene, which would pull every player to it.
  const listener = Hooks.on("preCreateScene", (scene) => {
    if (isFlagged(scene)) scene.updateSource({ active: false }, {});
  });
  const created = await Scene.implementation
    .create({ ...named(), active: false, navigation: false, grid: { type: CONST.GRID_TYPES.SQUARE, units: "m" } })
    .finally(() => Hooks.off("preCreateScene", listener));
  const data = { name: base.name, actorId: base.id, actorLink: false };
  const scene = present("Scene.create()", created);
  const [token] = (await scene.createEmbeddedDocuments("Token", [data])) ?? [];
  const actor = token?.actor;
  return { base, scene, token: present("Token", token), actor: present("token.actor", isPerson(actor) && actor) };
}

/** A fight in its first round. Move it with `update` only: `nextRound` would advance the world's clock. */
export async function dummyFight(token: TokenDocument.Implementation): Promise<Combat.Implementation> {
  const sceneId = token.parent?.id;
  const data = { scene: sceneId, active: false, flags: flags() };
  const combat = present("Combat.create()", await Combat.implementation.create(data));
  await combat.createEmbeddedDocuments("Combatant", [{ sceneId, tokenId: token.id, actorId: token.actorId }]);
  await combat.update({ round: 1, turn: 0 });
  return combat;
}

export function lastCardOf({ uuid }: Person): ActionMessage {
  const cards = messages().filter(isAction);
  const last = cards.findLast(({ system }) => system.source === uuid);
  return present("ChatMessage", last);
}

/** In the order of removal: a card is known by its actor, and a token needs its own. */
export function leftovers(): { uuid: string; delete(): Promise<unknown> }[] {
  return [
    ...game.combats.filter(isFlagged),
    ...messages().filter((message) => isFlagged(message) || isAboutDummies(message)),
    ...game.scenes.filter(isFlagged),
    ...game.actors.filter(isFlagged),
  ];
}

/** Deleting a fight that has started would post its summary. */
async function forgetStart(combat: Combat.Implementation): Promise<void> {
  await combat.update({ round: 0 });
  await combat.unsetFlag(SYSTEM_ID, "began");
}

/** One document that cannot be removed does not keep the others. */
export async function sweep(): Promise<void> {
  for (const combat of game.combats.filter(isFlagged)) await forgetStart(combat).catch(console.warn);
  await queueDrained();
  for (const document of leftovers()) await document.delete().catch(console.warn);
}

let justStarted = true;

/** Removes what a run left when its GM reloaded or left. A user who is still here may be in the middle of one. */
export function sweepAbandoned(): void {
  const runners = game.actors
    .filter(isFlagged)
    .map((actor) => game.users.get(actor.getFlag(SYSTEM_ID, "runner") ?? ""));
  const mayBeRunning = runners.some((user) => user?.active && !(justStarted && user.isSelf));
  justStarted = false;
  if (game.user.isActiveGM && runners.length > 0 && !mayBeRunning) void sweep();
}
