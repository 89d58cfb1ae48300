/** Someone whom an attack asks for a defence: their buttons, and then their answer, inside the attack's card. */
import type { Action } from "../../rules/ids";
import { counted, type Phrase, rollFigure } from "../phrase";

export interface ChallengeNow {
  target: string;
  /** As this viewer knows it, whatever the card says. */
  name: string;
  threshold: number;
  answered: boolean;
  /** The target has been deleted, and so will never answer. */
  gone: boolean;
  /** It is this viewer's to answer, and play has not moved on. */
  waits?: boolean;
  /** Empty for a viewer who does not own the target. */
  defences: {
    action: Action;
    helpless: boolean;
    modifier: number;
    chance: number;
    turned: number;
    refusal: Phrase | null;
  }[];
  /** The answers that this viewer reads here, oldest first. `card` is the view of an answer's own card. */
  replies?: { id: string; stands: boolean; undone: boolean; card: { live: boolean } }[];
}

/** Its answer is in and settled, so nothing that now happens to the target changes what the card says. */
export const isOver = ({ answered, replies = [] }: ChallengeNow): boolean =>
  answered && replies.some(({ stands }) => stands) && !replies.some(({ card }) => card.live);

/** On a `brief` card, an answer is one line until it is unfolded. */
export function challengeView({ replies = [], ...challenge }: ChallengeNow, brief: boolean, under?: boolean) {
  // With none standing, the last one stays in sight for its Redo.
  const latest = replies.find(({ stands }) => stands) ?? replies.at(-1);
  const undone = replies.filter((reply) => reply.undone && reply !== latest).length;
  return {
    ...challenge,
    showsOdds: true,
    isFilledIn: Boolean(latest?.stands) && challenge.answered,
    replies: replies.map((reply) => ({
      id: reply.id,
      earlier: reply !== latest,
      card: { ...reply.card, heading: challenge.name, brief: brief || !reply.stands },
    })),
    retries: undone > 0 && counted("BLESSURES.Ask.retries", undone),
    defences: challenge.defences.map((defence) => ({
      ...defence,
      modifier: rollFigure(defence.modifier, under),
      chance: Math.round(defence.chance * 100),
      unhurt: defence.turned > 0 && Math.round((defence.chance + defence.turned) * 100),
    })),
  };
}

/** An attack that this viewer may not see, but must defend against. The threshold or the odds would give its roll away. */
export function hiddenRequest(challenges: ChallengeNow[], isRoll: boolean, under: boolean) {
  const requests = challenges.map(({ target, name, waits, defences }) => ({
    target,
    name,
    waits,
    defences: defences.map(({ action, helpless, refusal, modifier }) => ({
      action,
      helpless,
      refusal,
      modifier: rollFigure(modifier, under),
    })),
  }));
  return { live: true, requests, isRoll };
}
