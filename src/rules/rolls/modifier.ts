import { isOneOf, type Location, type MarkKind, type Origin, type Rating, type Severity } from "../ids";

/** The terms that come from the state of the body. */
const BODILY = ["wound", "useless", "prosthesis", "offHand", "gestures", "convalescence", "mark", "toughness"] as const;

export const MODIFIER_KINDS = [
  ...BODILY,
  "rating",
  "item",
  "effect",
  "bonus",
  "aim",
  "targets",
  "patient",
  "load",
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

export const sum = (terms: { value: number }[]): number => terms.reduce((total, { value }) => total + value, 0);

/** Names a malus within one roll, so that a player can leave it out. */
export const modifierKey = ({ kind, location, id = location }: Modifier): string => (id ? `${kind}-${id}` : kind);

export const isBodily = ({ kind }: Modifier): boolean => isOneOf(BODILY, kind);
