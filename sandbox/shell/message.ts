import { TextEditor } from "../apps/text-editor";
import { h, parseHTML } from "../core/dom";
import { Hooks } from "../core/hooks";
import { game, ui } from "../core/state";
import type { ChatMessage } from "../documents/chat-message";
import type { Data } from "../shared/data";
import { iconButton } from "./panel";
import { say } from "./words";

async function contentOf(message: ChatMessage): Promise<string> {
  const isPrivate = !message.isContentVisible;
  if (message.isRoll && (isPrivate || parseHTML(message.content).children.length === 0)) {
    return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
  }
  return TextEditor.implementation.enrichHTML(message.content, {
    secrets: message.speakerActor?.isOwner ?? game.user.isGM,
  });
}

export async function renderMessage(message: ChatMessage, options: Data): Promise<HTMLElement> {
  const model = message.typeModel as { renderHTML?: (options: Data) => Promise<HTMLElement> } | undefined;
  if (model?.renderHTML) {
    const custom = await model.renderHTML(options);
    Hooks.callAll("renderChatMessageHTML", message, custom);
    return custom;
  }
  const shown = message.isContentVisible;
  const menu = iconButton(say("messageMenu"), "ellipsis-vertical", () =>
    ui.chat.openMenu(element, menu.getBoundingClientRect()),
  );
  const flavor = shown ? message.flavor : say("hiddenRoll");
  const header = h(
    "div",
    { class: "message-header flexrow" },
    h("strong", { class: "message-sender" }, shown ? message.alias : message.author?.name),
    h("span", { class: "message-metadata" }, menu),
    flavor && h("span", { class: "flavor-text" }, parseHTML(flavor)),
  );
  const classes = ["chat-message message flexcol", message.whisper.length > 0 && "whisper", message.blind && "blind"];
  const content = h("div", { class: "message-content" }, parseHTML(await contentOf(message)));
  const element = h("li", { class: classes.filter(Boolean).join(" "), "data-message-id": message.id }, header, content);
  Hooks.callAll("renderChatMessageHTML", message, element, { message: message.toObject(), user: game.user });
  return element;
}
