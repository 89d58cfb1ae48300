/** Reads a character and the lists as the rules' budget, and turns choices back into Foundry's data. */
import {
  type Budget,
  budgetOf,
  carryOf,
  choicesFor,
  countOf,
  faultsOf,
  tallyOf,
  type Ware,
} from "../../../rules/creation";
import { derivedId } from "../../../rules/derived-id";
import type { Fighter } from "../../../rules/reading";
import { faultPhrase } from "../../../views/creation/screen";
import type { Phrase } from "../../../views/phrase";
import { isPerson, type Person } from "../../base/people";
import { activeRules, isOn } from "../../base/settings";
import { fighterOf } from "../../data/documents/fighter";
import { type SystemItem, systemItems } from "../../data/documents/item";
import { catalogueFor, copyOf, type Entry, isForCreatures, overlaid } from "./catalogue";
import type { Draft } from "./draft";
import { makingOf } from "./state";

export type Offer = Ware & Entry;

const priceOf = ({ system }: SystemItem): number => ("price" in system && system.price) || 0;

/** Where coins are counted, what has no price is not for sale. */
function isWare(item: SystemItem): boolean {
  const { roll, ratings } = activeRules();
  if (isForCreatures(item) || (item.type === "armour" && !isOn("armour"))) return false;
  if (item.type === "spell") return ratings.some(({ id, hidden }) => id === roll.ratings.cast && !hidden);
  return item.type === "skill" || (item.system.isGoods && (priceOf(item) > 0 || !isOn("belongings")));
}

function offerOf({ key, item }: Entry, isHeld: boolean): Offer {
  const { count } = item.system;
  const held = item.isOfType("skill") ? Math.max(0, item.system._source.bonus) : (count ?? 1);
  return {
    key,
    item,
    kind: item.type === "skill" || item.type === "spell" ? item.type : "goods",
    price: priceOf(item),
    weight: ("weight" in item.system && item.system.weight) || 0,
    lot: count === null ? null : (!isHeld && count) || 1,
    held: isHeld ? held : 0,
  };
}

/** The field of an item's `system` that holds how many were picked. */
export const countData = ({ kind, lot }: Ware, count: number): object =>
  kind === "skill" ? { bonus: count } : lot === null ? {} : { quantity: count };

/** All that one character can be made from, as the world stands. */
export class Workshop {
  readonly offers: Offer[];
  readonly budget: Budget;
  /** Added by an attempt that was cut off before the character was made. */
  readonly leftovers: string[];
  /** What it holds that is no ware. */
  readonly #kept: SystemItem[];

  /** `actor` is null for a character that does not exist yet. */
  constructor(
    readonly actor: Person | null,
    user: User.Implementation,
    packed: Entry[],
  ) {
    const making = actor && makingOf(actor);
    const items = actor ? systemItems(actor) : [];
    this.leftovers = items.map((_, place) => derivedId(making?.id ?? "", place)).filter((id) => actor?.items.has(id));
    const held = items.filter(({ id }) => !this.leftovers.includes(id ?? ""));
    const listed = catalogueFor(user, packed).filter(({ item }) => isWare(item));
    this.offers = overlaid(listed, held.filter(isWare)).map((entry) => offerOf(entry, held.includes(entry.item)));
    this.#kept = held.filter((item) => !isWare(item));
    const { ratings = {}, coins = 0 } = actor?.system._source ?? {};
    this.budget = budgetOf({ ratings, coins, reopened: making?.reopened ?? false }, this.offers, activeRules());
  }

  /** A character that is made again starts as it is. */
  firstDraft(): Draft {
    const { actor, budget } = this;
    return this.fitted({
      id: (actor && makingOf(actor)?.id) ?? foundry.utils.randomID(),
      name: actor?.name ?? "",
      calling: null,
      gender: actor?.system.gender ?? "masculine",
      handedness: actor?.system.handedness ?? "right",
      byHand: budget.start.reopened,
      ratings: {},
      picks: {},
    });
  }

  fitted(draft: Draft): Draft {
    return draft.byHand ? draft : { ...draft, ...choicesFor(draft.calling, this.budget, activeRules()) };
  }

  faults(draft: Draft): Phrase[] {
    const nameOf = (key: string): string => this.offers.find((offer) => offer.key === key)?.item.name ?? "";
    return faultsOf(draft, this.budget).map((fault) => faultPhrase(fault, nameOf));
  }

  /** A carrying capacity that was set by hand is kept. */
  systemData(draft: Draft): object {
    const [rules, { start }] = [activeRules(), this.budget];
    const { ratings, coins } = tallyOf(draft, this.budget);
    const stored = this.actor?.system._source.movement.carry;
    const follows = !start.reopened || stored === carryOf(start.ratings, rules);
    return {
      ratings,
      gender: draft.gender,
      handedness: draft.handedness,
      movement: { carry: follows ? carryOf({ ...start.ratings, ...ratings }, rules) : stored },
      ...(coins !== null && { coins: Math.max(0, coins) }),
    };
  }

  /** Of two pieces for one part of the body, it is the later that is worn: the new one, and then the dearer. */
  #copies(offers: Offer[], draft: Draft): Item.CreateData[] {
    return offers
      .filter((offer) => countOf(offer, draft) > 0)
      .sort((a, b) => b.held - a.held || a.price - b.price)
      .map((offer, place) => {
        const data = copyOf(offer.item);
        foundry.utils.mergeObject(data, { system: countData(offer, countOf(offer, draft)) });
        return { ...data, _id: derivedId(draft.id, place) };
      });
  }

  /** The items that it does not hold yet. Their ids are fixed, which is how `leftovers` are known. */
  newItems(draft: Draft): Item.CreateData[] {
    const unheld = this.offers.filter(({ item }) => !item.actor);
    return this.#copies(unheld, draft);
  }

  /** The character, unhurt, as the rules would read it. Nothing is saved. */
  preview(draft: Draft): Fighter {
    const items = [...this.#copies(this.offers, draft), ...this.#kept.map((item) => item.toObject())];
    const system = foundry.utils.mergeObject({ ratings: { ...this.budget.start.ratings } }, this.systemData(draft));
    const actor: unknown = new Actor.implementation({ _id: draft.id, type: "character", name: "?", system, items });
    if (!isPerson(actor)) throw new Error("A module has replaced the class of characters.");
    return { ...fighterOf(actor) };
  }
}
