/** How an Active Effect is tied to a record of its actor. */
import { derivedId } from "../../../rules/derived-id";
import { revealedIn, UNNAMED, veilEffect } from "../../../rules/reading";
import type { Effect } from "../../../rules/state";
import { isPerson, type Person } from "../../base/people";
import { SYSTEM_ID } from "../../base/system";

/** The id of the record that an effect mirrors. Undefined for an outside effect, which no card gave. */
export const givenId = (effect: ActiveEffect.Implementation): string | undefined =>
  effect.parent instanceof Actor ? effect.flags[SYSTEM_ID]?.given : undefined;

/** The id of the record that times an outside effect. An unlinked token has the same one as its base actor. */
export const outsideId = ({ id, parent }: ActiveEffect.Implementation): string =>
  derivedId("outside", parent instanceof Item ? (parent.id ?? "") : "", id ?? "");

export function bearerOf({ parent }: ActiveEffect.Implementation | Item.Implementation): Person | null {
  const actor: unknown = parent instanceof Item ? parent.parent : parent;
  return isPerson(actor) ? actor : null;
}

/** It reads stored data, since effects ask for it while their actor is being prepared. */
export function recordOf(effect: ActiveEffect.Implementation): Effect | undefined {
  const stored = bearerOf(effect)?.system._source;
  // Every status icon asks, many times over, and most actors have no record to look for.
  if (!stored || Object.keys(stored.effects).length === 0) return undefined;
  const record = stored.effects[givenId(effect) ?? outsideId(effect)];
  return record && !record.removed ? veilEffect(record, revealedIn(stored.wounds)) : undefined;
}

/** It changes with what the effect does, so a mirror is only ever created or deleted. */
export function mirrorId({ id, name, img, amounts, extras, statuses }: Effect): string {
  const changes = [
    ...amounts.flatMap(({ target, value }) => [target, value]),
    ...extras.flatMap(({ key, type, value }) => [key, type, value]),
  ];
  return derivedId("effect", id, name, img, ...changes, ...statuses);
}

/** On an item that is not worn or is used up, or that gives its effects to others instead of lending them to its bearer. */
export function isDormant({ parent }: ActiveEffect.Implementation): boolean {
  const system: unknown = parent instanceof Item && parent.system;
  return typeof system === "object" && system !== null && "lendsEffects" in system && !system.lendsEffects;
}

/** The GM keeps its true nature from the players. */
export const isSecretItem = ({ type, _source }: Item.Implementation): boolean =>
  ["weapon", "spell", "armour", "gear"].includes(type) && foundry.utils.getProperty(_source, "system.secret") === true;

export const isOnSecretItem = ({ parent }: ActiveEffect.Implementation): boolean =>
  parent instanceof Item && isSecretItem(parent);

/** The name that goes on rolls and cards, which everyone reads. */
export const publicNameOf = (effect: ActiveEffect.Implementation): string =>
  isOnSecretItem(effect) ? UNNAMED : effect.name.trim();
