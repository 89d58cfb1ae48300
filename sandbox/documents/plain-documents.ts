/** The documents that are little more than their schema. */
import { ui, CONFIG, game } from "../core/state";
import type { Roll } from "../dice/roll";
import type { Schema } from "../data/container-fields";
import { StringField } from "../data/scalar-fields";
import type { Data } from "../shared/data";
import { canvas } from "../shell/canvas";
import type { ActiveEffect } from "./active-effect";
import type { Actor } from "./actor";
import type { ChatMessage } from "./chat-message";
import type { DocumentCollection } from "./collection";
import { Document } from "./document";
import * as field from "./schema";

export class Item extends Document {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return { ...field.filed(), ...field.typed("Item"), img: field.artwork("Item"), effects: field.embedded() };
  }
  static getDefaultArtwork(_data?: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }
  get actor(): Actor | null {
    return this.parent as Actor | null;
  }
  get isOwned(): boolean {
    return this.isEmbedded;
  }
  getRollData(): unknown {
    return this.system;
  }
}

export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Schema {
    const { ownership: _ownership, ...filed } = field.filed();
    return {
      ...filed,
      type: field.name(),
      description: field.html(),
      sorting: field.text("a"),
      color: field.optionalText(),
    };
  }
  get contents(): unknown[] {
    if (this.pack) return game.packs.get(this.pack)?.index.filter(({ folder }) => folder === this.id) ?? [];
    return game.collections.get(this.type)?.filter(({ _source }) => _source.folder === this.id) ?? [];
  }
}

const AsyncFunction = (async () => {}).constructor as new (
  ...source: string[]
) => (...args: unknown[]) => Promise<unknown>;

export class Macro extends Document {
  static override documentName = "Macro";
  declare img: string;
  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...field.filed(),
      type: new StringField({ required: true, initial: "chat", choices: ["script", "chat"] }),
      author: field.reference("User", { initial: () => game.userId }),
      img: field.image("icons/svg/dice-target.svg"),
      scope: field.text("global"),
      command: field.text(),
    };
  }
  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }
  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }
  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) throw new Error(`You do not have permission to execute Macro "${this.name}"`);
    if (this.type === "chat") return ui.chat.processMessage(this.command);
    const Message = game.messages.documentClass as typeof ChatMessage;
    const speaker = Message.getSpeaker();
    const token = canvas.tokens.get(speaker.token ?? "") ?? null;
    const variables = {
      speaker,
      actor: Message.getSpeakerActor(speaker),
      token,
      character: game.user.character,
      scope,
      ...scope,
    };
    return new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).apply(this, Object.values(variables));
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";
  declare text: { content: string };
  declare sort: number;

  static override defineSchema(): Schema {
    return {
      ...field.stamped(),
      name: field.name(),
      type: field.text("text"),
      system: field.object(),
      title: field.group({ show: field.flag(true), level: field.number(1) }),
      text: field.group({ content: field.html(), format: field.number(1), markdown: field.text() }),
      src: field.optionalText(),
      sort: field.number(0),
      ownership: field.object({ default: -1 }),
    };
  }
}

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";
  declare pages: DocumentCollection<JournalEntryPage>;

  static override defineSchema(): Schema {
    return { ...field.filed(), pages: field.embedded(), categories: field.list(field.object()) };
  }
}

export class TableResult extends Document {
  static override documentName = "TableResult";
  declare description: string;
  declare documentUuid: string | null;
  declare range: [low: number, high: number];

  static override defineSchema(): Schema {
    return {
      ...field.stamped(),
      type: new StringField({ required: true, initial: "text", choices: ["text", "document"] }),
      name: field.text(),
      description: field.html(),
      img: field.image(),
      documentUuid: field.optionalText(),
      weight: field.number(1),
      range: field.list(field.number(1)),
      drawn: field.flag(),
    };
  }
  async getHTML(): Promise<string> {
    const title = Object.assign(document.createElement("strong"), { textContent: this.name }).outerHTML;
    return `<div>${this.documentUuid ? `@UUID[${this.documentUuid}]` : title} ${this.description}</div>`;
  }
}

export class RollTable extends Document {
  static override documentName = "RollTable";
  declare formula: string;
  declare description: string;
  declare results: DocumentCollection<TableResult>;

  static override defineSchema(): Schema {
    return {
      ...field.filed(),
      img: field.image("icons/svg/d20-grey.svg"),
      description: field.html(),
      formula: field.text(),
      replacement: field.flag(true),
      displayRoll: field.flag(true),
      results: field.embedded(),
    };
  }
  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ range: [low, high] }) => total >= low && total <= high);
  }
  async roll({ roll }: { roll?: Roll } = {}): Promise<{ roll: Roll; results: TableResult[] }> {
    const dice = roll ?? (CONFIG.Dice.rolls[0] as typeof Roll).create(this.formula);
    if (!dice._evaluated) await dice.evaluate();
    return { roll: dice, results: this.getResultsForRoll(Number(dice.total)) };
  }
  async draw({ displayChat = true, roll, ...options }: Data & { roll?: Roll } = {}): Promise<unknown> {
    const draw = await this.roll(roll && { roll });
    const lines = await Promise.all(draw.results.map((result) => result.getHTML()));
    if (displayChat) await draw.roll.toMessage({ content: `${await draw.roll.render()}${lines.join("")}` }, options);
    return draw;
  }
}
