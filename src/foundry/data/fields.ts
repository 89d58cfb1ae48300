/** Foundry's defaults differ from field to field. These spell out `required`, `nullable` and `initial` once. */
import { DATA_FORMAT } from "../../migrations/format";
import { LIMITS } from "../../rules/limits";

const { ArrayField, BooleanField, HTMLField, NumberField, StringField } = foundry.data.fields;

export const flag = (initial = false) => new BooleanField({ required: true, nullable: false, initial });
export const text = (initial = "") => new StringField({ required: true, nullable: false, blank: true, initial });
export const textOrNull = () => new StringField({ required: true, nullable: true, blank: false, initial: null });
export const texts = () => new ArrayField(text());
export const optionalText = () => new StringField({ required: false, nullable: false, initial: undefined });
export const optionalFlag = () => new BooleanField({ required: false, nullable: false, initial: undefined });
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

export function oneOf<const Id extends string>(ids: readonly Id[], initial: NoInfer<Id>): Choice<Id, never> {
  const options: foundry.data.fields.StringField.Options & { required: true } = {
    required: true,
    nullable: false,
    choices: [...ids],
    initial,
  };
  return new StringField(options);
}

export function oneOfOrBlank<const Id extends string>(ids: readonly Id[]): Choice<Id | "", never> {
  const options: foundry.data.fields.StringField.Options & { required: true } = {
    required: true,
    nullable: false,
    blank: true,
    choices: [...ids],
    initial: "",
  };
  return new StringField(options);
}

export function oneOfOrNull<const Id extends string>(ids: readonly Id[]): Choice<Id, null> {
  const options: foundry.data.fields.StringField.Options & { required: true } = {
    required: true,
    nullable: true,
    choices: [...ids],
    initial: null,
  };
  return new StringField(options);
}

/** Left out of the stored data when it has no value, which keeps cards small. */
export function optional<const Id extends string>(
  ids?: readonly Id[],
): foundry.data.fields.StringField<{ required: false }, Id | undefined, Id | undefined, Id | undefined> {
  const options: foundry.data.fields.StringField.Options & { required: false } = {
    required: false,
    nullable: false,
    initial: undefined,
    ...(ids && { choices: [...ids] }),
  };
  return new StringField(options);
}

export const optionalNumber = () => new NumberField({ required: false, nullable: false, initial: undefined });

/** An id that the rules in force may not have, and so cannot be checked against a list. */
export function textOf<Id extends string>(initial: NoInfer<Id>): Choice<Id, never> {
  const options: foundry.data.fields.StringField.Options & { required: true } = {
    required: true,
    nullable: false,
    initial,
  };
  return new StringField(options);
}
