import { phrase, type Wording } from "../../../views/phrase";
import { askYesOrNo, attempt, Problem } from "../../base/problems";
import type { Card } from "./model";

function nameOf(card: Card | undefined): Wording {
  if (!card) return phrase("BLESSURES.Later.deleted");
  if (!card.system.isReadable) return phrase("BLESSURES.Later.hidden");
  const { title } = card.system;
  return card.speaker.alias ? phrase("BLESSURES.Later.named", { title, name: card.alias }) : title;
}

/** A refusal that one more click can lift: the later cards are undone too, newest first. */
export class Overtaken extends Problem {
  /** Undefined for a card that has been deleted. With none, `otherwise` is the key of what else is in the way. */
  constructor(
    readonly later: (Card | undefined)[],
    otherwise = "BLESSURES.Later.edited",
  ) {
    super(later.length > 0 ? "BLESSURES.Later.refused" : otherwise, { cards: later.map(nameOf) });
  }

  /** Only a GM can pass over what cannot be undone, such as a deleted card. */
  get mayBeLifted(): boolean {
    return game.user.isGM || (this.later.length > 0 && this.later.every((card) => card?.system.mayRevise));
  }
}

export interface Revision {
  /** Undoes the later cards that stand in the way, instead of refusing. */
  withLater?: boolean;
  /** The GM has it done despite a refusal of the rules. */
  override?: boolean;
}

/** Runs a check until no later card is in the way. True if something is left that the writer must pass over. */
export async function clearTheWay(check: () => void, options: Revision): Promise<boolean> {
  try {
    check();
    return false;
  } catch (error) {
    if (!(error instanceof Overtaken) || !options.withLater || !error.mayBeLifted) throw error;
    const newest = error.later.find((card) => card && !card.system.undone && !card.system.archived);
    if (!newest) return true;
    await newest.system.undo(options);
    return clearTheWay(check, options);
  }
}

/** For a button that revises a card. If later cards stand in the way, one more click undoes them too. */
export function askingAboutLater(revise: (options: Revision) => Promise<void>): Promise<void> {
  return attempt(async (override) => {
    try {
      await revise({ override });
    } catch (error) {
      if (!(error instanceof Overtaken) || !error.mayBeLifted) throw error;
      const yes = error.later.some(Boolean) ? "BLESSURES.Later.undoThem" : "BLESSURES.Override.yes";
      if (await askYesOrNo("BLESSURES.Later.title", error.message, yes)) await revise({ override, withLater: true });
    }
  });
}
