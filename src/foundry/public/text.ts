import { TEXT_FORMATS } from "../../views/text/formats";
import { isOneOf } from "../../rules";
import { optionsFrom, personFrom } from "../actions/arguments";
import { Problem } from "../problems";
import { toText } from "../text/to-text";

/** `api.toText`. A message may be given by its id or its uuid. */
export function anythingToText(value: unknown, options: unknown): string {
  const { format = "text" } = optionsFrom(options, ["format"]);
  if (!isOneOf(TEXT_FORMATS, format))
    throw new Problem("BLESSURES.Text.unknownFormat", { value: JSON.stringify(format), ids: TEXT_FORMATS.join(", ") });
  const id = value instanceof ChatMessage ? value.id : value;
  const message: ChatMessage.Implementation | undefined =
    typeof id === "string" ? game.messages.get(id.replace(/^ChatMessage\./, "")) : undefined;
  if (!message && value instanceof ChatMessage) throw new Problem("BLESSURES.Text.noCard");
  return toText(message ?? personFrom(value), format);
}
