/** A card, or someone's condition, as text to paste elsewhere. It says what this viewer's screen does, and no more. */
import { writeLines, type Line, type TextFormat } from "../../views/text/formats";
import { personContext } from "../apps/person/context";
import { shownCard } from "../chat/render";
import { nameOffTheMap } from "../documents/on-the-map";
import type { Person } from "../documents/person";
import { Problem } from "../problems";
import { templatePath } from "../system";
import { readMarkup } from "./read";

export type Copyable = Person | ChatMessage.Implementation;

let conditionTemplate: Handlebars.TemplateDelegate | undefined;

/** Loaded ahead, so that `toText` answers at once. */
export async function loadConditionTemplate(): Promise<void> {
  conditionTemplate = await foundry.applications.handlebars.getTemplate(templatePath("text/condition"));
}

export const seesWholeSheet = (actor: Person): boolean => actor.testUserPermission(game.user, "OBSERVER");

function conditionLines(actor: Person): Line[] {
  if (!actor.testUserPermission(game.user, "LIMITED"))
    throw new Problem("BLESSURES.Text.noSheet", { name: actor.displayName });
  const name = actor.isHidden && !actor.isOwner ? nameOffTheMap(actor) : actor.displayName;
  const sheet = seesWholeSheet(actor) ? personContext(actor) : { limited: true };
  return readMarkup(conditionTemplate?.({ ...sheet, name, hitPoints: actor.system.patient.hitPoints }) ?? "");
}

function cardLines(message: ChatMessage.Implementation): Line[] {
  const card = shownCard(message);
  if (!card) throw new Problem("BLESSURES.Text.noCard");
  return readMarkup(card.html, card.speaker);
}

export const toText = (subject: Copyable, format: TextFormat): string =>
  writeLines(subject instanceof ChatMessage ? cardLines(subject) : conditionLines(subject), format);
