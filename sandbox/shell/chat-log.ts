import { AUDIENCES, MODE_KEY, MODES } from "../core/const";
import { closest, h } from "../core/dom";
import { Hooks } from "../core/hooks";
import { fail, track } from "../core/monitor";
import { isV14 } from "../core/page";
import { changes, game, ui } from "../core/state";
import { escapeHTML } from "../core/utils";
import { Roll } from "../dice/roll";
import { ChatMessage } from "../documents/chat-message";
import { asData, type Data } from "../shared/data";
import { checkEntries, menuEntry, openMenu, type MenuEntry } from "./context-menu";
import { say } from "./words";

const BATCH_SIZE = 100;

const messageOf = (element: HTMLElement): ChatMessage | undefined => game.messages.get(element.dataset.messageId);

export class ChatLog {
  readonly #list = h("ol", { class: "chat-log plain themed theme-light" });
  readonly #scroll = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": say("chat") },
    this.#list,
  );
  readonly element = h("aside", { id: "chat", "aria-label": say("chat") }, this.#scroll, this.#form());
  readonly #entries = this._getEntryContextOptions();
  #arrivals: ChatMessage[] = [];
  #queue = Promise.resolve();
  /** As of the last scroll: a message that grows does not change it. */
  isAtBottom = true;

  _getEntryContextOptions(): MenuEntry[] {
    return [
      menuEntry(
        say("reveal"),
        (li) => game.user.isGM && !!messageOf(li)?.whisper.length,
        (li) => messageOf(li)?.update({ whisper: [], blind: false }),
      ),
      menuEntry(
        say("delete"),
        (li) => messageOf(li)?.isOwner,
        (li) => messageOf(li)?.delete(),
      ),
    ];
  }

  async start(): Promise<void> {
    Hooks.callAll("getChatMessageContextOptions", this, this.#entries);
    checkEntries(this.#entries);
    this.#scroll.addEventListener("scroll", () => {
      const { scrollTop, scrollHeight, clientHeight } = this.#scroll;
      this.isAtBottom = scrollHeight - scrollTop - clientHeight < 50;
    });
    this.#list.addEventListener("contextmenu", (event) => {
      const element = closest(event, ".message[data-message-id]");
      event.preventDefault();
      if (element) this.openMenu(element, event);
    });
    for (const message of game.messages.contents.slice(-BATCH_SIZE)) this.postOne(message);
    await this.#queue;
    Hooks.callAll("renderChatLog", this, this.element, {}, {});
  }

  openMenu(element: HTMLElement, at: { x: number; y: number }): void {
    openMenu(this.#entries, element, at);
  }

  #form(): HTMLElement {
    const input = h("textarea", {
      id: "chat-message",
      rows: 2,
      "aria-label": say("message"),
      placeholder: say("message"),
    });
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey) return;
      event.preventDefault();
      const text = input.value;
      input.value = "";
      const sent = this.processMessage(isV14 ? `<p>${h("p", {}, text).innerHTML.replaceAll("\n", "<br>")}</p>` : text);
      if (text.trim() !== "") track(sent).catch((error: Error) => ui.notifications.error(escapeHTML(error.message)));
    });
    const options = AUDIENCES.map((audience, index) => h("option", { value: MODES[index] }, say(`mode${audience}`)));
    const modes = h("select", { id: "roll-mode", "aria-label": say("mode") }, ...options);
    const showMode = (): void => void (modes.value = String(game.settings.get("core", MODE_KEY)));
    modes.addEventListener("change", () => void game.settings.set("core", MODE_KEY, modes.value));
    changes.addEventListener("Setting", showMode);
    showMode();
    return h("div", { class: "chat-form" }, modes, input);
  }

  async processMessage(message: string, { speaker = ChatMessage.getSpeaker() }: Data = {}): Promise<unknown> {
    const text = (isV14 ? message.replace(/^<p>(.*)<\/p>$/s, "$1") : message).trim();
    const data = { author: game.userId, speaker };
    if (text === "" || !Hooks.call("chatMessage", this, message.trim(), data)) return undefined;
    const [, command, rest = ""] = /^(\/\S+)\s*(.*)$/s.exec(text) ?? [];
    if (command === undefined) return ChatMessage.create({ ...data, content: message.replaceAll("\n", "<br>") });
    if (command !== "/r" && command !== "/roll") throw new Error(`${say("badCommand")} ${command}`);
    const actor = ChatMessage.getSpeakerActor(asData(speaker));
    return Roll.create(rest, (actor?.getRollData() ?? {}) as Data).toMessage(data);
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    this.#queue = track(this.#queue.then(work)).catch(fail);
    return this.#queue;
  }
  #find(id: string | null): Element | null {
    return this.#list.querySelector(`:scope > [data-message-id="${id}"]`);
  }
  /** Keeps the log at its end, unless the reader has scrolled up. */
  #follow(change: () => void): void {
    const { scrollTop, scrollHeight, clientHeight } = this.#scroll;
    change();
    if (scrollHeight - scrollTop - clientHeight < 50) this.scrollBottom();
  }
  scrollBottom(): void {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }

  /** Only the last batch of messages is ever on screen. */
  postOne(message: ChatMessage): void {
    if (!message.visible || this.#arrivals.push(message) > 1) return;
    void this.#enqueue(async () => {
      const batch = this.#arrivals.slice(-BATCH_SIZE);
      this.#arrivals = [];
      const elements = await Promise.all(batch.map((arrival) => arrival.renderHTML()));
      this.#follow(() => this.#list.append(...elements));
      while (this.#list.children.length > BATCH_SIZE) this.#list.firstElementChild?.remove();
      if (batch.some(({ isAuthor }) => isAuthor)) this.scrollBottom();
    });
  }
  updateMessage(message: ChatMessage): Promise<void> {
    return this.#enqueue(async () => {
      const shown = this.#find(message.id);
      if (!message.visible) return shown?.remove();
      const later = [...this.#list.querySelectorAll<HTMLElement>(":scope > *")].find(
        (li) => Number(messageOf(li)?.timestamp) > message.timestamp,
      );
      if (!shown && this.#list.children.length >= BATCH_SIZE && later === this.#list.firstElementChild) return;
      const element = await message.renderHTML();
      // As in Foundry, the log does not follow a message that grows.
      if (shown) shown.replaceWith(element);
      else this.#follow(() => this.#list.insertBefore(element, later ?? null));
    });
  }
  deleteMessage(id: string): void {
    void this.#enqueue(async () => this.#find(id)?.remove());
  }
}
