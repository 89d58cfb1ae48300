/** The rules' `CarriedEffect` and `Effect`, as schemas. */
import { EFFECT_SPANS, EFFECT_TARGETS } from "../../rules";
import { flag, number, numberOrNull, oneOf, optionalText, text, texts } from "./fields";

const { ArrayField, SchemaField } = foundry.data.fields;

const carriedFields = () => ({
  id: text(),
  name: text(),
  img: text(),
  description: optionalText(),
  amounts: new ArrayField(new SchemaField({ target: oneOf(EFFECT_TARGETS, "bonuses.all"), value: number() })),
  extras: new ArrayField(new SchemaField({ key: text(), type: text(), value: text() })),
  statuses: texts(),
  lasts: oneOf(EFFECT_SPANS, "always"),
  length: number(),
});

export const carriedEffects = () => new ArrayField(new SchemaField(carriedFields()));

/** Left out of the stored data by the many weapons and ailments that carry none. */
export const optionalEffects = () =>
  new ArrayField(new SchemaField(carriedFields()), { required: false, nullable: false, initial: undefined });

export const effectFields = () => ({
  ...carriedFields(),
  since: number(),
  fight: text(),
  endsAt: numberOrNull(),
  wound: text(),
  secret: text(),
  follows: text(),
  over: flag(),
  removed: flag(),
});
