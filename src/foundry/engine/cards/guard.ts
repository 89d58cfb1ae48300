/** A card's author can edit it, and a card that a GM last edited is trusted. These keep either from being abused. */
import { isGroup } from "../../../rules/file";
import { LIMITS } from "../../../rules/limits";
import { isInChat, lastEditor } from "../../base/messages";
import { asWriter } from "../writing/writer";
import type { Card } from "./model";

/** No roll, margin or count comes near it. */
const ABSURD = 100_000;

/** The schema checks types. This checks sizes, which it would clamp or let through. */
export function isWithinLimits(value: unknown): boolean {
  if (typeof value === "string") return value.length <= LIMITS.note;
  if (typeof value === "number") return Math.abs(value) <= ABSURD;
  // An effect may last for weeks, which is counted in seconds.
  const fields = isGroup(value) && value.lasts === "time" ? { ...value, length: 0 } : value;
  const inner: unknown[] = typeof fields === "object" && fields ? Object.values(fields) : [];
  return inner.length <= LIMITS.openWounds && inner.every(isWithinLimits);
}

/** The cards whose ruling this client has seen a GM make. */
const ruled = new WeakSet<Card>();

/** Those that their player has rewritten, until they are marked so. Work that was already queued must not apply them. */
const rewritten = new WeakSet<Card>();
export const isRewritten = (card: Card): boolean => rewritten.has(card);

const systemIn = (changes: object): object => ("system" in changes && isGroup(changes.system) ? changes.system : {});

export function noteRuling(card: Card): void {
  if (card.system.ruling && lastEditor(card)?.isGM) ruled.add(card);
}

/** Runs before a GM's edit. One that a module makes, or that reveals a roll, must not approve what a player forged. */
export function keepForgeryInert(card: Card, changes: object): void {
  const { system } = card;
  if (!game.user.isGM || system.archived || lastEditor(card)?.isGM || system.isAuthorised) return;
  if (!system.isHarmlessOrphan) Object.assign(changes, { system: { rejected: true, ...systemIn(changes) } });
}

/** Runs after any edit. A card that its player rewrites is set aside, and a ruling that their click has crossed is put back. */
export function checkPlayersEdit(card: Card, changed: object): void {
  noteRuling(card);
  if (lastEditor(card)?.isGM && "tries" in systemIn(changed)) rewritten.delete(card);
  if (!game.user.isGM || lastEditor(card)?.isGM) return;
  const rewrites = !Object.keys(systemIn(changed)).every((field) => card.system.mayAuthorChange(field));
  if (rewrites && rewritten.add(card)) ruled.delete(card);
  asWriter(async () => {
    const { system } = card;
    if (!isInChat(card)) return;
    if (rewrites) await card.update({ system: { rejected: true } });
    // Sent even if a GM has edited the card since, or if nothing differs: it must be theirs again, and say what they ruled.
    else if (ruled.has(card) && system.ruling && !isRewritten(card))
      await system.store({ undone: system.ruling === "undone", failed: false, rejected: false }, { diff: false });
  });
}
