/** The clipboard, and the format that each user last chose. */
import { isOneOf } from "../../rules";
import { TEXT_FORMATS, type TextFormat } from "../../views/text/formats";
import { t } from "../i18n";
import { notify, Problem } from "../problems";
import { SYSTEM_ID } from "../system";
import { toText, type Copyable } from "./to-text";

export function registerTextFormat(): void {
  game.settings.register(SYSTEM_ID, "textFormat", { scope: "user", config: false, type: String, default: "text" });
}

export function usualFormat(): TextFormat {
  const format = game.settings.get(SYSTEM_ID, "textFormat");
  return isOneOf(TEXT_FORMATS, format) ? format : "text";
}

/** The copy comes first: a browser allows it only just after a click. */
export async function copy(subject: Copyable, format: TextFormat): Promise<void> {
  await game.clipboard.copyPlainText(toText(subject, format)).catch(() => {
    throw new Problem("BLESSURES.Text.notCopied");
  });
  notify("info", t("BLESSURES.Text.copied"));
  if (format !== usualFormat()) await game.settings.set(SYSTEM_ID, "textFormat", format);
}
