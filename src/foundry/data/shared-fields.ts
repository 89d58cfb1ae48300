/** Groups of fields that actors, items and cards share. */
import {
  AILMENT_ORIGINS,
  CARER_STATES,
  DAMAGE_TYPES,
  HARM_KINDS,
  MARK_ACTIONS,
  MARK_KINDS,
  ORIGINS,
  REGIMENS,
  ROLES,
  SEVERITIES,
  STRIKING_MANOEUVRES,
} from "../../rules/ids";
import { LIMITS } from "../../rules/limits";
import { EFFECT_SPANS, type EffectTarget } from "../../rules/state";
import {
  amount,
  flag,
  integer,
  modifier,
  number,
  numberOrNull,
  oneOf,
  oneOfOrBlank,
  OPTIONAL,
  optional,
  optionalFlag,
  text,
  textOf,
  textOrNull,
  texts,
} from "./fields";

const { ArrayField, SchemaField } = foundry.data.fields;

export const ailmentFields = () => ({
  key: text(),
  origin: oneOf(AILMENT_ORIGINS, "disease"),
  threshold: modifier(11),
  severity: oneOf(SEVERITIES, "light"),
  ceiling: oneOf(SEVERITIES, "light"),
  worsenHours: integer(0, 0, 100_000),
  passDays: amount(),
  method: flag(),
  secret: flag(),
});

export const namedAilmentFields = () => ({
  name: text(),
  ailment: new SchemaField(ailmentFields()),
  effects: optionalEffects(),
});

/** The kind of wound that something deals. */
export const damageFields = () => ({
  damageType: oneOf(DAMAGE_TYPES, "blunt"),
  origin: oneOf(ORIGINS, "physical"),
  needsRitual: flag(),
  secret: flag(),
});

const points = (min = 0) => integer(0, min, LIMITS.modifier);

export const penetrationFields = () => ({ penetration: points() });

/** `min` is below 0 where an effect can take protection away. */
export const coverFields = (min = 0) => ({
  covers: new ArrayField(oneOf(ROLES, "chest")),
  protection: new SchemaField({ slashing: points(min), piercing: points(min), blunt: points(min), other: points(min) }),
});

export const harmFields = () => ({
  ...damageFields(),
  ...penetrationFields(),
  ignoreArmour: flag(),
  name: text(),
  source: text(),
  aim: textOrNull(),
  reaches: new ArrayField(oneOf(ROLES, "chest")),
  area: flag(),
  shot: optionalFlag(),
  manoeuvre: optional(STRIKING_MANOEUVRES),
  by: optional<string>(),
  effects: optionalEffects(),
  poison: new SchemaField(namedAilmentFields(), { required: true, nullable: true, initial: null }),
});

/** Any part's id will do, since body plans are the world's and may change. */
export const placeFields = () => ({ location: text("general"), role: oneOfOrBlank(ROLES) });

export const markFields = () => ({
  kind: oneOf(MARK_KINDS, "scar"),
  ...placeFields(),
  name: text(),
  cause: optional(DAMAGE_TYPES),
  beauty: integer(0, 0, LIMITS.modifier),
  recognisable: flag(),
  malus: integer(0, -LIMITS.modifier, 0),
  hinders: new ArrayField(oneOf(MARK_ACTIONS, "perception")),
  prosthesis: text(),
  removed: flag(),
});

export const regimenFields = () => ({
  mode: oneOf(REGIMENS, "active"),
  comfort: flag(true),
  carer: text(),
  knows: texts(),
  carerIs: oneOf(CARER_STATES, "able"),
});

export const absenceFields = () => ({
  at: number(),
  fight: text(),
  started: number(),
  ended: number(),
  mode: oneOf(REGIMENS, "active"),
  carer: text(),
});

const carriedFields = () => ({
  id: text(),
  name: text(),
  img: text(),
  description: optional<string>(),
  amounts: new ArrayField(new SchemaField({ target: textOf<EffectTarget>("bonuses.all"), value: number() })),
  extras: new ArrayField(new SchemaField({ key: text(), type: text(), value: text() })),
  statuses: texts(),
  by: optional<string>(),
  lasts: oneOf(EFFECT_SPANS, "always"),
  length: number(),
});

export const carriedEffects = () => new ArrayField(new SchemaField(carriedFields()));

/** Left out of the stored data by the many weapons and ailments that carry none. */
const optionalEffects = () => new ArrayField(new SchemaField(carriedFields()), { ...OPTIONAL });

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

const talentFields = () => ({ rating: textOrNull(), skill: text(), to: modifier() });

const lineFields = () => ({ name: text(), date: text() });

export const growthFields = () => ({ ...lineFields(), ...talentFields(), points: number(), removed: flag() });

export const awardFields = () => ({ id: text(), ...lineFields(), points: integer(1, 1, LIMITS.award) });

export const raiseFields = () => ({ id: text(), ...lineFields(), ...talentFields(), cost: number(), after: number() });

/** Changes to a count that its writer has yet to add up: see `engine/counts.ts`. `on` is the uuid of their document. */
export const countChangesField = () =>
  new foundry.data.fields.TypedObjectField(
    new SchemaField({
      on: text(),
      count: oneOf(["coins", "experience", "quantity"], "coins"),
      amount: integer(0, -LIMITS.coins, LIMITS.coins),
      refused: flag(),
    }),
  );

const harmKinds = () => new ArrayField(oneOf(HARM_KINDS, "other"));

export const traitFields = () => ({
  immune: harmKinds(),
  resists: harmKinds(),
  weakTo: harmKinds(),
  bloodless: flag(),
  regeneration: integer(0, 0, LIMITS.modifier),
});

/** What weapons and spells share. A range that is left empty is no limit, or for a melee weapon, contact. */
export const armamentFields = () => ({
  range: new foundry.data.fields.NumberField({ required: true, nullable: true, initial: null, min: 0, max: 100_000 }),
  thresholdShift: modifier(),
  recharge: integer(0, 0, LIMITS.modifier),
});
