import { DialogV2 } from "../apps/dialog";
import { h, startDrag, type Child } from "../core/dom";
import { game } from "../core/state";
import { fromUuid } from "../core/uuid";
import { Actor } from "../documents/actor";
import type { Document } from "../documents/document";
import { asData } from "../shared/data";
import { button, iconButton, Panel } from "./panel";
import { placeActor } from "./scene-view";
import { say } from "./words";

const MOST_ROWS = 200;

export async function openDocument(uuid: string): Promise<unknown> {
  const found = await fromUuid(uuid);
  if (found && "execute" in found && typeof found.execute === "function") return found.execute();
  return (found?.documentName === "JournalEntryPage" ? found.parent : found)?.sheet?.render({ force: true });
}

/** A line that opens its document and can be dragged. */
export function entryRow(
  type: string,
  entry: { uuid?: unknown; name?: unknown; img?: unknown },
  ...controls: Child[]
): HTMLElement {
  const uuid = String(entry.uuid);
  const picture =
    typeof entry.img === "string" && h("img", { src: entry.img, alt: "", loading: "lazy", draggable: "false" });
  const ondragstart = (event: DragEvent): void => startDrag(event, { type, uuid });
  const open = h(
    "button",
    { type: "button", class: "entry-name", "data-key": uuid, onclick: () => openDocument(uuid) },
    picture,
    String(entry.name),
  );
  return h(
    "li",
    {
      class: "directory-item",
      draggable: "true",
      "data-uuid": uuid,
      "data-entry-id": uuid.split(".").at(-1),
      ondragstart,
    },
    open,
    ...controls,
  );
}

async function createOne(documentClass: typeof Document): Promise<void> {
  const types = documentClass.TYPES.filter((type) => type !== "base");
  const options = types.map((value) =>
    h("option", { value }, game.i18n.localize(`TYPES.${documentClass.documentName}.${value}`)),
  );
  const fields = [
    h("label", {}, say("name"), h("input", { name: "name", type: "text", autofocus: true })),
    h("label", {}, say("type"), h("select", { name: "type" }, ...options)),
  ];
  const answer = await DialogV2.input({
    window: { title: say("create") },
    content: h("div", {}, ...fields),
    ok: { label: say("create") },
  });
  if (!answer) return;
  const { name, type } = asData(answer);
  const fallback = options.find(({ value }) => value === type)?.text;
  await documentClass.create({ name: String(name).trim() || fallback, type }, { renderSheet: true });
}

function controlsFor(entry: Document): Child[] {
  const remove = async () =>
    (await DialogV2.confirm({
      window: { title: `${say("delete")} · ${entry.name}` },
      content: `<p>${say("sure")}</p>`,
    })) && entry.delete();
  return [
    entry instanceof Actor && iconButton(`${say("place")} · ${entry.name}`, "location-dot", () => placeActor(entry)),
    iconButton(`${say("delete")} · ${entry.name}`, "trash", remove),
  ];
}

export function createDirectory(id: "actors" | "items"): Panel {
  const { documentName, documentClass } = game[id];
  const collator = new Intl.Collator(game.i18n.lang);
  const search = h("input", {
    type: "search",
    "aria-label": say("search"),
    placeholder: say("search"),
    "data-key": "search",
    oninput: () => panel.render(),
  });
  const content = (): Child[] => {
    const wanted = search.value.toLowerCase();
    const found = (game[id].contents as Document[]).filter(
      ({ name, visible }) => visible && name.toLowerCase().includes(wanted),
    );
    const shown = found.slice(0, MOST_ROWS).toSorted((a, b) => collator.compare(a.name, b.name));
    const create = game.user.isGM && button("create", () => createOne(documentClass));
    const rows = shown.map((entry) => entryRow(documentName, entry, ...(game.user.isGM ? controlsFor(entry) : [])));
    return [
      h("div", { class: "directory-header" }, h("div", { class: "header-actions action-buttons" }, create), search),
      h("ul", { class: "directory-list plain" }, ...rows),
      found.length > shown.length && h("p", { class: "hint" }, say("more")),
      h("div", { class: "directory-footer action-buttons" }),
    ];
  };
  const panel: Panel = new Panel({ id, hook: `${documentName}Directory`, watches: [documentName], content });
  return panel;
}

export function createJournal(): Panel {
  const rows = () => game.journal.filter(({ visible }) => visible).map((entry) => entryRow("JournalEntry", entry));
  const content = (): Child[] => [h("ul", { class: "directory-list plain" }, ...rows())];
  return new Panel({ id: "journal", hook: "JournalDirectory", watches: ["JournalEntry"], content });
}
