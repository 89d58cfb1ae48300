/** "Le bandit est à terre", "Konrad is no longer frightened": what a token's menu and the sheet's switches set. */
import { CONDITIONS, FATES, type NPC_STATES, type REGIMENS } from "../../rules/ids";
import { fold, lexicon, plain } from "../vocabulary";

export interface State {
  state: (typeof CONDITIONS | typeof FATES | typeof NPC_STATES | typeof REGIMENS)[number];
  /** Only a condition can be taken away. */
  active: boolean;
}

/** French adjectives agree. */
const stemOf = (word: string): string => word.replace(/[es]+$/, "");

const SPELLINGS: [string, State["state"]][] = [
  ...lexicon(FATES, (id) => `BLESSURES.Fate.${id}`),
  ...lexicon([...CONDITIONS, "wounded", "defeated"] as const, (id) => `BLESSURES.Status.${id}`),
  ...Object.entries({
    unhurt: "unhurt",
    indemne: "unhurt",
    active: "active",
    actif: "active",
    resting: "rest",
    aurepos: "rest",
    incare: "care",
    ensoins: "care",
    away: "away",
    absent: "away",
  } as const),
];

const STATE_WORDS = new Map(SPELLINGS.map(([word, state]) => [stemOf(word), state]));

const IS = /^(?:ne |n['’] ?)?(?:is|are|am|m|est|sont|suis) (no longer |not |plus |pas )?(.+)$/;

export function stateCalled(text: string): State | undefined {
  const [, negation, name] = IS.exec(fold(text)) ?? [];
  const state = name && STATE_WORDS.get(stemOf(plain(name)));
  return state && (!negation || CONDITIONS.some((id) => id === state)) ? { state, active: !negation } : undefined;
}
