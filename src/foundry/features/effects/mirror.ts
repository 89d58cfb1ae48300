/** What a card gave shows as a real Active Effect, one way. It has no duration of Foundry's: its record ends it. */
import type { Effect } from "../../../rules/state";
import { statusIcon } from "../../../views/naming";
import { alwaysShown, changesData } from "../../base/compat";
import type { Person } from "../../base/people";
import { SYSTEM_ID } from "../../base/system";
import { additions } from "../../data/effects/carried";
import { givenId, mirrorId } from "../../data/effects/identity";
import { type Chore, writeEach } from "../../engine/upkeep";

function mirrorData(effect: Effect): ActiveEffect.CreateData {
  const { id, name, img, amounts, extras, statuses } = effect;
  return {
    _id: mirrorId(effect),
    name: name || "?",
    img: img || (effect.secret ? statusIcon("wounded") : null),
    statuses: [...statuses],
    flags: { [SYSTEM_ID]: { given: id } },
    ...changesData([...additions(amounts), ...extras.map((extra) => ({ ...extra }))]),
    ...alwaysShown(),
  };
}

function gaps(actor: Person): { stale: string[]; missing: Effect[] } {
  const given = Object.values(actor.system.patient.effects).filter(({ follows }) => !follows);
  const wanted = given.map(mirrorId);
  return {
    stale: actor.effects.contents.flatMap((effect) =>
      effect.id && givenId(effect) && !wanted.includes(effect.id) ? effect.id : [],
    ),
    missing: given.filter((effect) => !actor.effects.has(mirrorId(effect))),
  };
}

export const MIRROR_EFFECTS: Chore = {
  run: ({ actors }) =>
    writeEach(actors, async (actor) => {
      const { stale, missing } = gaps(actor);
      if (stale.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", stale);
      if (missing.length > 0)
        await actor.createEmbeddedDocuments("ActiveEffect", missing.map(mirrorData), { keepId: true });
    }),
  isDone: (actors) => actors.every((actor) => Object.values(gaps(actor)).every(({ length }) => length === 0)),
};
