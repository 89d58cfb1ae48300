/** The writer's part in a gift: it finishes what is on its way, then begins what the cards ask for. */
import {
  advance,
  begin,
  giftState,
  parcelsOf,
  retreat,
  type GiftState,
  type GoodsWrite,
  type Holders,
  type Parcel,
} from "../../rules";
import { isRecent } from "../cards/watch";
import { everyMessage, isGift, messageOfKind, type GiftMessage } from "../documents/message";
import { isNewer } from "../documents/newer-format";
import { personAt } from "../world";
import { asWriter, isWrittenHere, mayWrite, writerOf } from "../writing/writer";
import { isGiftAuthorised } from "./authority";
import { everyHolder, giftOn, holdersAmong, sidesOf } from "./holders";
import { saveGoods } from "./write";

/** The ids of the cards that may have a move to begin, oldest first. */
const asking = new Set<string>();

export const giftAt = (id: string): GiftMessage | undefined => messageOfKind(isGift, id);

/** Why a move that is due cannot begin, if so. Nothing leaves one side until someone is there to write the other. */
export function holdOnGift(message: GiftMessage): "newer" | "forbidden" | "failed" | "unattended" | null {
  if (isNewer(message.system)) return "newer";
  if (!isGiftAuthorised(message)) return "forbidden";
  if (message.system.failed) return "failed";
  return sidesOf(message).every(writerOf) ? null : "unattended";
}

/** With `undone`, as it would be if the card said so. */
export const stateOfGift = (message: GiftMessage, undone = message.system.undone): GiftState =>
  giftState({ ...giftOn(message), undone }, holdersAmong(sidesOf(message)));

function writesHereFor(uuid: string): boolean {
  const actor = personAt(uuid);
  return actor !== null && isWrittenHere(actor);
}

/** One thing to push forward, asked afresh after each write. */
interface Job {
  card: string;
  next: (holders: Holders) => GoodsWrite | null;
  /** What to write if that will not land. */
  fallback?: (holders: Holders) => GoodsWrite | null;
}

function parcelJob({ sender: { uuid }, handover: { card, other } }: Parcel): Job {
  const afresh = (rule: typeof retreat) => (holders: Holders) => {
    const parcel = parcelsOf(holders).find(({ sender, handover }) => sender.uuid === uuid && handover.card === card);
    return parcel ? rule(parcel, holders) : null;
  };
  return {
    card,
    next: afresh(advance),
    fallback: writesHereFor(uuid) && writesHereFor(other) ? afresh(retreat) : undefined,
  };
}

/** The cards whose goods are due to move, or are moving. The others are forgotten until they are edited. */
export function openGifts(): GiftMessage[] {
  return [...asking].flatMap((card) => {
    const message = giftAt(card);
    if (message && ["due", "moving"].includes(stateOfGift(message))) return [message];
    asking.delete(card);
    return [];
  });
}

function cardJobs(): Job[] {
  return openGifts().flatMap((message) => {
    if (stateOfGift(message) !== "due" || holdOnGift(message)) return [];
    const gift = giftOn(message);
    return { card: gift.card, next: (holders: Holders) => begin(gift, holders) };
  });
}

/** A vetoed write resolves like any other. It has landed if the rules no longer ask for it. */
async function lands(next: Job["next"], write: GoodsWrite | null): Promise<boolean> {
  const actor = write && personAt(write.actor);
  if (!actor) return false;
  await saveGoods(actor, write).catch(console.warn);
  return JSON.stringify(next(everyHolder())) !== JSON.stringify(write);
}

/** False if nothing could be written, and the card then says so. */
async function push({ card, next, fallback }: Job, write: GoodsWrite): Promise<boolean> {
  const asked = giftAt(card)?.system.asked;
  if ((await lands(next, write)) || (fallback && (await lands(fallback, fallback(everyHolder()))))) return true;
  const message = giftAt(card);
  if (message && message.system.asked === asked && (game.user.isGM || message.isAuthor))
    await message.update({ system: { failed: true } });
  return false;
}

async function settle(): Promise<void> {
  const stuck = new Set<string>();
  for (;;) {
    const holders = everyHolder();
    const [first] = [...parcelsOf(holders).map(parcelJob), ...cardJobs()].flatMap((job) => {
      const write = stuck.has(job.card) ? null : job.next(holders);
      return write && writesHereFor(write.actor) ? { job, write } : [];
    });
    if (!first) return;
    if (!(await push(first.job, first.write))) stuck.add(first.job.card);
  }
}

/** For a card that is posted or edited. */
export function onGiftAsked(message: ChatMessage.Implementation): void {
  if (!isGift(message) || message.system.failed) return;
  asking.add(message.id ?? "");
  asWriter(settle);
}

/** For a client that has become a writer. Goods on their way always arrive; a card left for long waits for a click. */
export function finishGifts(): void {
  if (!mayWrite()) return;
  for (const { id } of everyMessage().filter(isGift).filter(isRecent)) asking.add(id ?? "");
  asWriter(settle);
}

let isStale = false;

/** For when the other side's writer has done its part, or the other side has been deleted. */
export function settleSoon(): void {
  isStale = true;
  // A thousand tokens that are deleted together cost one search of the world.
  asWriter(async () => {
    if (!isStale) return;
    isStale = false;
    await settle();
  });
}
