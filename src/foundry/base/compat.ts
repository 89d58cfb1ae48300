/** Every difference between Foundry v13 and v14. The types describe v13, so v14's names are declared here. */
import { textOf } from "./dom";

const isV14 = (): boolean => game.release.generation >= 14;

declare const _del: unknown;
declare const _replace: (value: object) => unknown;

/** Update data that removes these keys from an object. */
export function deletions(keys: string[]): Record<string, unknown> {
  return Object.fromEntries(keys.map((key) => (isV14() ? [key, _del] : [`-=${key}`, null])));
}

/** Update data that replaces an object instead of merging into it. */
export const replacement = (key: string, value: object): object =>
  isV14() ? { [key]: _replace(value) } : { [`==${key}`]: value };

/** Whether an update has changed a field. v13 reports one that was replaced whole under its `==` key. */
export const hasChanged = (changed: object, key: string): boolean => key in changed || `==${key}` in changed;

/** v14 draws an effect on a token only if it is temporary, unless told to always. v13 has no such field. */
export const alwaysShown = (): object => (isV14() ? { showIcon: 2 } : {});
export const shownIfTemporary = (): object => (isV14() ? { showIcon: 1 } : {});
export const isAlwaysShown = (effect: object): boolean => !isV14() || ("showIcon" in effect && effect.showIcon === 2);

/**
 * v13 draws only temporary effects, so there an effect says that it is one in order to be drawn. On v14 it must not:
 * a temporary effect that has no duration expires as soon as the clock moves.
 */
export const isDrawnByBeingTemporary = (): boolean => !isV14();

interface V14Chat {
  settings: { get(scope: "core", key: "messageMode"): string };
  ChatMessage: { applyMode(data: object, mode: string): object };
}

/** Addresses a roll as the user's visibility selector says. */
export function withRollVisibility(data: ChatMessage.CreateData): ChatMessage.CreateData {
  if (!isV14())
    return ChatMessage.implementation.applyRollMode(data, game.settings.get("core", "rollMode") ?? "publicroll");
  const v14 = { settings: game.settings, ChatMessage: ChatMessage.implementation } as unknown as V14Chat;
  const mode = v14.settings.get("core", "messageMode");
  return { ...data, ...v14.ChatMessage.applyMode(data, mode === "ic" ? "public" : mode) };
}

/** What the user typed in chat: v14 hands over HTML, and v13 plain text. */
export const typedText = (message: string): string =>
  isV14() ? textOf(message.replace(/<br\s*\/?>|<\/p>/gi, "\n$&")) : message;

interface MenuEntry {
  label: string;
  icon: string;
  visible: (target: HTMLElement) => boolean;
  choose: (target: HTMLElement) => unknown;
}

export function addMenuEntry(entries: object[], { label, icon, visible, choose }: MenuEntry): void {
  const glyph = `<i class="${icon}"></i>`;
  if (isV14())
    entries.push({ label, icon: glyph, visible, onClick: (_event: Event, target: HTMLElement) => choose(target) });
  else entries.push({ name: label, icon: glyph, condition: visible, callback: choose });
}

/** One change of an Active Effect, with v14's names. */
export interface EffectChange {
  key: string;
  type: string;
  value: string;
  priority?: number | null;
  /** As v14 has it, with its `phase` and a value that need not be text. It is written back untouched. */
  source?: object;
}

/** v13 numbers them. On both versions a change's default priority is ten times its place here. */
export const CHANGE_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

interface StoredEffect {
  changes?: { key: string; mode: number | null; value: string; priority?: number | null }[];
  system?: { changes?: (Omit<EffectChange, "value"> & { value: unknown })[] };
  duration?: Partial<Record<"seconds" | "rounds" | "turns" | "startTime" | "value", number | null>> & {
    units?: string;
    expiry?: string | null;
  };
  start?: { time?: number } | null;
}

const stored = ({ _source: source }: { _source: object }): StoredEffect => source;

export function changesOf(effect: ActiveEffect.Implementation): EffectChange[] {
  const { changes = [], system } = stored(effect);
  if (!isV14()) return changes.map(({ mode, ...change }) => ({ ...change, type: CHANGE_TYPES[mode ?? 2] ?? "custom" }));
  return (system?.changes ?? []).map((source) => {
    const { key, type, value, priority } = source;
    const text = typeof value === "string" ? value : JSON.stringify(value ?? "");
    const subtracts = type === "subtract" && Number.isFinite(Number(text));
    return subtracts
      ? { key, priority, source, type: "add", value: String(-Number(text)) }
      : { key, priority, source, type, value: text };
  });
}

export function changesData(changes: EffectChange[]): object {
  if (isV14())
    return { system: { changes: changes.map((change) => foundry.utils.deepClone(change.source ?? change)) } };
  return {
    changes: changes.map(({ type, ...change }) => ({ ...change, mode: Math.max(0, CHANGE_TYPES.indexOf(type)) })),
  };
}

interface EffectDuration {
  /** 0 for an effect that has none. */
  value: number;
  units: string;
  start: number | null;
  endsWithCombat: boolean;
}

export function durationOf(effect: ActiveEffect.Implementation): EffectDuration {
  const { duration = {}, start } = stored(effect);
  if (isV14()) {
    const { value, units = "seconds", expiry } = duration;
    return { value: value ?? 0, units, start: start?.time ?? null, endsWithCombat: expiry === "combatEnd" };
  }
  const units = (["seconds", "rounds", "turns"] as const).find((name) => duration[name]) ?? "seconds";
  return { value: duration[units] ?? 0, units, start: duration.startTime ?? null, endsWithCombat: false };
}

/** Null takes the duration away. */
export function durationData(value: number | null, units: "seconds" | "turns"): object {
  if (isV14()) return { duration: { value, units, expiry: value === null ? null : "turnStart", expired: false } };
  return { duration: { seconds: null, rounds: null, turns: null, [units]: value } };
}

export const startData = (time: number): object => (isV14() ? { start: { time } } : { duration: { startTime: time } });

/** Resolves when a token is seen to arrive. Both versions have this promise, which the pinned types lack. */
export const walkOf = ({ object }: TokenDocument.Implementation): unknown =>
  object && "movementAnimationPromise" in object ? object.movementAnimationPromise : null;

/** The grid spaces that a token stands on, wherever its animation is. Both versions have this, and the pinned types lack it. */
export function spacesOf(token: TokenDocument.Implementation): { i: number; j: number }[] {
  const occupied: unknown = Reflect.get(token, "getOccupiedGridSpaceOffsets");
  const offsets: { i: number; j: number }[] = typeof occupied === "function" ? occupied.call(token, token._source) : [];
  return offsets.map(({ i, j }) => ({ i, j }));
}

interface V14Scene {
  firstLevel?: { background: { src: string | null }; update(changes: object): Promise<unknown> };
}

/** v14 keeps a scene's picture on its level. */
export const backgroundOf = (scene: Scene.Implementation & V14Scene): string | null | undefined =>
  (isV14() ? scene.firstLevel : scene)?.background.src;

/** A scene that was made for v13 may have lost its picture on the way to v14. */
export async function ensurePicture(scene: Scene.Implementation & V14Scene, src: string): Promise<void> {
  if (isV14() && !backgroundOf(scene)) await scene.firstLevel?.update({ background: { src } });
}

/**
 * Foundry only follows new messages, and stops once a card has grown past the edge. This scrolls after the change
 * that is under way, unless the user has scrolled up. Both versions have these two members, which the pinned types lack.
 */
export function stayAtEndOfChat(): void {
  const log: (object & { isAtBottom?: boolean; scrollBottom?(): Promise<void> }) | undefined = ui.chat;
  function follow(framesLeft: number): void {
    // Growth can turn `isAtBottom` false until the next frame, and a card that grew again meanwhile would be missed.
    if (!log?.isAtBottom && framesLeft > 0) requestAnimationFrame(() => follow(framesLeft - 1));
    void log?.scrollBottom?.();
  }
  if (log?.isAtBottom) setTimeout(() => follow(10));
}
