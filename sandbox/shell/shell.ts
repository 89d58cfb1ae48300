import { DialogV2 } from "../apps/dialog";
import { ask } from "../core/connection";
import { closest, h, icon, startDrag } from "../core/dom";
import { failures } from "../core/monitor";
import { CHOICES, page } from "../core/page";
import { socket, TARGETS_CHANNEL } from "../core/socket";
import { game, ui } from "../core/state";
import { ChatLog } from "./chat-log";
import { createCompendia } from "./compendia";
import { createDirectory, createJournal, openDocument } from "./directory";
import { createHotbar } from "./hotbar";
import { bindCoreKeys } from "./keyboard";
import { Notifications } from "./notifications";
import { button } from "./panel";
import { createPlayers } from "./players";
import { createSceneView } from "./scene-view";
import { createSettings } from "./settings-panel";
import { Sidebar } from "./sidebar";
import { setTargets } from "./token";
import { createToolbar } from "./toolbar";
import { createTooltip } from "./tooltip";
import { createTracker } from "./tracker";
import { registerViewers } from "./viewers";
import { say } from "./words";

const TABS = [
  ["actors", "user"],
  ["items", "suitcase"],
  ["journal", "book-open"],
  ["combat", "shield-halved"],
  ["compendium", "book-atlas"],
  ["settings", "gears"],
] as const;

function switcher(flag: keyof typeof CHOICES): HTMLElement {
  const onchange = ({ target }: Event): void => {
    const query = new URLSearchParams(location.search);
    query.set(flag, (target as HTMLSelectElement).value);
    location.search = String(query);
  };
  const options = CHOICES[flag].map((value) => h("option", { value, selected: value === page[flag] }, say(value)));
  return h("select", { "aria-label": say(flag), title: say(flag), onchange }, ...options);
}

function masthead(): HTMLElement {
  const reset = async () =>
    (await DialogV2.confirm({ window: { title: say("reset") }, content: `<p>${say("resetWarning")}</p>` })) &&
    ask({ kind: "reset" });
  const flags = (["user", "lang", "core", "theme", "world"] as const).map(switcher);
  const title = h("div", { class: "title" }, h("h1", {}, document.title), h("p", {}, say("notFoundry")));
  return h("header", { id: "masthead" }, title, ...flags, button("reset", reset));
}

function sidebar(): HTMLElement {
  const tabs = TABS.map(([id, picture]) =>
    h(
      "button",
      { type: "button", "data-tab": id, title: say(id), "aria-label": say(id), onclick: () => show(id) },
      icon(`fa-solid fa-${picture}`),
    ),
  );
  const heading = h("h2");
  function show(shown: (typeof TABS)[number][0]): void {
    for (const [id] of TABS) ui[id].element.hidden = id !== shown;
    for (const tab of tabs) tab.ariaPressed = String(tab.dataset.tab === shown);
    heading.textContent = say(shown);
  }
  show("actors");
  const panels = TABS.map(([id]) => ui[id].element);
  return h(
    "aside",
    { id: "sidebar", "aria-label": say("panels") },
    h("nav", { id: "sidebar-tabs" }, ...tabs),
    heading,
    ...panels,
    h("div", { id: "ui-left" }, ui.players.element),
  );
}

function followContentLinks(): void {
  document.addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) void openDocument(uuid);
  });
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) startDrag(event, { type, uuid });
  });
}

export async function buildShell(): Promise<void> {
  document.title = `${game.system.title} · ${say("sandbox")}`;
  const panels = {
    actors: createDirectory("actors"),
    items: createDirectory("items"),
    journal: createJournal(),
    combat: createTracker(),
    compendium: createCompendia(),
    settings: createSettings(),
    players: createPlayers(),
    hotbar: createHotbar(),
  };
  const toolbar = createToolbar();
  Object.assign(ui, panels, { notifications: new Notifications(), chat: new ChatLog(), sidebar: new Sidebar() });
  const main = h(
    "main",
    {},
    toolbar.element,
    createSceneView(),
    h("p", { class: "hint" }, say("sceneHelp")),
    ui.hotbar.element,
  );
  document.body.prepend(
    h("div", { id: "interface" }, masthead(), sidebar(), main, ui.chat.element),
    ui.notifications.element,
    createTooltip(),
  );
  for (const panel of [toolbar, ...Object.values(panels)]) panel.draw();
  registerViewers();
  followContentLinks();
  bindCoreKeys();
  socket.on(TARGETS_CHANNEL, (ids, userId) => {
    const user = game.users.get(userId);
    if (user && !user.isSelf) setTargets(user, ids as string[]);
  });
  await ui.chat.start();
}

/** Puts the latest loud failures on screen. */
export function showFailures(): void {
  const list = h("ul");
  const dismiss = (): void => (list.replaceChildren(), box.remove());
  const box = h(
    "div",
    { id: "failures", role: "alert" },
    h("strong", {}, say("failures")),
    list,
    button("dismiss", dismiss),
  );
  failures.addEventListener("failure", (event) => {
    list.append(h("li", {}, (event as CustomEvent<string>).detail));
    if (list.children.length > 5) list.firstElementChild?.remove();
    document.body.append(box);
  });
}
