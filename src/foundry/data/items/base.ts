import type { InflictOptions } from "../../../api";
import type { Peril } from "../../../rules/asks";
import type { Action } from "../../../rules/ids";
import { LIMITS } from "../../../rules/limits";
import type { Asset } from "../../../rules/reading";
import type { CarriedEffect, NamedAilment, Order } from "../../../rules/state";
import type { Phrase } from "../../../views/phrase";
import { readsAsGM } from "../../base/people";
import { isSecretItem } from "../effects/identity";
import { amount, format, html, integer, texts } from "../fields";
import { countChangesField } from "../shared-fields";
import { VersionedModel } from "../versioned";

export const itemFields = () => ({ format: format(), description: html() });

/** `spentOn` lists the cards that used one up, so that a card takes one only once, and its undo gives it back. */
export const stockFields = () => ({
  quantity: integer(1, 0, LIMITS.quantity),
  weight: amount(),
  spentOn: texts(),
  countChanges: countChangesField(),
});

/** For what can change hands. `price` is that of one, in coins, and `movedBy` marks the gifts that have touched it. */
export const goodsFields = () => ({ price: integer(0, 0, LIMITS.coins), movedBy: texts() });

/** An item has a weight, is counted or is worn if its schema has the field for it. */
const physical = (model: object): { weight?: number; quantity?: number; equipped?: boolean } => model;

/** A control of an item's sheet. Its label, hint and bounds come from the schema. */
export interface SheetField {
  /** Within `system`. */
  path: string;
  /** Language keys or phrases by id, for a select, or for the boxes of a list. */
  choices?: Record<string, string | Phrase>;
  /** The label of the choice that stands for null. */
  blank?: string;
}

/** A roll button of an item's row. The label is a language key. */
export interface ItemRoll {
  action: Action;
  label: string;
}

/** The ailment that coats a weapon, that an antidote treats or that a hazard carries. The key is blank until one is dropped on the item. */
export interface AilmentLink {
  kind: "poison" | "cures" | "carries";
  key: string;
  /** Blank if the item stores only the key. */
  name: string;
}

/**
 * All that sheets and actions ask of an item. The defaults describe one that does nothing, and each type overrides
 * what it does. A model only describes: the actions do the writing.
 */
export abstract class ItemModel<Schema extends foundry.data.fields.DataSchema> extends VersionedModel<
  Schema,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["BLESSURES.Item"];

  /** Whether the reader is kept from its true nature: a curse, and its effects. A secret ailment is known to whoever holds it. */
  get isVeiled(): boolean {
    return isSecretItem(this.parent) && !readsAsGM();
  }

  /** The name that goes on a card, which everyone reads. */
  get publicName(): string {
    return this.parent.name;
  }

  /** The item in a few words. */
  abstract get facts(): Phrase[];

  abstract get sheetFields(): SheetField[];

  /** The language key of what its sheet should tell whoever is filling it in. */
  get advice(): string | null {
    return null;
  }

  /** An NPC is hit by beating its threshold and rolls no defence, so its items show no figure for one. */
  protected get bearerDefends(): boolean {
    return this.parent.actor?.type !== "npc";
  }

  /** What it weighs in all, in kilograms. */
  get load(): number {
    return (physical(this).weight ?? 0) * (this.count ?? 1);
  }

  /** Whether it can change hands. A spell or a pair of fangs is copied instead. */
  get isGoods(): boolean {
    return this.count !== null;
  }

  /** Whether it is worn or held. Null for what cannot be. */
  get worn(): boolean | null {
    return physical(this).equipped ?? null;
  }

  /** Whether its Active Effects apply to its bearer just now. */
  get lendsEffects(): boolean {
    return this.gives === null && this.worn !== false && this.count !== 0;
  }

  /** The effects that casting, taking or catching it gives. Null for an item whose effects stay with its bearer. */
  get gives(): CarriedEffect[] | null {
    return null;
  }

  /** How many there are. Null for what is not counted. */
  get count(): number | null {
    return physical(this).quantity ?? null;
  }

  get rolls(): ItemRoll[] {
    return [];
  }

  /** What a macro or the hotbar rolls for it. */
  get usualRoll(): { action: Action; item?: Item.Implementation } | null {
    const [first] = this.rolls;
    return first ? { action: first.action, item: this.parent } : null;
  }

  /** What it brings to a roll, as the rules read it. */
  get asset(): Asset | null {
    return null;
  }

  /** Healing magic needs no roll, but a patient. */
  get heals(): boolean {
    return false;
  }

  /** What using one up does to someone. */
  get order(): Order | null {
    return null;
  }

  /** The wound that dropping it on someone inflicts. */
  get infliction(): InflictOptions | null {
    return null;
  }

  /** The ailment that dropping it on someone exposes them to. */
  get exposure(): NamedAilment | null {
    return null;
  }

  /** The hazard that dropping it on someone makes them face. */
  get peril(): Peril | null {
    return null;
  }

  /** Whether dragging it from its bearer to a token gives that token a dose. */
  get isDose(): boolean {
    return false;
  }

  get ailmentLink(): AilmentLink | null {
    return null;
  }

  /** The change to `system` that links it to an ailment, or to none. Null for an item that takes no ailment. */
  linkingTo(_ailment: NamedAilment | null): object | null {
    return null;
  }
}
