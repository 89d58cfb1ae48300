/** What a card gave shows as a real Active Effect, one way. It has no duration of Foundry's: its record ends it. */
import { conditionNamed, type Effect, type Patient } from "../../../rules/state";
import { effectName, statusIcon } from "../../../views/naming";
import { alwaysShown, changesData } from "../../base/compat";
import { say } from "../../base/i18n";
import type { Person } from "../../base/people";
import { isOn } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";
import { additions } from "../../data/effects/carried";
import { givenId, mirrorId } from "../../data/effects/identity";
import { type Chore, writeEach } from "../../engine/writing/upkeep";

function mirrorData(effect: Effect): ActiveEffect.CreateData {
  const { id, name, amounts, extras, statuses } = effect;
  return {
    _id: mirrorId(effect),
    name: say(effectName(name)) || "?",
    img: pictureOfEffect(effect),
    statuses: [...statuses],
    flags: { [SYSTEM_ID]: { given: id } },
    ...changesData([...additions(amounts), ...extras.map((extra) => ({ ...extra }))]),
    ...alwaysShown(),
  };
}

function gaps(actor: Person): { stale: string[]; missing: Effect[] } {
  const given = givenEffects(actor.system.patient);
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

export function pictureOfEffect({ name, img, lasts }: Effect): string {
  const condition = conditionNamed(name);
  if (condition) return statusIcon(condition);
  return img || (lasts === "rounds" ? "systems/blessures/icons/spell/sands-of-time.svg" : statusIcon("wounded"));
}

export const isInForce = ({ name, lasts }: Effect): boolean =>
  isOn(conditionNamed(name) ? "manoeuvres" : lasts === "rounds" ? "foes" : "effects");

/** Those that cards gave, less those of an addition that is switched off. */
export const givenEffects = ({ effects }: Patient): Effect[] =>
  Object.values(effects).filter((effect) => !effect.follows && isInForce(effect));
