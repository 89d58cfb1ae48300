import { NO_AILMENT } from "../../../rules";
import { expose } from "../../actions/expose";
import { inflictItem } from "../../actions/inflict";
import type { Person } from "../../documents/actor";
import { fetchItem } from "../../documents/item";
import { t } from "../../i18n";
import { notify } from "../../problems";
import { selectedPersons } from "../../world";
import { PatientDialog } from "../dialogs/patient";
import { patientsFor } from "../shared/people";
import { Screen } from "../shared/screen";
import { ailmentName } from "./ailment-name";
import { factsOf } from "./facts";
import { controlsOf } from "./fields";

/** What an item's sheet shows and does. */
export class ItemScreen extends Screen<Item.Implementation> {
  protected override async view(): Promise<object> {
    const item = this.sheet.document;
    const description: unknown = foundry.utils.getProperty(item, "system.description");
    const source = typeof description === "string" ? description : "";
    return {
      controls: controlsOf(item),
      facts: factsOf(item),
      link: await this.#link(),
      prose: await this.prose("system.description", source, "BLESSURES.Item.FIELDS.description.label"),
    };
  }

  /** The ailment that a weapon carries or that an antidote treats. Null for an item that takes none. */
  async #link(): Promise<{ kind: "poison" | "cures"; name: string } | null> {
    const item = this.sheet.document;
    if (item.isOfType("weapon"))
      return { kind: "poison", name: item.system.poison.ailment.key && item.system.poison.name };
    if (!item.isOfType("remedy") || item.system.kind !== "antidote") return null;
    return { kind: "cures", name: item.system.cures && (await ailmentName(item.system.cures, item.actor)) };
  }

  protected override async perform(action: string): Promise<unknown> {
    const item = this.sheet.document;
    if (action === "unlink") return this.sheet.isEditable && this.#linkTo(null);
    if (item.isOfType("ailment")) return this.#askWho("BLESSURES.PatientDialog.expose", (actor) => expose(actor, item));
    return (
      item.isOfType("wound") && this.#askWho("BLESSURES.PatientDialog.inflict", (actor) => inflictItem(actor, item))
    );
  }

  #askWho(question: string, choose: (actor: Person) => Promise<unknown>): Promise<void> {
    const people = (): Person[] => patientsFor(selectedPersons(), false).filter((actor) => actor.isOwner);
    return new PatientDialog({ title: this.sheet.document.name, question, people, choose }).open();
  }

  async #linkTo(ailment: Item.OfType<"ailment"> | null): Promise<void> {
    const item = this.sheet.document;
    const poison = ailment?.system.named ?? { name: "", ailment: { ...NO_AILMENT } };
    if (item.isOfType("weapon")) await item.update({ system: { poison } });
    if (item.isOfType("remedy")) await item.update({ system: { kind: "antidote", cures: poison.ailment.key } });
  }

  /** Item sheets take drops by themselves only from v14 on, and then only effects. */
  protected override listen(element: HTMLElement): void {
    super.listen(element);
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => void this.#receive(event));
  }

  async #receive(event: DragEvent): Promise<void> {
    const { document: item, isEditable } = this.sheet;
    const intoText = event.composedPath().some((node) => Reflect.get(node, "localName") === "prose-mirror");
    if (!isEditable || intoText || !(item.type === "weapon" || item.type === "remedy")) return;
    const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    if (typeof data !== "object" || !data || !("uuid" in data) || typeof data.uuid !== "string") return;
    event.preventDefault();
    const other = await fetchItem(data.uuid);
    if (!other) return;
    if (other.isOfType("ailment")) await this.#linkTo(other);
    else notify("warn", t("BLESSURES.ItemSheet.notAnAilment", { name: other.name }));
  }
}
