/** A card, or someone's condition, as text to paste elsewhere. */
import { isOneOf } from "../../../rules/ids";
import { type Line, TEXT_FORMATS, type TextFormat, writeLines } from "../../../views/text/formats";
import { flagIn, optionsFrom, personFrom } from "../../base/arguments";
import { requireGM } from "../../base/guards";
import { nameOffTheMap } from "../../base/on-the-map";
import { asPlayersRead, type Person, readsAsOwner, readsForOthers, seesWholeSheet } from "../../base/people";
import { Problem } from "../../base/problems";
import { templatePath } from "../../base/system";
import { markupOf } from "../../engine/cards/draw";
import { type Card, isCard } from "../../engine/cards/model";
import { personContext } from "../context/person";
import { readMarkup } from "./read";

export type Copyable = Person | ChatMessage.Implementation;

let conditionTemplate: Handlebars.TemplateDelegate | undefined;

/** Loaded ahead, so that `toText` answers at once. */
export async function loadConditionTemplate(): Promise<void> {
  conditionTemplate = await foundry.applications.handlebars.getTemplate(templatePath("text/condition"));
}

function conditionLines(actor: Person): Line[] {
  if (!actor.testUserPermission(game.user, "LIMITED"))
    throw new Problem("BLESSURES.Text.noSheet", { name: actor.displayName });
  const name = actor.isHidden && !readsAsOwner(actor) ? nameOffTheMap(actor) : actor.displayName;
  const sheet = seesWholeSheet(actor) ? personContext(actor) : { limited: true };
  return readMarkup(conditionTemplate?.({ ...sheet, name, hitPoints: actor.system.patient.hitPoints }) ?? "");
}

function cardLines(message: ChatMessage.Implementation): Line[] {
  if (!showsCard(message)) throw new Problem(readsForOthers() ? "BLESSURES.Text.secretCard" : "BLESSURES.Text.noCard");
  return readMarkup(markupOf(message), message.system.isReadable ? message.system.sender : "");
}

/** Whether the reader is shown one of our cards for this message, and not Foundry's placeholder or nothing at all. */
export const showsCard = (message: ChatMessage.Implementation): message is Card =>
  isCard(message) && message.visible && message.system.isShown && message.system.isPresentable;

/** It says what the players may know, unless a GM asks for the secrets too. */
export function toText(subject: Copyable, format: TextFormat, secrets = false): string {
  const read = (): Line[] => (subject instanceof ChatMessage ? cardLines(subject) : conditionLines(subject));
  return writeLines(secrets ? read() : asPlayersRead(read), format);
}

/** `api.toText`. A message may be given by its id or its uuid. */
export function anythingToText(value: unknown, options: unknown): string {
  const given = optionsFrom(options, ["format", "secrets"]);
  const [{ format = "text" }, secrets] = [given, flagIn(given, "secrets")];
  if (secrets) requireGM();
  if (!isOneOf(TEXT_FORMATS, format))
    throw new Problem("BLESSURES.Text.unknownFormat", { value: JSON.stringify(format), ids: TEXT_FORMATS.join(", ") });
  const id = value instanceof ChatMessage ? value.id : value;
  const message: ChatMessage.Implementation | undefined =
    typeof id === "string" ? game.messages.get(id.replace(/^ChatMessage\./, "")) : undefined;
  if (!message && value instanceof ChatMessage) throw new Problem("BLESSURES.Text.noCard");
  return toText(message ?? personFrom(value), format, secrets);
}
