/** What all our windows share: their partial templates, the list of those that are open, and drops. */
import { isGroup } from "../../../rules";
import { templatePath } from "../../system";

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
    "build",
    "care",
    "casting",
    "closed",
    "first-items",
    "history",
    "items",
    "looting",
    "marks",
    "movement",
    "picker",
    "purse",
    "ratings",
    "record",
    "roll",
    "search",
    "wounds",
  ],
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

interface Closable {
  close(options: { animate: boolean }): Promise<unknown>;
}

const latest = new Map<string, WeakRef<Closable>>();

/** Closes the earlier window on a subject. Foundry's settings make a new window at each click on a menu. */
export async function takePlace(subject: string, app: Closable): Promise<void> {
  const earlier = latest.get(subject)?.deref();
  latest.set(subject, new WeakRef(app));
  if (earlier !== app) await earlier?.close({ animate: false });
}

type Sheet = foundry.applications.api.ApplicationV2.Any | { render(force: boolean): unknown };

/** A module may have given the document a sheet of Foundry's older kind, which is opened in another way. */
export async function openSheet(document: { sheet: Sheet | null } | undefined): Promise<void> {
  const sheet = document?.sheet;
  await (sheet instanceof foundry.applications.api.ApplicationV2 ? sheet.render({ force: true }) : sheet?.render(true));
}

/** The uuid of the document that is being dropped. Undefined for anything else, such as text or a file. */
export function droppedUuid(event: DragEvent): string | undefined {
  const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  return isGroup(data) && typeof data.uuid === "string" ? data.uuid : undefined;
}
