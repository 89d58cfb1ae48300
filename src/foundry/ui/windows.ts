/** What all our windows share: their base, their partial templates, the list of those that are open, and drops. */
import { isGroup } from "../../rules/file";
import { watchButtons } from "../base/buttons";
import { pause } from "../base/queue";
import { templatePath } from "../base/system";

export type Context = foundry.applications.api.ApplicationV2.RenderContext;
export type RenderOptions = foundry.applications.api.DocumentSheetV2.RenderOptions &
  foundry.applications.api.HandlebarsApplicationMixin.RenderOptions;
/** The elements of a window's parts, by id. */
export type Parts = Record<string, HTMLElement>;

const PARTIALS = {
  parts: [
    "alerts",
    "asked",
    "body",
    "craft-odds",
    "effects",
    "fate",
    "gm-notes",
    "identity",
    "opponents",
    "patients",
    "prose",
    "remark",
    "secrecy",
    "statuses",
    "track",
    "typed",
  ],
  person: [
    "body-plan",
    "build",
    "care",
    "casting",
    "closed",
    "heal",
    "history",
    "items",
    "looting",
    "marks",
    "movement",
    "perils",
    "picker",
    "plate",
    "purse",
    "ratings",
    "roll",
    "search",
    "traits",
    "wounds",
  ],
  npc: ["first-items"],
  glance: ["glance"],
  forecast: ["chart"],
  infirmary: ["bed"],
};

let loading: Promise<unknown> | undefined;

export const loadPartials = (): Promise<unknown> =>
  (loading ??= foundry.applications.handlebars.loadTemplates(
    Object.entries(PARTIALS).flatMap(([folder, names]) => names.map((name) => templatePath(`${folder}/${name}`))),
  ));

/** Our windows that are open and show the clock, a fight, the threshold or the rules. */
export const openApps = new Set<{ render(): Promise<unknown> }>();

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const latest = new Map<string, WeakRef<BlessuresWindow>>();

/** A window that is no document's sheet. */
export abstract class BlessuresWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  /** Opening a window on the same subject again replaces the first. Foundry's settings make one at each click. */
  protected abstract get subject(): string;

  async open(): Promise<void> {
    await this.render({ force: true });
  }

  protected override async _preFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._preFirstRender(context, options);
    const earlier = latest.get(this.subject)?.deref();
    latest.set(this.subject, new WeakRef(this));
    if (earlier !== this) await earlier?.close({ animate: false });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    watchButtons(this.element);
  }
}

type Sheet = foundry.applications.api.ApplicationV2.Any | { render(force: boolean): unknown };

/** A module may have given the document a sheet of Foundry's older kind, which is opened in another way. */
export async function openSheet(document: { sheet: Sheet | null } | undefined): Promise<void> {
  const sheet = document?.sheet;
  await (sheet instanceof ApplicationV2 ? sheet.render({ force: true }) : sheet?.render(true));
}

export const enrich = (html: string, options?: foundry.applications.ux.TextEditor.EnrichmentOptions): Promise<string> =>
  foundry.applications.ux.TextEditor.implementation.enrichHTML(html, options);

/** The uuid of the document that is being dropped. Undefined for anything else, such as text or a file. */
export function droppedUuid(event: DragEvent): string | undefined {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  return isGroup(data) && typeof data.uuid === "string" ? data.uuid : undefined;
}

/** All that can change what a window shows, beyond what `refreshApps` is told of. */
const WORLD_HOOKS = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createActiveEffect",
  "updateActiveEffect",
  "deleteActiveEffect",
  "createChatMessage",
  "updateChatMessage",
  "targetToken",
  "controlToken",
  "deleteToken",
  "updateToken",
  "createCombatant",
  "updateCombatant",
  "deleteCombatant",
] as const;

const REDRAW_DELAY = 30;

/** Redraws a window whenever the world changes, until the function that this returns is called. */
export function followWorld(app: { render(): Promise<unknown> }): () => void {
  // A rest updates a whole world of actors, one hook each.
  const redraw = foundry.utils.debounce(() => void app.render(), REDRAW_DELAY);
  const hooked = WORLD_HOOKS.map((hook) => ({ hook, id: Hooks.on(hook, () => redraw()) }));
  return () => {
    for (const { hook, id } of hooked) Hooks.off(hook, id);
  };
}

/** Redraws open windows after a change that Foundry does not redraw them for: the clock, a fight, the threshold, the rules. */
export function refreshApps(): void {
  for (const app of openApps) void app.render();
}

/** A field is often left by pressing a button. Whatever that moves must wait, or the click would land elsewhere. */
export async function afterClick(element: HTMLElement): Promise<void> {
  while (element.querySelector(":is(button, summary, label):active")) await pause(30);
}
