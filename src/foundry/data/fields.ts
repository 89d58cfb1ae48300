/** Foundry's defaults differ from field to field. These spell out `required`, `nullable` and `initial` once. */
import { DATA_FORMAT } from "../../migrations/format";
import { LIMITS } from "../../rules/limits";

const { ArrayField, BooleanField, HTMLField, NumberField, StringField } = foundry.data.fields;

export const flag = (initial = false) => new BooleanField({ required: true, nullable: false, initial });
export const text = (initial = "") => new StringField({ required: true, nullable: false, blank: true, initial });
export const textOrNull = () => new StringField({ required: true, nullable: true, blank: false, initial: null });
export const texts = () => new ArrayField(text());
export const html = () => new HTMLField({ required: true, nullable: false, blank: true, initial: "" });
export const number = (initial = 0) => new NumberField({ required: true, nullable: false, initial });
export const numberOrNull = () => new NumberField({ required: true, nullable: true, initial: null });
export const amount = (initial = 0) =>
  new NumberField({ required: true, nullable: false, initial, min: 0, max: 1_000_000 });

export const integer = (initial: number, min: number, max: number) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, min, max });

export const modifier = (initial = 0) => integer(initial, -LIMITS.modifier, LIMITS.modifier);
export const format = () => new NumberField({ required: true, nullable: false, integer: true, initial: DATA_FORMAT });

type Choice<Id extends string, Value extends null> = foundry.data.fields.StringField<
  { required: true },
  Value | Id | undefined,
  Value | Id,
  Value | Id
>;

/** Foundry's types cannot tell the ids from `choices`. */
function choice<Id extends string, Value extends null>(
  given: foundry.data.fields.StringField.Options,
): Choice<Id, Value> {
  const options: typeof given & { required: true } = { nullable: false, ...given, required: true };
  return new StringField(options);
}

export const oneOf = <const Id extends string>(ids: readonly Id[], initial: NoInfer<Id>): Choice<Id, never> =>
  choice({ choices: [...ids], initial });

export const oneOfOrBlank = <const Id extends string>(ids: readonly Id[]): Choice<Id | "", never> =>
  choice({ blank: true, choices: [...ids], initial: "" });

export const oneOfOrNull = <const Id extends string>(ids: readonly Id[]): Choice<Id, null> =>
  choice({ nullable: true, choices: [...ids], initial: null });

/** An id that the rules in force may not have, and so cannot be checked against a list. */
export const textOf = <Id extends string>(initial: NoInfer<Id>): Choice<Id, never> => choice({ initial });

/** Left out of the stored data when it has no value, which keeps cards small. */
export const OPTIONAL = { required: false, nullable: false, initial: undefined } as const;

export function optional<const Id extends string>(
  ids?: readonly Id[],
): foundry.data.fields.StringField<{ required: false }, Id | undefined, Id | undefined, Id | undefined> {
  const options: foundry.data.fields.StringField.Options & { required: false } = {
    ...OPTIONAL,
    ...(ids && { choices: [...ids] }),
  };
  return new StringField(options);
}

export const optionalFlag = () => new BooleanField({ ...OPTIONAL });
export const optionalNumber = () => new NumberField({ ...OPTIONAL });
