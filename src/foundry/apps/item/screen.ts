import type { NamedAilment } from "../../../rules";
import { befalls, dropOn } from "../../actions/drop-item";
import type { Person } from "../../documents/actor";
import { fetchItem, isSystemItem, type SystemItem } from "../../documents/item";
import { t } from "../../i18n";
import { notify } from "../../problems";
import { selectedPersons } from "../../world";
import { PatientDialog } from "../dialogs/patient";
import { patientsFor } from "../shared/people";
import { Screen } from "../shared/screen";
import { ailmentName } from "./ailment-name";
import { controlsOf } from "./fields";

/** What an item's sheet shows and does. */
export class ItemScreen extends Screen<Item.Implementation> {
  get item(): SystemItem {
    const { document } = this.sheet;
    if (!isSystemItem(document)) throw new Error(`This sheet cannot show an item of type ${document.type}.`);
    return document;
  }

  protected override async view(): Promise<object> {
    const { item } = this;
    return {
      controls: controlsOf(item),
      facts: item.system.facts,
      link: await this.#link(),
      prose: await this.prose("system.description", item.system.description, "BLESSURES.Item.FIELDS.description.label"),
    };
  }

  async #link(): Promise<{ kind: string; name: string } | null> {
    const link = this.item.system.ailmentLink;
    return link && { kind: link.kind, name: link.key && (link.name || (await ailmentName(link.key, this.item.actor))) };
  }

  protected override async perform(action: string): Promise<unknown> {
    const { item } = this;
    if (action === "unlink") return this.sheet.isEditable && this.#linkTo(null);
    const question = item.system.exposure ? "BLESSURES.PatientDialog.expose" : "BLESSURES.PatientDialog.inflict";
    return befalls(item) && this.#askWho(question, (actor) => dropOn(actor, item));
  }

  #askWho(question: string, choose: (actor: Person) => Promise<unknown>): Promise<void> {
    const people = (): Person[] => patientsFor(selectedPersons(), false).filter((actor) => actor.isOwner);
    return new PatientDialog({ title: this.sheet.document.name, question, people, choose }).open();
  }

  async #linkTo(ailment: NamedAilment | null): Promise<void> {
    const system = this.item.system.linkingTo(ailment);
    if (system) await this.sheet.document.update(foundry.utils.expandObject({ system }));
  }

  /** Item sheets take drops by themselves only from v14 on, and then only effects. */
  protected override listen(element: HTMLElement): void {
    super.listen(element);
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => void this.#receive(event));
  }

  async #receive(event: DragEvent): Promise<void> {
    const { isEditable } = this.sheet;
    const intoText = event.composedPath().some((node) => Reflect.get(node, "localName") === "prose-mirror");
    if (!isEditable || intoText || !this.item.system.linkingTo(null)) return;
    const data: unknown = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
    if (typeof data !== "object" || !data || !("uuid" in data) || typeof data.uuid !== "string") return;
    event.preventDefault();
    const other = await fetchItem(data.uuid);
    if (!other) return;
    if (other.system.exposure) await this.#linkTo(other.system.exposure);
    else notify("warn", t("BLESSURES.ItemSheet.notAnAilment", { name: other.name }));
  }
}
