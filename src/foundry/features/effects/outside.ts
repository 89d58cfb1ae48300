/**
 * Puts outside effects on the rules' timeline: those that a macro, a module, Foundry's editor or a worn item brings.
 * v13 never ends one, and v14 never brings one back. With a record in the ledger, both versions do both.
 */
import { isFollowing } from "../../../rules/changes";
import { stepAt } from "../../../rules/ledger";
import type { OutsideEffect } from "../../../rules/state";
import { durationOf } from "../../base/compat";
import { isArriving, type Person } from "../../base/people";
import { SYSTEM_ID } from "../../base/system";
import { spanOf } from "../../data/effects/carried";
import { givenId, isDormant, outsideId, publicNameOf, recordOf } from "../../data/effects/identity";
import { planStep, quietEntry, realLuck } from "../../engine/saving/plan";
import { saveAll } from "../../engine/saving/save";
import { type Chore, writeEach } from "../../engine/writing/upkeep";

/** Only those that time matters to. */
function outsideEffects(actor: Person): OutsideEffect[] {
  return [...actor.allApplicableEffects()].flatMap((effect) => {
    if (effect.disabled || isDormant(effect)) return [];
    const id = outsideId(effect);
    const span = spanOf(effect);
    // One that is over has no share any more, but an undo may bring it back.
    const record = recordOf(effect);
    const amounts = record?.over
      ? record.amounts
      : actor.system.shares.filter((share) => share.id === id && !share.recorded);
    const healing = amounts
      .filter(({ target }) => target === "bonuses.healing")
      .reduce((total, { value }) => total + value, 0);
    if (span.lasts === "always" && healing === 0) return [];
    // An item's effect starts when the item is put on, whenever it was written, unless it came with a gift.
    const { since = null, spent = false } = effect.flags[SYSTEM_ID] ?? {};
    const start = effect.parent === actor && !givenId(effect) ? durationOf(effect).start : since;
    return { id, name: publicNameOf(effect), healing, start, ...span, ...(spent && { spent }) };
  });
}

export const FOLLOW_OUTSIDE_EFFECTS: Chore = {
  run: ({ actors, momentOf }) =>
    // A base actor goes first, since a token that has not lived on its own inherits its records too.
    writeEach(actors, async (actor) => {
      const outside = outsideEffects(actor);
      if (isArriving(actor) || isFollowing(actor.system.storedPatient, outside)) return;
      const step = stepAt(momentOf(actor), actor.system.patient, { passage: { type: "effects", outside } });
      await saveAll([planStep(actor, quietEntry(actor, step), null, realLuck)]);
    }),
};
