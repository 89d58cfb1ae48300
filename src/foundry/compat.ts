/** Every difference between Foundry v13 and v14. The types describe v13, so v14's names are declared here. */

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

/** v14 draws an effect on a token only if it is temporary, unless told to always. v13 has no such field. */
export const alwaysShown = (): object => (isV14() ? { showIcon: 2 } : {});
export const isAlwaysShown = (effect: object): boolean => !isV14() || ("showIcon" in effect && effect.showIcon === 2);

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
export function typedText(message: string): string {
  if (!isV14()) return message;
  const spaced = message.replace(/<br\s*\/?>|<\/p>/gi, " $&");
  return new DOMParser().parseFromString(spaced, "text/html").body.textContent ?? "";
}

export interface MenuEntry {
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
