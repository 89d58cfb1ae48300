import type { Feature } from "../../engine/feature";
import { clickItem, onHotbarDrop, watchHotbar } from "./hotbar";
import { onCanvasDrop, onSheetDrop } from "./items";

/** What is dropped on a token, a sheet or the hotbar. These hooks must answer at once, so they only start the work. */
export const drops: Feature = {
  api: { clickItem },
  listen() {
    Hooks.on("hotbarDrop", onHotbarDrop);
    Hooks.on("renderHotbar", watchHotbar);
    Hooks.on("dropCanvasData", onCanvasDrop);
    Hooks.on("dropActorSheetData", onSheetDrop);
  },
};
