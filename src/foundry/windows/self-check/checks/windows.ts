/** Every window opens, with its templates and its styles. */
import type { CheckId } from "../../../../views/self-check/checks";
import { t } from "../../../base/i18n";
import { ITEM_MODELS } from "../../../data/documents/item";
import { AskDialog } from "../../../features/asks/ask-dialog";
import { HazardDialog } from "../../../features/asks/hazard-dialog";
import { HealDialog } from "../../../features/care/heal-dialog";
import { RollDialog } from "../../../features/fight/roll-dialog";
import { MarkDialog } from "../../../features/wounds/mark-dialog";
import type { Sheeted } from "../../../ui/save-field";
import { RulesEditor } from "../../rules-editor/editor";
import { preparePage } from "../../text/print";
import { api, eventually, present, type Probe, same } from "./expect";
import { dummy, dummyToken, hurt } from "./temporary";

const { ApplicationV2, DialogV2 } = foundry.applications.api;
type Window = foundry.applications.api.ApplicationV2.Any;

const ourWindows = (): Window[] =>
  [...foundry.applications.instances.values()].filter((app) => app.rendered && app.element.matches(".blessures"));

/** Opens a window, looks at it and closes it. Those that the GM had open stay as they are. */
async function visit(what: string, open: () => Promise<unknown>, look?: (app: Window) => Promise<void>): Promise<void> {
  const before = new Set(ourWindows());
  const opened = (): Window[] => ourWindows().filter((app) => !before.has(app));
  try {
    await open();
    const app = present(what, opened()[0]);
    same(`${what}: parts`, app.element.querySelectorAll("[data-application-part]").length > 0, true);
    same(`${what}: styles`, getComputedStyle(app.element).getPropertyValue("--paper") !== "", true);
    same(`${what}: untranslated`, app.element.textContent?.match(/BLESSURES\.[\w.]+/g) ?? [], []);
    await look?.(app);
  } finally {
    for (const app of opened()) await app.close({ animate: false });
  }
}

function opener(what: string, document: Sheeted): () => Promise<unknown> {
  const sheet: unknown = document.sheet;
  return () => present(what, sheet instanceof ApplicationV2 && sheet).render({ force: true });
}

/** Typing a name tries the whole loop: the form's change event, the save, and the sheet's redraw. */
function visitSheet(document: Sheeted): Promise<void> {
  const what = `${document.documentName}.${document.type}.sheet`;
  return visit(what, opener(what, document), async ({ element }) => {
    const box = () => present(`${what}: name`, element.querySelector<HTMLTextAreaElement>("[name='name']"));
    box().value = "a";
    box().dispatchEvent(new Event("change", { bubbles: true }));
    await eventually(`${what}: saved name`, () => document.name, "a");
    await document.update({ name: "b" });
    await eventually(`${what}: redrawn name`, () => box().value, "b");
  });
}

function drop(window: HTMLElement, data: object): void {
  const dataTransfer = new DataTransfer();
  dataTransfer.setData("text/plain", JSON.stringify(data));
  const part = present("a part", window.querySelector("[data-application-part]"));
  part.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
}

const isItemType = (type: string): type is keyof typeof ITEM_MODELS => type in ITEM_MODELS;

export const WINDOW_CHECKS: Record<CheckId<"windows">, Probe> = {
  async actorSheets() {
    const npc = await dummy("npc");
    for (const actor of [await dummy(), npc, (await dummyToken(npc)).actor]) {
      await hurt(actor, "light");
      await visitSheet(actor);
    }
  },

  async redraw() {
    const actor = await dummy();
    await visit("Actor.sheet", opener("Actor.sheet", actor), async ({ element }) => {
      const part = (id: string) => present(id, element.querySelector(`[data-application-part="${id}"]`));
      const box = () => present("name", element.querySelector<HTMLTextAreaElement>("[name='name']"));
      const [tabs, masthead] = [part("tabs"), part("masthead")];
      same("window.contentClasses", element.querySelector(".window-content.leaf") !== null, true);
      box().value = "a";
      box().dispatchEvent(new Event("input", { bubbles: true }));
      await hurt(actor, "grave");
      await eventually("a part that has changed is swapped", () => part("masthead") !== masthead, true);
      same("a part that has not is kept", part("tabs") === tabs, true);
      same("text being typed", box().value, "a");
    });
  },

  async prose() {
    const actor = await dummy();
    await visit("Actor.sheet", opener("Actor.sheet", actor), async (sheet) => {
      const { element } = sheet;
      sheet.changeTab("biography", "primary");
      await eventually("a tab is drawn when it is shown", () => element.querySelector("prose-mirror") !== null, true);
      const editor = () => present("prose-mirror", element.querySelector("prose-mirror[name='system.biography']"));
      await actor.update({ system: { biography: "<p>a</p>" } });
      await eventually("its text", () => editor().querySelector("p")?.textContent, "a");
      same("its value", Reflect.get(editor(), "value"), "<p>a</p>");
      present("its button", editor().querySelector("button")).click();
      await eventually("its class once open", () => editor().classList.contains("active"), true);
    });
  },

  gmBar() {
    const bar = present("the GM's bar", document.querySelector(".blessures-bar"));
    const { top, bottom, left, height } = bar.getBoundingClientRect();
    same("on screen", height > 0 && top >= 0 && left >= 0 && bottom <= window.innerHeight, true);
    same("pointer-events", getComputedStyle(bar).pointerEvents, "auto");
  },

  async itemSheets() {
    const actor = await dummy();
    const types = Object.keys(ITEM_MODELS).filter(isItemType);
    await actor.createEmbeddedDocuments(
      "Item",
      types.map((type) => ({ name: type, type })),
    );
    same("actor.items.size", actor.items.size, types.length);
    for (const item of actor.items) await visitSheet(item);
    await visitSheet(actor);
  },

  async drops() {
    const [giver, actor] = [await dummy(), await dummy()];
    const item = await Item.implementation.create({ type: "gear", name: giver.name }, { parent: giver });
    await visit("Actor.sheet", opener("Actor.sheet", actor), async ({ element }) => {
      let heard = 0;
      const listener = Hooks.on("dropActorSheetData", (target) => void (heard += Number(target === actor)));
      drop(element, { type: "blessures.unknown" });
      const told = eventually("dropActorSheetData, for data that is no document", () => heard, 1);
      await told.finally(() => Hooks.off("dropActorSheetData", listener));
      drop(element, present("gear", item).toDragData());
      await eventually("items of the giver and the receiver", () => [giver.items.size, actor.items.size], [0, 1]);
    });
  },

  async question() {
    const name = "blessures-self-check-question";
    const button = () => document.querySelector<HTMLElement>(`.${name} [data-action='no']`);
    const answer = DialogV2.confirm({ classes: [name], content: "?", no: { label: "BLESSURES.Fate.conscious" } });
    await eventually("its button", () => button()?.textContent?.trim(), t("BLESSURES.Fate.conscious"));
    button()?.click();
    same("DialogV2.confirm()", await answer, false);
  },

  async printing() {
    const actor = await dummy();
    same("game.clipboard.copyPlainText", typeof game.clipboard.copyPlainText, "function");
    same("toText", api().toText(actor).startsWith(actor.displayName), true);
    const view = await preparePage(actor);
    try {
      const page = present("printed page", view.document.querySelector(".blessures-print"));
      same("printed page: styles", view.getComputedStyle(page).display, "flex");
      same("printed page: overflow", page.scrollHeight - page.clientHeight, 0);
    } finally {
      view.frameElement?.remove();
    }
  },

  async dialogs() {
    const actor = await dummy();
    await hurt(actor, "light");
    await visit("RollDialog", () => new RollDialog(actor, { action: "parry" }).open());
    await visit("HealDialog", () => new HealDialog(actor, {}).open());
    await visit("AskDialog", () => new AskDialog().open());
    await visit("HazardDialog", () => new HazardDialog().open());
    await visit("MarkDialog", () => new MarkDialog(actor).open());
    // There is only one of each of these, and one that is open already has nothing left to prove.
    const isOpen = (name: string): boolean => ourWindows().some(({ element }) => element.classList.contains(name));
    if (!isOpen("blessures-infirmary")) await visit("Infirmary", () => api().openInfirmary());
    if (!isOpen("rules-editor")) await visit("RulesEditor", () => new RulesEditor().open());
  },
};
