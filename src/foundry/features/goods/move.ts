/** The writer's part in a gift: it finishes what is on its way, then begins what the cards ask for. */
import {
  advance,
  begin,
  type GiftState,
  giftState,
  type GoodsWrite,
  type Holders,
  isUnderWay,
  type Parcel,
  parcelsOf,
  retreat,
} from "../../../rules/goods";
import { messageOfKind } from "../../base/messages";
import { type Person, personAt, persons } from "../../base/people";
import { markFailed } from "../../engine/cards/settle";
import type { Chore } from "../../engine/writing/upkeep";
import { isWrittenHere } from "../../engine/writing/writer";
import { type GiftMessage, giftOn, handoversOf, holdersAmong, isGift, sidesOf } from "./holders";
import { saveGoods } from "./write";

/** The ids of the cards that may have a move to begin, oldest first. */
const asking = new Set<string>();
/** Those whose goods are on their way, so that a gift costs no search of the world. */
const senders = new Set<Person>();

const giftAt = (id: string): GiftMessage | undefined => messageOfKind(isGift, id);

function holdersInPlay(): Holders {
  const sending = [...senders].filter((actor) => personAt(actor.uuid) === actor);
  const others = sending.flatMap(handoversOf).flatMap((one) => (isUnderWay(one) ? personAt(one.other) : []));
  const sides = [...asking].flatMap((card) => giftAt(card)?.system.concerns.map(personAt) ?? []);
  return holdersAmong(persons([...sending, ...others, ...sides]));
}

function noteSenders(actors: Person[]): void {
  for (const actor of actors) senders[handoversOf(actor).some(isUnderWay) ? "add" : "delete"](actor);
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

/** A vetoed write resolves like any other. It has landed if the rules no longer ask for it. */
async function lands(next: Job["next"], write: GoodsWrite | null): Promise<boolean> {
  const actor = write && personAt(write.actor);
  if (!actor) return false;
  await saveGoods(actor, write).catch(console.warn);
  return JSON.stringify(next(holdersInPlay())) !== JSON.stringify(write);
}

/** False if nothing could be written, and the card then says so. */
async function push({ card, next, fallback }: Job, write: GoodsWrite): Promise<boolean> {
  const tries = giftAt(card)?.system.tries ?? 0;
  if ((await lands(next, write)) || (fallback && (await lands(fallback, fallback(holdersInPlay()))))) return true;
  const message = giftAt(card);
  if (message) await markFailed(message, tries);
  return false;
}

/** A card whose goods are neither due to move nor moving is forgotten, until it is edited. */
function cardJobs(): Job[] {
  return [...asking].flatMap((card) => {
    const message = giftAt(card);
    const state = message && stateOfGift(message);
    if (state !== "due" && state !== "moving") asking.delete(card);
    if (!message || state !== "due" || message.system.hold) return [];
    return { card, next: (holders: Holders) => begin(giftOn(message), holders) };
  });
}

export async function moveGoods(message?: GiftMessage): Promise<void> {
  if (message) asking.add(message.id ?? "");
  const stuck = new Set<string>();
  while (asking.size + senders.size > 0) {
    const holders = holdersInPlay();
    const [first] = [...parcelsOf(holders).map(parcelJob), ...cardJobs()].flatMap((job) => {
      const write = stuck.has(job.card) ? null : job.next(holders);
      return write && writesHereFor(write.actor) ? { job, write } : [];
    });
    if (!first) return;
    if (!(await push(first.job, first.write))) stuck.add(first.job.card);
  }
}

/** With no GM online, each side has its own writer, who learns here that its turn has come. */
export const MOVE_GOODS: Chore = {
  note: noteSenders,
  async run({ actors }) {
    noteSenders(actors);
    await moveGoods();
  },
};
