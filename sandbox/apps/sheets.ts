import { startDrag } from "../core/dom";
import { Hooks } from "../core/hooks";
import { refusal, track } from "../core/monitor";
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
    return dropped.documentName === "Item" ? this._onDropItem(event, dropped) : null;
  }
  async _onDropItem(_event: DragEvent, item: Document): Promise<unknown> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) throw refusal("The sandbox does not sort items");
    const keepId = !this.actor.items.has(String(item.id));
    const data = item.inCompendium ? game.items.fromCompendium(item, { clearFolder: true, keepId }) : item.toObject();
    return (await this.actor.createEmbeddedDocuments("Item", [data], { keepId }))[0] ?? null;
  }
}
