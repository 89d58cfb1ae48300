import { amount, format, html, integer, texts } from "../fields";

export const itemFields = () => ({ format: format(), description: html() });

/** `spentOn` lists the cards that used one up, so that a card takes one only once, and its undo gives it back. */
export const stockFields = () => ({ quantity: integer(1, 0, 1_000_000), weight: amount(), spentOn: texts() });

export abstract class ItemModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["BLESSURES.Item"];
}
