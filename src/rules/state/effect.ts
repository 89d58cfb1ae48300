import { ACTIONS, HARM_KINDS, isOneOf, SUSCEPTIBILITIES } from "../ids";

const under = <Group extends string, Id extends string>(group: Group, ids: readonly Id[]) =>
  ids.map((id) => `${group}.${id}` as const);

/** What an effect gives of a trait. Any figure above 0 gives one that is not counted. */
export const TRAIT_TARGETS = [
  ...under("bonuses", ["regeneration", "attacks", "bloodless"]),
  ...SUSCEPTIBILITIES.flatMap((trait) => HARM_KINDS.map((kind) => `bonuses.${trait}_${kind}` as const)),
];

/** The numbers that an effect can change, apart from ratings. Healing is in percent faster, and `shots` goes on defences. */
export const EFFECT_TARGETS = [
  ...under("bonuses", ["all", ...ACTIONS, "shots", "protection", "healing"]),
  ...TRAIT_TARGETS,
  ...under("movement", ["walk", "run", "sprint", "jump", "fly", "carry", "shift"]),
  "threshold",
] as const;
export type EffectTarget = (typeof EFFECT_TARGETS)[number] | `ratings.${string}`;

export const isEffectTarget = (path: string): path is EffectTarget =>
  /^ratings\.\w+$/.test(path) || isOneOf(EFFECT_TARGETS, path);

/** What lasts `turns` ends as its bearer's turn does, and what lasts `rounds` as it starts. */
export const EFFECT_SPANS = ["always", "turns", "rounds", "time", "fight"] as const;

export const countsTurns = ({ lasts }: Pick<Span, "lasts">): boolean => lasts === "turns" || lasts === "rounds";

export interface Amount {
  target: EffectTarget;
  value: number;
}

export interface Span {
  lasts: (typeof EFFECT_SPANS)[number];
  /** Its bearer's turns, or seconds. */
  length: number;
}

/** An effect as a spell, a remedy or an ailment carries it. */
export interface CarriedEffect extends Span {
  /** The same in every copy of its item, which is how a second dose renews the first. */
  id: string;
  name: string;
  img: string;
  /** Plain text, kept here because the spell may be on someone else's sheet, and the dose is used up. */
  description?: string;
  amounts: Amount[];
  /** What else it does. The rules only hand these on. */
  extras: { key: string; type: string; value: string }[];
  statuses: string[];
  /** The uuid of whoever holds its bearer. */
  by?: string;
}

/** An effect on a patient. */
export interface Effect extends CarriedEffect {
  since: number;
  /** The fight whose rounds `endsAt` counts; blank when that is a world time. */
  fight: string;
  endsAt: number | null;
  /** The id of the ailment's wound that it ends with, if any. */
  wound: string;
  /** The id of the secret wound that it came with, if any. */
  secret: string;
  /** Blank for what a card gave. Otherwise it only times an outside effect, and this changes with that one's duration. */
  follows: string;
  /** An outside effect that has run out stays on record for as long as it exists, so that it does not start again. */
  over: boolean;
  /** Only ever true in stored data. */
  removed: boolean;
}

/** An effect that no card gave, such as that of a worn ring. The rules time it, and count its healing. */
export interface OutsideEffect extends Span {
  id: string;
  name: string;
  healing: number;
  /** The world time at which it began, if it says so. */
  start: number | null;
  /** It had run out before it came to this bearer. */
  spent?: boolean;
}

/** What an outside effect adds to a number just now. */
export interface Influence extends Amount {
  id: string;
  name: string;
}
