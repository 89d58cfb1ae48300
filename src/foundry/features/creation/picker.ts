import { LIMITS } from "../../../rules/limits";
import { listed } from "../../../views/sheet/choices";
import { buttonActions } from "../../base/buttons";
import { t } from "../../base/i18n";
import { type Person, personAt } from "../../base/people";
import { Problem } from "../../base/problems";
import { templatePath } from "../../base/system";
import { type SystemItem, systemItems } from "../../data/documents/item";
import { BlessuresDialog, type DialogOptions } from "../../ui/dialog";
import { openSheet } from "../../ui/windows";
import { addItem } from "../goods/stacks";
import {
  catalogueFor,
  copyOf,
  type Entry,
  isForCreatures,
  likenessOf,
  packedEntries,
  showItem,
  summaryOf,
} from "./catalogue";

export type ListedType = Exclude<SystemItem["type"], "hazard">;

/** What "+" on a sheet opens: the items of one type that the world and the compendia have, and a blank one. */
class ItemPicker extends BlessuresDialog {
  static override DEFAULT_OPTIONS: DialogOptions = {
    classes: ["blessures-picker"],
    window: { icon: "fa-solid fa-plus" },
    position: { width: 440, height: 560 },
    actions: buttonActions<ItemPicker>({
      add: (picker, { button }) => picker.#add(button.dataset.entry),
      blank: (picker) => picker.#addBlank(),
      showItem: (_picker, { button }) => showItem(button.dataset.uuid),
    }),
  };
  static override PARTS = {
    form: { template: templatePath("creation/picker"), templates: [templatePath("creation/entry")] },
  };

  constructor(
    private readonly actor: Person,
    private readonly type: ListedType,
    private readonly packed: Entry[],
  ) {
    super();
  }

  override get title(): string {
    return t(`BLESSURES.Items.add.${this.type}`);
  }

  protected override get subject(): string {
    return `picker ${this.actor.uuid}`;
  }

  /** Two swords are two swords, but nobody learns a thing twice. */
  get #rows() {
    const held = Map.groupBy(systemItems(this.actor), likenessOf);
    return catalogueFor(game.user, this.packed)
      .filter(({ item }) => item.type === this.type && (game.user.isGM || !isForCreatures(item)))
      .map(({ key, item }) => {
        const count = (held.get(likenessOf(item)) ?? []).reduce((total, { system }) => total + (system.count ?? 1), 0);
        return { key, item, name: item.name, count, isKnown: count > 0 && !item.system.isGoods };
      });
  }

  protected override view(): object {
    const search = this.answers.get("search") ?? "";
    const rows = listed(this.#rows, game.i18n.lang, search).map(({ item, ...row }) => ({ ...row, ...summaryOf(item) }));
    return { search, rows, name: this.actor.displayName };
  }

  #requireBearer(): void {
    const { actor } = this;
    const name = actor.displayName;
    if (!actor.isOwner) throw new Problem("BLESSURES.Problem.notOwner", { name });
    if (!actor.inCompendium && !personAt(actor.uuid)) throw new Problem("BLESSURES.Problem.notInWorld", { name });
  }

  async #add(key?: string): Promise<void> {
    this.#requireBearer();
    const row = this.#rows.find((one) => one.key === key);
    if (row && !row.isKnown) await addItem(this.actor, copyOf(row.item));
  }

  /** It takes the name that was searched for. */
  async #addBlank(): Promise<void> {
    this.#requireBearer();
    const { type, actor: parent } = this;
    const name = this.answers.get("search")?.trim().slice(0, LIMITS.name) || t(`TYPES.Item.${type}`);
    const item = await Item.implementation.create({ type, name }, { parent });
    await this.close();
    await openSheet(item);
  }
}

export async function pickItems(actor: Person, type: ListedType): Promise<void> {
  await new ItemPicker(actor, type, await packedEntries(game.user)).open();
}
