/** Cards are drawn for each viewer from their data. These sentences are what an exported chat log shows. */
import { actionSummary, cardTitle, reportSummary } from "../../views/chat/summary";
import type { Wording } from "../../views/phrase";
import { say } from "../i18n";
import { bodyOf, calendar } from "../world";

/** Foundry would throw a `[[1d20]]` that it found in someone's name or words. An invisible space splits it. */
export const paragraph = (sentences: Wording[]): string =>
  `<p>${foundry.utils.escapeHTML(
    sentences
      .map(say)
      .join(" ")
      .replace(/\[(?=\[)/g, "[\u200b"),
  )}</p>`;

/** A card that leaves someone nameless reaches a player who must not read what it says of them. So does a veiled one. */
export const actionContent = (card: Parameters<typeof actionSummary>[0] & { veiled?: boolean }): string =>
  paragraph(!card.veiled && card.cast.every(({ name }) => name) ? actionSummary(card, bodyOf) : [cardTitle(card)]);

export const reportContent = (report: Parameters<typeof reportSummary>[0]): string =>
  paragraph(reportSummary(report, calendar(), bodyOf));
