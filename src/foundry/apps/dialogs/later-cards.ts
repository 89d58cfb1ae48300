import { mayUndoLater, type Revision } from "../../actions/revise";
import { Overtaken } from "../../cards/obstacles";
import { ask } from "../../problems";

/** Tries to undo, redo or correct a card. If later cards stand in the way, one more click undoes them too. */
export async function askingAboutLater(revise: (options: Revision) => Promise<void>): Promise<void> {
  try {
    await revise({});
  } catch (error) {
    if (!(error instanceof Overtaken) || !mayUndoLater(error)) throw error;
    const yes = error.later.some(Boolean) ? "BLESSURES.Later.undoThem" : "BLESSURES.Override.yes";
    if (await ask("BLESSURES.Later.title", error.message, yes)) await revise({ withLater: true });
  }
}
