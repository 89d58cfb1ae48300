/** Token icons and tracker flags follow an actor's state, one way. Other people's effects are left alone. */
import { derivedId } from "../../../rules/derived-id";
import { isGroup } from "../../../rules/file";
import { CONDITIONS, type Status, STATUSES } from "../../../rules/ids";
import { statusesOf } from "../../../rules/reading";
import { statusIcon, statusKey } from "../../../views/naming";
import { alwaysShown, isAlwaysShown } from "../../base/compat";
import { t } from "../../base/i18n";
import { isDown, type Person, persons } from "../../base/people";
import { activeRules, isOn } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";
import { type Chore, writeEach } from "../../engine/writing/upkeep";

/** Our effects have fixed ids. One that the GM adds from the token's menu has a random id, and so is not ours. */
const IDS = new Map(STATUSES.map((status) => [status, derivedId("status", status)]));
const OURS = new Map<string | null, Status>([...IDS].map(([status, id]) => [id, status]));

export const iconId = (status: Status): string => IDS.get(status) ?? "";

/**
 * The options of our writes. The mark tells them from a GM's ruling. Without `animate: false`, Foundry floats each
 * icon's name over the token, on top of the wound's own label.
 */
const ownWrite = () => ({ render: true, animate: false, blessuresMirror: true });

/** Whether what Foundry says has changed in an actor is only our icons: the data of new ones, or the ids of old ones. */
export const isIconData = (data: unknown): boolean =>
  Array.isArray(data) &&
  data.length > 0 &&
  data.every((entry: unknown) => OURS.has(String(isGroup(entry) ? entry._id : entry)));

function effectData(status: Status): ActiveEffect.CreateData {
  const overlay = status === "dead" || status === "defeated" || status === "out";
  const data = {
    _id: iconId(status),
    name: t(statusKey(status)),
    img: statusIcon(status),
    statuses: [status],
  };
  return { ...data, ...alwaysShown(), ...(overlay && { flags: { core: { overlay } } }) };
}

/** What the token's menu makes: an effect with this one status, which is on and has no end. */
export function isBareIcon({ statuses, disabled, _source }: ActiveEffect.Implementation, status: string): boolean {
  const ends = ["seconds", "rounds", "turns", "value"].some((unit) => Number(Reflect.get(_source.duration, unit)) > 0);
  return statuses.size === 1 && statuses.has(status) && !disabled && !ends;
}

/** Only an exact twin stands in for our icon, and never for the skull and its like: clearing ours is what makes a ruling. */
function wears({ effects }: Person, status: Status): boolean {
  const isTwin = (effect: ActiveEffect.Implementation): boolean =>
    isBareIcon(effect, status) && effect.img === statusIcon(status) && isAlwaysShown(effect);
  return effects.has(iconId(status)) || (!["dead", "out", "defeated"].includes(status) && effects.some(isTwin));
}

function effectChanges(actor: Person): { stale: string[]; missing: Status[] } {
  const wanted = statusesOf(actor.system.patient, activeRules());
  const stale = actor.effects.contents.flatMap(({ id }) => {
    const status = OURS.get(id);
    return status && !wanted.includes(status) ? iconId(status) : [];
  });
  return { stale, missing: wanted.filter((status) => !wears(actor, status)) };
}

/** Icons that were switched off, or made by an earlier Foundry, and that would not be drawn. */
const undrawn = (actor: Person): { _id: string }[] =>
  actor.effects
    .filter((effect) => OURS.has(effect.id) && (effect.disabled || !isAlwaysShown(effect)))
    .map(({ id }) => ({ _id: id ?? "", disabled: false, ...alwaysShown() }));

/** Each actor's combatants, by uuid. It is read once for a whole pass, which a large fight would otherwise square. */
type Roster = Map<string | undefined, Combatant.Implementation[]>;

const roster = (): Roster =>
  Map.groupBy(
    game.combats.contents.flatMap(({ combatants }) => combatants.contents),
    ({ actor }) => actor?.uuid,
  );

function wronglyFlagged(actor: Person, combatants: Roster): Combatant.Implementation[] {
  return (combatants.get(actor.uuid) ?? []).filter((combatant) =>
    isDown(actor) ? !combatant.defeated : combatant.getFlag(SYSTEM_ID, "marked"),
  );
}

async function mirror(actor: Person, combatants: Roster): Promise<void> {
  const { stale, missing } = effectChanges(actor);
  if (missing.length > 0)
    await actor.createEmbeddedDocuments("ActiveEffect", missing.map(effectData), { ...ownWrite(), keepId: true });
  if (stale.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", stale, ownWrite());

  const repairs = undrawn(actor);
  if (repairs.length > 0) await actor.updateEmbeddedDocuments("ActiveEffect", repairs);
  for (const combatant of wronglyFlagged(actor, combatants)) {
    const marked = isDown(actor);
    await combatant.update({ defeated: marked, flags: { [SYSTEM_ID]: { marked } } }, ownWrite());
  }
}

export const MIRROR_ICONS: Chore = {
  async run({ actors, isWholeWorld }) {
    if (actors.length === 0) return;
    const combatants = roster();
    // A token that has nothing of its own still has its flag in the tracker.
    const bases = new Set(actors.flatMap(({ id, isToken }) => (isToken ? [] : id)));
    const heirs = [...combatants.values()].flat().filter(({ actorId }) => isWholeWorld || bases.has(actorId));
    await writeEach(persons([...actors, ...heirs.map(({ actor }) => actor)]), (actor) => mirror(actor, combatants));
  },
  isDone(actors) {
    const combatants = roster();
    return actors.every((actor) => {
      const { stale, missing } = effectChanges(actor);
      return stale.length + missing.length + wronglyFlagged(actor, combatants).length === 0;
    });
  },
};

export function registerStatuses(): void {
  const special = new Set<string>(Object.values(CONFIG.specialStatusEffects));
  const kept = CONFIG.statusEffects.filter(({ id }) => special.has(id) && id !== "dead");
  const ours = [...(isOn("manoeuvres") ? CONDITIONS : []), ...STATUSES].map((id) => ({
    id,
    name: statusKey(id),
    img: statusIcon(id),
    ...alwaysShown(),
  }));
  // With no `order`, v14 lists them by name, which would scatter the severities.
  CONFIG.statusEffects = [...ours, ...kept].map((status, order) => ({ ...status, order }));
}
