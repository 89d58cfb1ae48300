import { cleanHTML, h, parseHTML } from "../core/dom";
import { game } from "../core/state";
import { escapeHTML } from "../core/utils";
import type { Data } from "../shared/data";

interface Options {
  localize?: boolean;
  format?: Data;
  progress?: boolean;
  permanent?: boolean;
}

interface Notification {
  message: string;
  pct: number;
  element: HTMLElement;
  update(change: Options & { pct?: number; message?: string }): void;
  remove(): void;
}

const LIFETIME_MS = 5000;

/** A message is HTML, as in Foundry; only the values given in `format` are escaped. */
function wording(message: string, { localize, format }: Options): string {
  if (!format) return localize ? game.i18n.localize(message) : message;
  return game.i18n.format(
    message,
    Object.fromEntries(Object.entries(format).map(([key, value]) => [key, escapeHTML(value)])),
  );
}

export class Notifications {
  readonly element = h("div", { id: "notifications", role: "status" });

  notify(given: string | Error, type = "info", options: Options = {}): Notification {
    const [text, bar] = [h("p"), options.progress && h("progress", { max: 1, value: 0, "aria-hidden": "true" })];
    const remove = (): void => element.remove();
    const element = h("div", { class: `notification ${type}`, onclick: remove }, text, bar);
    const notification: Notification = {
      message: "",
      pct: 0,
      element,
      remove,
      update({ pct = notification.pct, message, ...format }) {
        if (message !== undefined) notification.message = wording(message, format);
        text.replaceChildren(parseHTML(cleanHTML(notification.message)));
        notification.pct = pct;
        if (bar) bar.value = pct;
        if (pct >= 1) setTimeout(remove, 500);
      },
    };
    notification.update({ ...options, message: given instanceof Error ? given.message : given });
    this.element.append(element);
    if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME_MS);
    return notification;
  }
  info(message: string, options?: Options): Notification {
    return this.notify(message, "info", options);
  }
  success(message: string, options?: Options): Notification {
    return this.notify(message, "success", options);
  }
  warn(message: string, options?: Options): Notification {
    return this.notify(message, "warning", options);
  }
  error(message: string | Error, options?: Options): Notification {
    return this.notify(message, "error", options);
  }
  remove(notification: Notification): void {
    notification.remove();
  }
}
