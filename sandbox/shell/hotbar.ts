import { TextEditor } from "../apps/text-editor";
import { h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { game, ui } from "../core/state";
import { Macro } from "../documents/plain-documents";
import { Panel } from "./panel";
import { say } from "./words";

async function onDrop(event: DragEvent, slot: number): Promise<void> {
  event.preventDefault();
  const data = TextEditor.getDragEventData(event);
  if (!Hooks.call("hotbarDrop", ui.hotbar, data, slot) || data.type !== "Macro") return;
  const dropped = await Macro.fromDropData(data);
  const macro = dropped.inCompendium
    ? await Macro.create(game.macros.fromCompendium(dropped, { clearFolder: true }))
    : dropped;
  if (macro instanceof Macro) await game.user.assignHotbarMacro(macro, slot);
}

function slotView(slot: number): HTMLElement {
  const macro = game.macros.get(game.user.hotbar[slot]);
  const label = macro?.name ?? `${say("slot")} ${slot}`;
  const attributes = {
    type: "button",
    class: "slot",
    title: label,
    "aria-label": label,
    "data-slot": slot,
    "data-key": slot,
    tabindex: macro ? 0 : -1,
    onclick: () => macro?.execute(),
    oncontextmenu: (event: Event) => (event.preventDefault(), game.user.assignHotbarMacro(null, slot)),
    ondragover: (event: Event) => event.preventDefault(),
    ondrop: (event: DragEvent) => onDrop(event, slot),
  };
  return h("button", attributes, macro ? h("img", { src: macro.img, alt: "" }) : String(slot));
}

export function createHotbar(): Panel {
  const content = () => Array.from({ length: 10 }, (_, index) => slotView(index + 1));
  return new Panel({ id: "hotbar", hook: "Hotbar", watches: ["User", "Macro"], content });
}
