import { closest, startDrag } from "../core/dom";
import { Hooks } from "../core/hooks";
import { track } from "../core/monitor";
import { game } from "../core/state";
import { fromUuid } from "../core/uuid";
import type { Actor } from "../documents/actor";
import type { Document } from "../documents/document";
import type { Data } from "../shared/data";
import { DocumentSheetV2 } from "./document-sheet";
import type { RenderOptions } from "./options";
import { TextEditor } from "./text-editor";

export class ItemSheetV2 extends DocumentSheetV2 {
  get item(): Document {
    return this.document;
  }
  get actor(): Document | null {
    return this.document.parent;
  }
}

export class ActorSheetV2 extends DocumentSheetV2 {
  get actor(): Actor {
    return this.document as Actor;
  }
  get token(): Document | null {
    return this.actor.token;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const row of this._canDragStart(".draggable")
      ? this.element.querySelectorAll<HTMLElement>(".draggable")
      : []) {
      row.draggable = true;
      row.ondragstart = (event) => void this._onDragStart(event);
    }
    const accepts = this._canDragDrop("");
    this.element.ondragover = accepts ? (event) => (event.preventDefault(), this._onDragOver(event)) : null;
    this.element.ondrop = accepts
      ? (event) => (event.preventDefault(), void track(Promise.resolve(this._onDrop(event))))
      : null;
  }
  _canDragStart(_selector: string): boolean {
    return this.isEditable;
  }
  _canDragDrop(_selector: string): boolean {
    return this.isEditable;
  }
  async _onDragStart(event: DragEvent): Promise<void> {
    const { itemId, effectId } = (event.currentTarget as HTMLElement).dataset;
    const dragged = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (dragged) startDrag(event, dragged.toDragData());
  }
  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    if (dropped) await this._onDropDocument(event, dropped);
  }
  async _onDropDocument(event: DragEvent, dropped: Document): Promise<unknown> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    return dropped.documentName === "Actor" ? this._onDropActor(event, dropped) : null;
  }
  async _onDropActor(_event: DragEvent, _actor: Document): Promise<unknown> {
    return null;
  }
  async _onDropItem(event: DragEvent, item: Document): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item)) ? item : null;
    const keepId = !this.actor.items.has(String(item.id));
    const data = item.inCompendium ? game.items.fromCompendium(item, { clearFolder: true, keepId }) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [data], { keepId }))[0] ?? null;
  }
  async _onSortItem(event: DragEvent, item: Document): Promise<unknown> {
    const row = closest(event, "[data-item-id]");
    const ids = [...(row?.parentElement?.children ?? [])].flatMap(
      (sibling) => (sibling as HTMLElement).dataset.itemId ?? [],
    );
    if (!row || row.dataset.itemId === item.id) return undefined;
    const order = ids
      .filter((id) => id !== item.id)
      .toSpliced(ids.indexOf(String(row.dataset.itemId)), 0, String(item.id));
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * 100000 })),
    );
  }
}
