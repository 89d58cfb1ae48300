/** Read-only windows for journal entries, roll tables and adventures. */
import { DocumentSheetV2 } from "../apps/document-sheet";
import { DocumentSheetConfig } from "../apps/sheet-config";
import { TextEditor } from "../apps/text-editor";
import { h, parseHTML } from "../core/dom";
import { Adventure } from "../documents/adventure";
import { JournalEntry, RollTable } from "../documents/plain-documents";
import type { Data } from "../shared/data";
import { button } from "./panel";

class Viewer extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["viewer"],
    window: { resizable: true },
    position: { width: 680, height: 680 },
  };

  protected async enrich(html: string): Promise<DocumentFragment> {
    return parseHTML(
      await TextEditor.implementation.enrichHTML(html, { secrets: this.document.isOwner, relativeTo: this.document }),
    );
  }
  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(h("div", { class: "reading", tabindex: 0 }, ...(result as Node[])));
  }
  override _toggleDisabled(): void {}
}

class JournalEntrySheet extends Viewer {
  override _renderHTML(): Promise<Node[]> {
    const pages = (this.document as JournalEntry).pages.contents.toSorted((a, b) => a.sort - b.sort);
    return Promise.all(
      pages.map(async ({ id, name, text }) =>
        h(
          "article",
          { class: "journal-entry-page", "data-page-id": id },
          h("h1", {}, name),
          h("div", { class: "journal-page-content" }, await this.enrich(text.content)),
        ),
      ),
    );
  }
}

class RollTableSheet extends Viewer {
  override async _renderHTML(): Promise<Node[]> {
    const table = this.document as RollTable;
    const results = table.results.contents.toSorted((a, b) => a.range[0] - b.range[0]);
    const rows = results.map(async (result) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, [...new Set(result.range)].join("–")),
        h("td", {}, await this.enrich(await result.getHTML())),
      ),
    );
    return [
      await this.enrich(table.description),
      button("draw", () => table.draw()),
      h("table", {}, ...(await Promise.all(rows))),
    ];
  }
}

class AdventureImporter extends Viewer {
  static override DEFAULT_OPTIONS: Data = { position: { height: "auto" } };

  override async _renderHTML(): Promise<Node[]> {
    const adventure = this.document as Adventure;
    const submit = () => adventure.import().then(() => this.close());
    return [await this.enrich(String(adventure._source.description)), button("import", submit)];
  }
}

export function registerViewers(): void {
  DocumentSheetConfig.registerSheet(Adventure, "core", AdventureImporter);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  DocumentSheetConfig.registerSheet(RollTable, "core", RollTableSheet);
}
