/** A card's context menu copies it in the user's usual format, or lets them pick another. */
import { TEXT_FORMATS } from "../../views/text/formats";
import { CopyDialog } from "../apps/dialogs/copy";
import { addMenuEntry } from "../compat";
import { attempt } from "../problems";
import { copy, usualFormat } from "../text/copy";
import { showsCard } from "./render";

function cardAt(element: HTMLElement): ChatMessage.Implementation | undefined {
  const message: ChatMessage.Implementation | undefined = game.messages.get(element.dataset.messageId ?? "");
  return message && showsCard(message) ? message : undefined;
}

export function addCopyEntries(_log: unknown, entries: object[]): void {
  const add = (label: string, isOffered: () => boolean, act: (card: ChatMessage.Implementation) => Promise<void>) =>
    addMenuEntry(entries, {
      label,
      icon: "fa-solid fa-copy",
      visible: (element) => isOffered() && cardAt(element) !== undefined,
      choose: (element) => {
        const card = cardAt(element);
        return card && attempt(() => act(card));
      },
    });
  // Foundry asks for the entries once, so each format has its own and only one shows.
  for (const format of TEXT_FORMATS)
    add(
      `BLESSURES.Text.copyAs.${format}`,
      () => format === usualFormat(),
      (card) => copy(card, format),
    );
  add(
    "BLESSURES.Text.copyOther",
    () => true,
    (card) => new CopyDialog(card).open(),
  );
}
