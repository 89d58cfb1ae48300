import type { Location, MarkKind, Origin, Rating, Severity } from "../ids";

export const MODIFIER_KINDS = [
  "rating",
  "item",
  "effect",
  "bonus",
  "aim",
  "targets",
  "wound",
  "patient",
  "useless",
  "prosthesis",
  "offHand",
  "gestures",
  "convalescence",
  "mark",
  "load",
  "toughness",
  "trait",
  "weapon",
  "longShot",
  "pressed",
  "game",
] as const;

/** One term of a roll, with what explains it. */
export interface Modifier {
  kind: (typeof MODIFIER_KINDS)[number];
  value: number;
  rating?: Rating;
  location?: Location;
  severity?: Severity;
  origin?: Origin;
  name?: string;
  infection?: boolean;
  /** As for an event. */
  secret?: string;
  markKind?: MarkKind;
  /** Tells apart two terms of one kind that no location does. */
  id?: string;
  /** The uuid of the NPC whose threshold it moves. */
  of?: string;
}

export const sum = (modifiers: Modifier[]): number => modifiers.reduce((total, { value }) => total + value, 0);

/** Names a malus within one roll, so that a player can leave it out. */
export const modifierKey = ({ kind, location, id = location }: Modifier): string => (id ? `${kind}-${id}` : kind);

const BODILY: Modifier["kind"][] = [
  "wound",
  "useless",
  "prosthesis",
  "offHand",
  "gestures",
  "convalescence",
  "mark",
  "toughness",
];

/** A term that comes from the state of the body. */
export const isBodily = ({ kind }: Modifier): boolean => BODILY.includes(kind);
