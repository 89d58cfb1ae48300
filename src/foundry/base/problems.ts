import { canOverride, type Refusal } from "../../rules/state";
import type { Phrase } from "../../views/phrase";
import { t } from "./i18n";

/** Something that a user can put right. Its message is translated, and nothing has been changed. */
export class Problem extends Error {
  constructor(key: string, data?: Phrase["data"]) {
    super(t(key, data));
  }
}

/** A rule said no. */
export class Refused extends Problem {
  constructor(
    readonly reason: Refusal,
    name: string,
  ) {
    super(`BLESSURES.Refusal.${reason}`, { name });
  }
}

/** For code that is loaded late. The server may be out of reach, or hold another version of the system by now. */
export const fetched = <Module>(loading: Promise<Module>): Promise<Module> =>
  loading.catch((error: unknown) => {
    console.warn(error);
    throw new Problem("BLESSURES.Problem.notLoaded");
  });

/** Notifications are HTML, and messages quote what users typed. */
export function notify(level: "info" | "warn" | "error", text: string): void {
  ui.notifications?.[level](foundry.utils.escapeHTML(text), { console: false });
}

/** An error that stays on screen until it is dismissed. */
export function alarm(text: string): void {
  ui.notifications?.error(foundry.utils.escapeHTML(text), { permanent: true, console: false });
}

/** `title` is a language key, and `text` is plain text. Null if the window is closed. */
export async function confirmed(title: string, text: string, buttons: object = {}): Promise<boolean | null> {
  const answer = await foundry.applications.api.DialogV2.confirm({
    window: { title },
    classes: ["blessures"],
    content: `<p>${foundry.utils.escapeHTML(text)}</p>`,
    ...buttons,
  });
  return typeof answer === "boolean" ? answer : null;
}

/** `yes` is a language key too. */
export const askYesOrNo = async (title: string, text: string, yes: string): Promise<boolean> =>
  (await confirmed(title, text, { yes: { label: yes }, no: { label: "BLESSURES.Override.no" } })) === true;

/** `title` and `question` are language keys, and the question names the document. */
export async function askToDelete(
  document: { name: string; delete(): Promise<unknown> },
  title: string,
  question: string,
): Promise<void> {
  if (await confirmed(title, t(question, { name: document.name }))) await document.delete();
}

async function gmOverrides({ reason, message }: Refused): Promise<boolean> {
  if (game.user.isGM && canOverride(reason))
    return askYesOrNo("BLESSURES.Override.title", message, "BLESSURES.Override.yes");
  notify("warn", message);
  return false;
}

/** Runs an action for a button: a problem becomes a notification, and the GM is offered to override a refusal. */
export async function attempt<Result>(
  action: (override: boolean) => Promise<Result>,
  override = false,
): Promise<Result | undefined> {
  try {
    return await action(override);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error instanceof Refused && !override) return (await gmOverrides(error)) ? attempt(action, true) : undefined;
    notify("warn", error.message);
    return undefined;
  }
}

const saving = new Set<Promise<unknown>>();

/** A field is saved when it is left, often by the very click that needs its new value. Buttons wait for it. */
export function noteSaving(save: Promise<unknown>): void {
  saving.add(save);
  void save.finally(() => saving.delete(save));
}

export const afterSaves = (): Promise<unknown> => Promise.allSettled(saving);

const running = new Set<string>();

/** Like `attempt`, but the button shows busy at once and further clicks are dropped, even if it is redrawn meanwhile. */
export async function attemptOnce(
  button: HTMLElement,
  key: string,
  action: (override: boolean) => Promise<unknown>,
): Promise<void> {
  if (running.has(key)) return;
  running.add(key);
  button.setAttribute("aria-busy", "true");
  try {
    if (saving.size > 0) await afterSaves();
    await attempt(action);
  } finally {
    running.delete(key);
    button.removeAttribute("aria-busy");
  }
}
