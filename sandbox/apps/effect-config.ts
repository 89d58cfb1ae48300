import { h } from "../core/dom";
import { isV14 } from "../core/page";
import { asData, asList, type Data } from "../shared/data";
import { say } from "../shell/words";
import { DocumentSheetV2 } from "./document-sheet";

/** Stands for Foundry's editor of Active Effects. It shows the changes, and edits only the name. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["active-effect-config"],
    position: { width: 420 },
    form: { submitOnChange: true },
  };

  override async _renderHTML(): Promise<HTMLElement> {
    const { name, _source: source } = this.document;
    const changes = asList(isV14 ? asData(source.system).changes : source.changes);
    return h(
      "div",
      {},
      h("p", {}, say("effectEditor")),
      h("input", { name: "name", type: "text", value: name, "aria-label": name }),
      h("ul", {}, ...changes.map(({ key, value }) => h("li", {}, h("code", {}, `${String(key)}: ${String(value)}`)))),
    );
  }

  override _replaceHTML(result: HTMLElement, content: HTMLElement): void {
    content.replaceChildren(result);
  }
}
