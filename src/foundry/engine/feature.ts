import type { BlessuresApi } from "../../api";
import type { CardButtons } from "./cards/model";
import type { Chore } from "./writing/upkeep";

export type Api = BlessuresApi<unknown, unknown, unknown>;

/** All that a feature adds to the system. Its folder's index gives one of these, and `main.ts` plugs it in. */
export interface Feature {
  /** The models of its kinds of card, by the type that system.json declares. */
  cards?: Record<string, object>;
  /** The templates that its cards use, in `templates/chat`. */
  templates?: string[];
  /** What its buttons do on other features' cards, by their `data-do`. */
  buttons?: CardButtons;
  chores?: Chore[];
  api?: Partial<Api>;
  /** Registers its hooks, as the script loads. */
  listen?(): void;
  /** Fills in `CONFIG`, and registers its settings. */
  init?(): void;
  /** On every client, once the world's rules have changed. */
  onNewRules?(): void;
  /** The same, for any setting that windows show. */
  onNewSetting?(): void;
}
