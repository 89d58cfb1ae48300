/** Actors and gift cards as plain data, with a writer that can be stopped after any write. */
import { begin, giftState } from "../../src/rules/goods/gift";
import { parcelsOf } from "../../src/rules/goods/holder";
import { advance, isInTransit, retreat } from "../../src/rules/goods/parcel";

export const stack = (id, kind, quantity, counted = true) => ({
  id,
  kind,
  quantity,
  counted,
  movedBy: [],
  drawnOn: false,
  data: JSON.stringify({ kind, counted }),
  personal: "",
});

export class Market {
  holders = new Map();
  cards = [];
  writes = 0;
  #time = 0;

  constructor(people) {
    for (const [uuid, { coins = 0, stacks = [] }] of Object.entries(people))
      this.holders.set(uuid, { uuid, coins, stacks, handovers: [], horizon: 0 });
  }

  post(giver, receiver, item, quantity) {
    const at = ++this.#time;
    const gift = { card: `card${at}`, at, tries: 0, giver, receiver, item, quantity, undone: false };
    this.cards.push(gift);
    return gift;
  }

  revise(gift, undone) {
    Object.assign(gift, { undone, tries: gift.tries + 1 });
    return this;
  }

  state = (gift) => giftState(gift, this.holders);

  /** Every write that some writer could make now. The first is the one that ours would. */
  get due() {
    const finishing = parcelsOf(this.holders).map((parcel) => advance(parcel, this.holders));
    return [...finishing, ...this.cards.flatMap((gift) => begin(gift, this.holders) ?? [])];
  }

  get retreats() {
    return parcelsOf(this.holders).flatMap((parcel) => retreat(parcel, this.holders) ?? []);
  }

  save(write) {
    const holder = this.holders.get(write.actor);
    const { type, id, quantity, movedBy } = write;
    const others = holder.stacks.filter((held) => held.id !== id);
    this.writes++;
    if (type === "delete") holder.stacks = others;
    else if (type === "count") Object.assign(this.stackOf(write.actor, id), { quantity, movedBy });
    else if (type === "create") {
      if (others.length < holder.stacks.length) throw new Error(`The id ${id} is taken.`);
      const { kind, counted } = JSON.parse(write.data);
      holder.stacks.push({ ...stack(id, kind, quantity, counted), movedBy, personal: write.personal });
    } else {
      const replaced = [write.handover.card, ...(write.forget?.cards ?? [])];
      holder.handovers = [...holder.handovers.filter(({ card }) => !replaced.includes(card)), write.handover];
      holder.coins = write.coins ?? holder.coins;
      holder.horizon = write.forget?.horizon ?? holder.horizon;
    }
  }

  /** Writes until nothing is due, or is cut off after `most` writes. */
  settle(most = Infinity) {
    const limit = 20 * (this.cards.length + parcelsOf(this.holders).length);
    for (let made = 0, write; made < most && (write = this.due[0]); made++) {
      if (made > limit) throw new Error("The writer never comes to an end.");
      this.save(write);
    }
    return this;
  }

  give(...terms) {
    const gift = this.post(...terms);
    this.settle();
    return gift;
  }

  stackOf = (uuid, id) => this.holders.get(uuid).stacks.find((held) => held.id === id);

  /** One actor's goods by kind, without the kinds of which there is none. */
  goodsOf(uuid) {
    const { coins, stacks } = this.holders.get(uuid);
    return tally([["coins", coins], ...stacks.map(({ kind, quantity }) => [kind, quantity])]);
  }

  /** Goods that are on nobody's sheet, as `[kind, quantity]`. */
  get inTransit() {
    return parcelsOf(this.holders)
      .filter((parcel) => isInTransit(parcel, this.holders))
      .map(({ handover }) => [handover.item ? handover.kind : "coins", handover.quantity]);
  }

  get total() {
    const held = [...this.holders.keys()].flatMap((uuid) => Object.entries(this.goodsOf(uuid)));
    return tally([...held, ...this.inTransit]);
  }
}

export function tally(lots) {
  const totals = {};
  for (const [kind, quantity] of lots) totals[kind] = (totals[kind] ?? 0) + quantity;
  return Object.fromEntries(Object.entries(totals).filter(([, quantity]) => quantity !== 0));
}
