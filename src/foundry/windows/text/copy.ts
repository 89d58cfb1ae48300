import { isOneOf } from "../../../rules/ids";
import { TEXT_FORMATS, type TextFormat } from "../../../views/text/formats";
import { addMenuEntry } from "../../base/compat";
import { t } from "../../base/i18n";
import { attempt, notify, Problem } from "../../base/problems";
import { SYSTEM_ID, templatePath } from "../../base/system";
import { BlessuresDialog } from "../../ui/dialog";
import { type Copyable, showsCard, toText } from "./to-text";

/** Picks a format, and shows the text before it is copied. */
export class CopyDialog extends BlessuresDialog {
  static override DEFAULT_OPTIONS = {
    window: { title: "BLESSURES.Text.title", icon: "fa-solid fa-copy" },
    position: { width: 500 },
  };
  static override PARTS = { form: { template: templatePath("dialogs/copy") } };

  protected override readonly subject = "copy";

  constructor(private readonly copied: Copyable) {
    super();
  }

  get #format(): TextFormat {
    return this.chosen("format", TEXT_FORMATS, usualFormat());
  }

  get #secrets(): boolean {
    return game.user.isGM && this.ticked("secrets", false);
  }

  protected override view(): object {
    const formats = TEXT_FORMATS.map((id) => ({
      id,
      label: `BLESSURES.Text.format.${id}`,
      use: `BLESSURES.Text.use.${id}`,
      chosen: id === this.#format,
    }));
    const secrets = this.#secrets;
    try {
      const text = toText(this.copied, this.#format, secrets);
      return { formats, secrets, text, label: `BLESSURES.Text.copyAs.${this.#format}` };
    } catch (error) {
      // The card or the sheet has been hidden since the dialog opened.
      if (error instanceof Problem) return { secrets, problem: error.message };
      throw error;
    }
  }

  protected override async confirm(): Promise<void> {
    await copy(this.copied, this.#format, this.#secrets);
    await this.close();
  }
}

export function registerTextFormat(): void {
  game.settings.register(SYSTEM_ID, "textFormat", { scope: "user", config: false, type: String, default: "text" });
}

function usualFormat(): TextFormat {
  const format = game.settings.get(SYSTEM_ID, "textFormat");
  return isOneOf(TEXT_FORMATS, format) ? format : "text";
}

/** The copy comes first: a browser allows it only just after a click. */
async function copy(subject: Copyable, format: TextFormat, secrets = false): Promise<void> {
  await game.clipboard.copyPlainText(toText(subject, format, secrets)).catch(() => {
    throw new Problem("BLESSURES.Text.notCopied");
  });
  notify("info", t("BLESSURES.Text.copied"));
  if (format !== usualFormat()) await game.settings.set(SYSTEM_ID, "textFormat", format);
}

function cardAt(element: HTMLElement): ChatMessage.Implementation | undefined {
  const message: ChatMessage.Implementation | undefined = game.messages.get(element.dataset.messageId ?? "");
  return message && showsCard(message) ? message : undefined;
}

export function addCopyEntries(_log: unknown, entries: object[]): void {
  const add = (label: string, format?: TextFormat): void =>
    addMenuEntry(entries, {
      label,
      icon: "fa-solid fa-copy",
      visible: (element) => (!format || format === usualFormat()) && cardAt(element) !== undefined,
      choose: (element) => {
        const card = cardAt(element);
        return card && attempt(() => (format ? copy(card, format) : new CopyDialog(card).open()));
      },
    });
  // Foundry asks for the entries once, so each format has its own and only one shows.
  for (const format of TEXT_FORMATS) add(`BLESSURES.Text.copyAs.${format}`, format);
  add("BLESSURES.Text.copyOther");
}
