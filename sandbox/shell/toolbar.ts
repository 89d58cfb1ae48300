import type { Status } from "../core/config";
import { h, type Child } from "../core/dom";
import { isV14 } from "../core/page";
import { CONFIG, game } from "../core/state";
import { Scene } from "../documents/token";
import { canvas } from "./canvas";
import { button, iconButton, Panel } from "./panel";
import { say } from "./words";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

const selected = (event: Event): string => (event.target as HTMLSelectElement).value;

function sceneControls(): Child[] {
  const scenes = game.scenes
    .filter(({ visible, active }) => visible || active)
    .map(({ id, name, isView }) => h("option", { value: id, selected: isView }, name));
  const onchange = (event: Event): unknown => game.scenes.get(selected(event))?.view();
  const add = () => Scene.create({ name: `${say("scene")} ${game.scenes.size + 1}`, ownership: { default: 2 } });
  return [
    h("select", { "aria-label": say("scene"), "data-key": "scene", onchange }, ...scenes),
    game.user.isGM && iconButton(say("newScene"), "plus", add),
  ];
}

/** v13 lists them as they were configured, and v14 by `order`, then by name. */
function listedStatuses(): Status[] {
  const listed = CONFIG.statusEffects
    .filter(({ hud }) => hud !== false)
    .map((status) => ({ ...status, name: game.i18n.localize(status.name) }));
  return isV14 ? listed.sort((a, b) => (a.order ?? 0) - (b.order ?? 0) || a.name.localeCompare(b.name)) : listed;
}

function tokenControls(): Child[] {
  const { controlled } = canvas.tokens;
  if (controlled.length === 0 || !game.user.isGM) return [];
  const statuses = listedStatuses().map(({ id, name }) => h("option", { value: id }, name));
  const onchange = (event: Event) =>
    Promise.all(controlled.map(async ({ actor }) => actor?.toggleStatusEffect(selected(event))));
  return [
    h(
      "select",
      { "aria-label": say("status"), "data-key": "status", onchange },
      h("option", { value: "" }, say("status")),
      ...statuses,
    ),
    iconButton(say("hide"), "eye-slash", () =>
      Promise.all(controlled.map(({ document }) => document.update({ hidden: !document.hidden }))),
    ),
    iconButton(say("delete"), "trash", () =>
      canvas.scene?.deleteEmbeddedDocuments(
        "Token",
        controlled.map(({ id }) => id),
      ),
    ),
  ];
}

function clock(): HTMLElement {
  const { worldTime } = game.time;
  const day = Math.floor(worldTime / DAY);
  const hour = new Date((worldTime - day * DAY) * 1000).toISOString().slice(11, 19);
  const steps = [
    ["addMinute", MINUTE],
    ["addHour", HOUR],
    ["addDay", DAY],
  ] as const;
  const buttons = game.user.isGM ? steps.map(([word, seconds]) => button(word, () => game.time.advance(seconds))) : [];
  return h(
    "div",
    { id: "clock", role: "group", "aria-label": say("clock") },
    h("span", {}, `${say("day")} ${day + 1} · ${hour}`),
    ...buttons,
  );
}

export function createToolbar(): Panel {
  const content = (): Child[] => [...sceneControls(), ...tokenControls(), clock()];
  return new Panel({
    id: "scene",
    hook: "SceneNavigation",
    watches: ["Scene", "Canvas", "Setting", "ActiveEffect", "Token"],
    content,
  });
}
