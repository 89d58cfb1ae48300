/** Reads Active Effects as the plain data that the rules take. */
import { derivedId } from "../../../rules/derived-id";
import { CONDITIONS, isOneOf, STATUSES } from "../../../rules/ids";
import { LIMITS } from "../../../rules/limits";
import type { Amount, CarriedEffect, Span } from "../../../rules/state";
import { changesOf, durationOf, type EffectChange } from "../../base/compat";
import { isOn } from "../../base/settings";
import { SYSTEM_ID } from "../../base/system";
import { calendar } from "../../base/world";
import { targetOf } from "./shares";

/** A round is counted on the clock, which every round of a fight moves. */
export function secondsIn(units: string): number {
  const { round, minute, hour, day } = calendar();
  const lengths: Record<string, number> = { rounds: round, minutes: minute, hours: hour, days: day };
  return lengths[units] ?? (units === "years" ? 365 * day : units === "months" ? 30 * day : 1);
}

export function spanOf(effect: ActiveEffect.Implementation): Span {
  const { value, units, endsWithCombat } = durationOf(effect);
  if (value > 0)
    return units === "turns" ? { lasts: "turns", length: value } : { lasts: "time", length: value * secondsIn(units) };
  return { lasts: endsWithCombat || effect.flags[SYSTEM_ID]?.untilFightEnds ? "fight" : "always", length: 0 };
}

export const additions = (amounts: Amount[]): EffectChange[] =>
  amounts.map(({ target, value }) => ({ key: `system.${target}`, type: "add", value: `${value}` }));

/** Parts the plain additions to our numbers from all other changes. */
export function sortChanges(effect: ActiveEffect.Implementation): { amounts: Amount[]; extras: EffectChange[] } {
  const [amounts, extras]: [Amount[], EffectChange[]] = [[], []];
  for (const change of changesOf(effect)) {
    const target = change.type === "add" && targetOf(change);
    if (target) amounts.push({ target, value: Number(change.value) });
    else if (change.key) extras.push(change);
  }
  return { amounts, extras };
}

/** With effects switched off, an item may still give a condition. */
export const isOffered = ({ statuses }: ActiveEffect.Implementation): boolean =>
  isOn("effects") || (isOn("manoeuvres") && CONDITIONS.some((id) => statuses.has(id)));

/**
 * What an item gives when it is cast, taken or caught. Copies of an item keep the ids of its effects, so one that has
 * been made to do something else is told apart by what it does, and an ailment's by its `key`.
 */
export function carriedBy(item: Item.Implementation, key = ""): CarriedEffect[] {
  const enabled = item.effects.filter((effect) => !effect.disabled && isOffered(effect));
  return enabled.map((effect) => {
    const { amounts, extras } = sortChanges(effect);
    const purpose = amounts.map(({ target, value }) => `${target} ${Math.sign(value)}`).sort();
    const description = publicText(descriptionOf(effect));
    return {
      id: derivedId(key, effect.id ?? "", ...purpose),
      name: effect._source.name.slice(0, LIMITS.name).trim(),
      img: effect._source.img ?? item.img ?? "",
      ...(description && { description }),
      amounts,
      extras: extras.map((extra) => ({ key: extra.key.trim(), type: extra.type, value: extra.value.trim() })),
      // Our own statuses follow wounds, and nothing else.
      statuses: [...effect.statuses].filter((status) => !isOneOf(STATUSES, status)),
      ...spanOf(effect),
    };
  });
}

/** Keeps a card small. */
const LONGEST = 400;

/** An item's description as plain text for everyone to read: no markup, no secret, and links by their labels. */
export function publicText(html: string): string {
  if (!html) return "";
  const spaced = html.replace(/<br\s*\/?>|<\/(p|li|div|h\d|td)>/gi, " $&");
  const { body } = new DOMParser().parseFromString(spaced, "text/html");
  for (const hidden of body.querySelectorAll(".secret:not(.revealed), script, style")) hidden.remove();
  const text = (body.textContent ?? "")
    .replace(/@\w+\[[^\]]*\](?:\{([^}]*)\})?/g, "$1")
    .replace(/[ \t\r\n]+/g, " ")
    .trim();
  return text.length > LONGEST ? `${text.slice(0, LONGEST - 1)}…` : text;
}

/** An effect's own description, or else its item's. An ailment's is written for the GM, and is never lent. */
export function descriptionOf({ _source: { description }, parent }: ActiveEffect.Implementation): string {
  const system: unknown = parent instanceof Item && parent.type !== "ailment" && parent.system;
  const lent = typeof system === "object" && system && "description" in system && system.description;
  return description || (typeof lent === "string" ? lent : "");
}
