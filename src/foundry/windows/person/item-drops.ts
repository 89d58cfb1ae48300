import { isElement } from "../../base/dom";
import { isPerson } from "../../base/people";
import { attempt } from "../../base/problems";
import { isSystemItem, knownAilments } from "../../data/documents/item";
import { befalls, dropGoods, dropOn } from "../../features/drops/items";

/** What an actor's sheet does with a dropped item. It comes before our mixin, whose type hides these methods. */
export class ItemTakingSheet extends foundry.applications.sheets.ActorSheetV2 {
  /** One can give to someone whom one does not own. Foundry still copies nothing onto them. */
  protected override _canDragDrop(): boolean {
    return this.isEditable || !this.actor.inCompendium;
  }

  /** A wound is inflicted, and an ailment exposes unless it is dropped among those known. Foundry copies the rest. */
  protected override async _onDropItem(
    event: DragEvent,
    item: Item.Implementation,
  ): Promise<Item.Implementation | null> {
    const { actor } = this;
    if (!isPerson(actor)) return null;
    // Lists are alphabetical, so there is no order to change.
    if (item.actor?.uuid === actor.uuid) return null;
    const dropped: unknown = item;
    if (isSystemItem(dropped) && dropped.system.isGoods && !actor.inCompendium) {
      await attempt((override) => dropGoods(actor, dropped, override));
      return null;
    }
    if (!isSystemItem(dropped) || !befalls(dropped)) return super._onDropItem(event, item);
    const { exposure } = dropped.system;
    if (exposure && isElement(event.target) && event.target.closest("[data-item-type='ailment']"))
      return knownAilments(actor).includes(exposure.ailment.key) ? null : super._onDropItem(event, item);
    await attempt(() => dropOn(actor, dropped));
    return null;
  }
}
