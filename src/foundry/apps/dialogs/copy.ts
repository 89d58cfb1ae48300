import { TEXT_FORMATS, type TextFormat } from "../../../views/text/formats";
import { Problem } from "../../problems";
import { templatePath } from "../../system";
import { copy, usualFormat } from "../../text/copy";
import { toText, type Copyable } from "../../text/to-text";
import { BlessuresDialog } from "../shared/dialog";

/** Picks a format, and shows the text before it is copied. */
export class CopyDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS = {
    window: { title: "BLESSURES.Text.title", icon: "fa-solid fa-copy" },
    position: { width: 500 },
  };
  static override PARTS = { form: { template: templatePath("dialogs/copy") } };

  constructor(private readonly copied: Copyable) {
    super();
  }

  protected override get subject(): string {
    return "copy";
  }

  get #format(): TextFormat {
    return this.chosen("format", TEXT_FORMATS, usualFormat());
  }

  protected override view(): object {
    const formats = TEXT_FORMATS.map((id) => ({
      id,
      label: `BLESSURES.Text.format.${id}`,
      use: `BLESSURES.Text.use.${id}`,
      chosen: id === this.#format,
    }));
    try {
      return { formats, text: toText(this.copied, this.#format), label: `BLESSURES.Text.copyAs.${this.#format}` };
    } catch (error) {
      // The card or the sheet has been hidden since the dialog opened.
      if (error instanceof Problem) return { problem: error.message };
      throw error;
    }
  }

  protected override async confirm(): Promise<void> {
    await copy(this.copied, this.#format);
    await this.close();
  }
}
